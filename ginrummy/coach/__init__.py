"""Hints and the review of a hand, built on Master's values."""
