"""What the browser gives the game: storage, tabs, the address and spare time."""
