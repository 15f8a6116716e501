"""What the lab measures and the debrief tells."""
