"""The real bot beside an empty one, through a loopback Discord. Linux only: `python -m scripts.benchmark`."""
