"""One session at the terminal. However it ends, the match is saved."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tiltboard.authoring.game import AnyGame
from tiltboard.kernel.errors import TiltboardError
from tiltboard.kernel.position import AnyPosition
from tiltboard.terminal.play import Play
from tiltboard.terminal.safe_text import as_typed, printable
from tiltboard.terminal.save import save
from tiltboard.terminal.screen import Screen
from tiltboard.terminal.seats import Seats

STOPS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
INTERRUPTED = 130


def run_session(
    game: AnyGame, position: AnyPosition, seats: Seats, screen: Screen, resumed: Path | None
) -> int:
    """Returns the exit status."""
    play, status = Play(game, position, seats, screen), 0
    with _on_stop(_stop_once):
        try:
            with screen.taken():
                play.run()
            screen.write(play.last_screen())
        except EOFError:
            pass
        except (KeyboardInterrupt, OSError):  # The second is a terminal that has gone.
            status = INTERRUPTED
        finally:
            _ignore_stops()
            file = resumed if resumed and play.position is position else _saved(play.position)
            print(_farewell(play.position, seats, file), file=sys.stderr)
    return status


def _saved(position: AnyPosition) -> Path:
    try:
        return save(position)
    except OSError as error:
        raise TiltboardError(
            f"The match cannot be saved here, at home or in the temporary folder: {error.strerror}."
        ) from None


def _farewell(position: AnyPosition, seats: Seats, file: Path) -> str:
    if position.result:
        doing, command = "see it again", ["replay", str(file)]
    else:
        doing, command = "go on", ["play", "--resume", str(file), *seats.flags]
    return f"\nSaved as {printable(str(file))}. To {doing}:\n  tiltboard {as_typed(*command)}"


def _stop_once(*_details: object) -> None:
    """A second Ctrl-C must not cut the save short."""
    _ignore_stops()
    raise KeyboardInterrupt


def _ignore_stops() -> None:
    for stop in STOPS:
        signal.signal(stop, signal.SIG_IGN)


@contextmanager
def _on_stop(handler: Callable[..., Any]) -> Iterator[None]:
    before = {stop: signal.signal(stop, handler) for stop in STOPS}
    try:
        yield
    finally:
        for stop, old in before.items():
            signal.signal(stop, old)
