"""The steady bot, in the race and in contests."""
