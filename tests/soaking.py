import os


def length(short, full):
    """How much a soak test does: a little in `make test`, and in full in `make soak`."""
    return full if os.environ.get("SOAK") else short
