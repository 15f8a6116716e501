"""Finding broken rules in any game. `docs/design/glitches.md` explains the search."""
