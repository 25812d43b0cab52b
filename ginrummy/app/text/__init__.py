"""The sentences that the game says. Each is written whole, so that it could be translated."""
