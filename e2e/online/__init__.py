"""Play by link, in the browser."""
