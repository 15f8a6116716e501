"""What a game tells the lab and the debrief. Every part may be left out."""
