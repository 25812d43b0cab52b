"""The table: painting a scene, and turning clicks, drags and keys into intents."""
