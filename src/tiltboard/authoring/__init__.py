"""What a game declares, beside its rules and its scene."""
