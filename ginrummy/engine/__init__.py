"""The rules of gin rummy, as immutable values. No players, no screen and no clock."""
