"""Hints, the review of a hand and the record of past games, built on Master's values."""
