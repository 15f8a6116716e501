"""Rooms, classes and packs in SQLite or PostgreSQL."""

from tiltboard.rooms.storage.opening import described, usual_database
from tiltboard.rooms.storage.store import Storage

__all__ = ["Storage", "described", "usual_database"]
