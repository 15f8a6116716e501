"""Putting the application together, and running it."""
