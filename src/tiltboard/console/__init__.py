"""The Arduino console: its sketch, and the serial link to it. Knows no game. Internal."""
