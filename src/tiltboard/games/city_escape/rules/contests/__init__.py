"""The nine contests. Each has a `play`, which plays one round and gives its outcome."""
