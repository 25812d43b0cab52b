"""Tests and benchmarks that use the built site in a real browser, as a player does."""
