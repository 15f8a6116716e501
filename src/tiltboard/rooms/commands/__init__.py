"""What can be done to a room. Each command changes a draft, at a time that it is given."""
