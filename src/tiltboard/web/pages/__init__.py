"""The pages, rendered on the server."""

from tiltboard.web.pages import cards, classes, debriefs, rooms

ROUTERS = (rooms.router, classes.router, debriefs.router, cards.router)
