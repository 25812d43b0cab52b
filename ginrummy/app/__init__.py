"""Everything between the rules and the screen. No DOM and no clock: time is passed in."""
