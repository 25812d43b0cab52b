"""Play by link: the protocol between two devices. Time and the transport are passed in."""
