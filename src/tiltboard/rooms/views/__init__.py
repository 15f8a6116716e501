"""What a seat or a spectator is sent of a room."""
