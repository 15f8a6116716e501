"""`tiltboard sim`."""

import json
import sys
import time
from contextlib import suppress
from typing import Annotated, Any

import typer

from tiltboard.cli.flags import GameName, Json, Options, PackFolder, Players, Seed
from tiltboard.cli.progress import progress
from tiltboard.cli.trials import WorkerCount, matches, trial_from
from tiltboard.kernel.errors import TiltboardError


def sim(
    game: GameName,
    games: Annotated[int, typer.Option(min=1, help="How many matches.")] = 1000,
    bots: Annotated[str, typer.Option(help="One name, or one a seat: steady,random.")] = "steady",
    workers: WorkerCount = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="A Dask scheduler.")
    ] = None,
    players: Players = None,
    seed: Seed = None,
    option: Options = None,
    pack: PackFolder = None,
    as_json: Json = False,
) -> None:
    """Play many matches between bots.

    Example: tiltboard sim GAME --games 500 --seed 1
    """
    from tiltboard.lab.simulate import SimTally, simulate
    from tiltboard.lab.workers import Workers

    if cluster is not None and workers is not None:
        raise TiltboardError("A cluster has its own workers. Give --workers or --cluster.")
    trial = trial_from(game, players, seed, option, pack and pack.absolute(), bots)

    began, tally = time.perf_counter(), SimTally()
    with suppress(KeyboardInterrupt), progress(games) as advance:
        for batch in simulate(trial, games, Workers(workers, cluster)):
            tally = tally.plus(batch)  # In one step, so that Ctrl-C cannot split it.
            advance(batch.games)
    if tally.games:
        figures = tally.figures(trial.seats) | {"seconds": round(time.perf_counter() - began, 3)}
        print(json.dumps(figures, indent=2) if as_json else _in_words(figures, game, trial.seed))
    if tally.games < games:
        print(f"Stopped after {tally.games:,} of {matches(games)}.", file=sys.stderr)
        raise typer.Exit(130)


def _in_words(figures: dict[str, Any], game: str, seed: int) -> str:
    endings, turns = figures["endings"], figures["turns"]
    seats = [
        f"{number:>4}  {seat['bot']:<8}{seat['wins']:>7,}{seat['rate']:>8.1%}"
        f"  {seat['low']:.1%} to {seat['high']:.1%}"
        for number, seat in enumerate(figures["seats"])
    ]
    return "\n".join(
        [
            f"{matches(figures['games'])} of {game} from seed {seed}: "
            f"{figures['decisions']:,} decisions in {figures['seconds']:.1f} s.",
            f"{endings['won']:,} won, and {endings['capped']:,} reached the cap. "
            f"Half took up to {turns['median']} turns, and nine in ten up to {turns['p90']}.",
            "",
            "Seat  Bot        Wins    Rate  95% interval",
            *seats,
        ]
    )
