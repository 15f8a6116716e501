"""The print-and-play set."""
