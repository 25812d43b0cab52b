"""Benchmarks that need a browser."""
