"""Finding broken rules in any game. `hunt` runs the search; `docs/glitches.md` explains it."""
