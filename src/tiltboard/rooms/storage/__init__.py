"""Rooms, classes and packs in SQLite or PostgreSQL."""

from tiltboard.rooms.storage.connect import described, usual_database
from tiltboard.rooms.storage.statements import Storage

__all__ = ["Storage", "described", "usual_database"]
