"""What a player reads and sees: the scene, prompts, log and tutorial."""
