"""`tiltboard` and `tiltboard serve`."""

import threading
import webbrowser
from typing import Annotated

import typer

from tiltboard.cli.version import Version
from tiltboard.kernel.errors import TiltboardError

Port = Annotated[
    int | None, typer.Option(min=0, max=65535, help="By default the first free one from 8000.")
]
Lan = Annotated[bool, typer.Option("--lan", help="Let other devices on the network connect.")]
Database = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="PATH_OR_URL",
        help="A SQLite file, by default in your data folder, or postgresql://…",
    ),
]
ConsolePort = Annotated[
    str | None,
    typer.Option("--console", metavar="PORT", help="An Arduino's serial port, such as COM3."),
]


def open_table(
    context: typer.Context,
    port: Port = None,
    lan: Lan = False,
    db: Database = None,
    console: ConsolePort = None,
    _version: Version = False,
) -> None:
    """Tabletop games for phones, bots and playtests.

    With no command, starts the server and opens it in your browser.
    """
    if context.invoked_subcommand is None:
        _run(port, lan, db, console, browse=True)
    elif port is not None or lan or db is not None or console is not None:
        raise TiltboardError("Flags go after the command, as in `tiltboard serve --port 8080`.")


def serve(
    port: Port = None, lan: Lan = False, db: Database = None, console: ConsolePort = None
) -> None:
    """Run the server alone.

    Example: tiltboard serve --lan
    """
    _run(port, lan, db, console, browse=False)


def _run(port: int | None, lan: bool, db: str | None, console: str | None, browse: bool) -> None:
    from tiltboard.rooms.storage import described, usual_database
    from tiltboard.web.server import runner
    from tiltboard.web.settings import read_settings

    settings = read_settings()
    database = db or usual_database()

    def ready(local: str, on_network: list[str]) -> None:
        origins = [settings.url] if settings.url else on_network
        phones = [f"Phones can join at {origin}" for origin in origins]
        kept = f"Rooms are kept in {described(database)}. Ctrl-C stops."
        lines = [f"Tiltboard is at {local}", *phones, kept]
        print("\n".join(lines), flush=True)
        if browse:  # A text browser would block until it is closed.
            threading.Thread(target=webbrowser.open, args=[local], daemon=True).start()

    runner.serve(database, port, lan, console, settings, ready)
