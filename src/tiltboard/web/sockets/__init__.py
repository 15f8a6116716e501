"""The WebSockets that push views and take answers."""

from tiltboard.web.sockets import classes, contests, rooms

ROUTERS = (rooms.router, contests.router, classes.router)
