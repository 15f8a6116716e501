"""The state, the events and the rules. `rules.md` says the same in words."""
