"""Programs for people at a terminal. Never sent to the browser."""
