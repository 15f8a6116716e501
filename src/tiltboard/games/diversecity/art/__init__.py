"""The board, the box cover and their symbols, as SVG."""
