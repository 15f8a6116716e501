"""From a game's scene and events to a seat's view, its log and a transcript. Internal."""
