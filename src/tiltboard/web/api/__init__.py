"""The public routes, which keep working in later releases."""

from tiltboard.web.api import classes, return_codes, rooms

ROUTERS = (rooms.router, return_codes.router, classes.router)
