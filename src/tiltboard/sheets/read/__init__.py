"""From a file's bytes to a checked pack."""
