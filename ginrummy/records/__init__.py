"""What is stored or sent as JSON: how it is written, and how it is safely read."""
