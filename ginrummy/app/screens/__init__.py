"""What each dialog shows, as plain values."""
