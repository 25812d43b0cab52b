"""Finished games against Walter, and the totals that they add up to."""
