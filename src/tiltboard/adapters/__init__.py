"""The games as other libraries hold them. `pettingzoo.env` and `openspiel.load` are public."""
