"""The page: binds events to intents and paints the scene. The only code that touches the DOM."""
