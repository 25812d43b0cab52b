"""The computer player. At every level he sees only his seat's `View`."""
