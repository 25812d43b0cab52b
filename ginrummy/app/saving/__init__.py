"""Slots in the browser's storage, and the file that carries them elsewhere."""
