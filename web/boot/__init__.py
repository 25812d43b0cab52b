"""What the page shows before Python is ready, and the handover when it is."""
