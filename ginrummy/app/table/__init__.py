"""The table: what taps and drags do, and the scene that results."""
