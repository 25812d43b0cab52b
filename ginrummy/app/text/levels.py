"""What Walter's levels are called."""

NAMES = {"gentle": "Gentle", "classic": "Classic", "sharp": "Sharp", "master": "Master"}
IN_PLAIN_WORDS = {"gentle": "Easy", "classic": "Steady", "sharp": "Hard", "master": "Expert"}
