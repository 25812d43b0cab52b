"""The ways to play. Each is a `Session`, with the slot that it is saved in."""
