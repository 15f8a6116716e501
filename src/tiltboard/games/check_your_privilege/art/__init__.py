"""The cards and the box, in the manner of screen-printed posters."""
