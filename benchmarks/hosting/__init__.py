"""The parts of `load.py`: servers, tables, a crowd that plays and a class that reads."""
