"""Routes that only the built-in pages use. They may change."""

from tiltboard.web.internal import hints, packs, results, seats, student, table, teacher

ROUTERS = (
    seats.router,
    results.router,
    table.router,
    hints.router,
    teacher.router,
    student.router,
    packs.router,
)
