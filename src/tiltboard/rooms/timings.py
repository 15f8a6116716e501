"""How long a server's rooms wait, and how often they look. A player's own timers are elsewhere."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Timings:
    """All in seconds."""

    look_for_due_every: float = 0.5
    """Between the scheduler's looks at the store, while nothing is known to be due."""
    restart_after: float = 1.0
    """Before a background loop that raised starts again."""

    here_after_request: float = 30
    here_after_socket: float = 10
    """For which someone still counts as here. A reload takes fewer."""
    tell_who_is_here_every: float = 4
    look_for_host_every: float = 3

    search_for: float = 0.65
    search_within: float = 0.9
    """After which the steady bot's choice stands in for the hard one's."""

    database_within: float = 20
    """Without a reply, after which a database server is taken to be lost."""
    health_within: float = 5.0
    health_writes_every: float = 1.0
    """Anyone may ask, and a flood of checks must not wear the disk."""


USUAL_TIMINGS = Timings()
