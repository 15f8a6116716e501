"""CPU time and peak memory of export and import, by size, and of refusals. Linux or macOS.

Each is measured in a new process, with calamine's added.
"""

import multiprocessing
import resource
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

sys.path.append(str(Path(__file__).parents[1]))  # For the files that the tests make.

from tiltboard.games.registry import find_game
from tiltboard.packs.files import write_folder
from tiltboard.sheets import BadSheet, export_pack, import_pack

GAME, DECK = find_game("diversecity"), "quiz-asian"
SIZES = (1_200, 2_400, 4_800, 9_600)


def used() -> tuple[float, float]:
    both = [resource.getrusage(who) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]
    megabytes = sum(one.ru_maxrss for one in both) / (1e6 if sys.platform == "darwin" else 1e3)
    return sum(one.ru_utime + one.ru_stime for one in both), megabytes


def measured(work: Callable[[], object]) -> str:
    assert GAME.built_in_pack  # Loaded before the clock starts.
    before, _ = used()
    work()
    after, megabytes = used()
    return f"{after - before:5.2f} s {megabytes:4.0f} MB"


def read(raw: bytes) -> Any:
    return import_pack(GAME.pack_shape, GAME.built_in_pack.data, raw, "quiz", DECK).data


def read_and_write(raw: bytes) -> None:
    with TemporaryDirectory() as folder:
        write_folder(GAME.pack_shape, read(raw), Path(folder))


def refuse(raw: bytes) -> None:
    try:
        read(raw)
    except BadSheet:
        return
    raise SystemExit("An oversized file was accepted.")


def quiz(size: int) -> list[list[str]]:
    """The built-in questions over and over, each with a number so that no two texts are alike."""
    cards = GAME.built_in_pack.data["decks"][DECK]
    rows = [["question", "answer", "wrong", "wrong", "wrong", "explanation"]]
    for number in range(size):
        card = cards[number % len(cards)]
        texts = (card["text"], card["answer"], *card["wrong"], card["explanation"])
        rows.append([f"{text} {number}" for text in texts])
    return rows


def main() -> None:
    # Forked from a small process, since a child inherits its parent's peak.
    context = multiprocessing.get_context("forkserver")
    with ProcessPoolExecutor(1, context, max_tasks_per_child=1) as pool:

        def cost(work: Callable[..., object], *arguments: object) -> str:
            return pool.submit(measured, partial(work, *arguments)).result()

        print(f"At rest: {cost(int)}")

        from tests.sheets.making import as_csv, as_ods, as_trivia, as_xlsx
        from tests.sheets.oversized import OVERSIZED

        makers = {"CSV": as_csv, "JSON": as_trivia, "XLSX": as_xlsx, "ODS": as_ods}
        print(f"{'Cards':<12}", *(f"{size:>15,}" for size in SIZES), sep="  ")
        for kind, make in makers.items():
            costs = (cost(read_and_write, as_bytes(make(quiz(size)))) for size in SIZES)
            print(f"{'Import ' + kind:<12}", *costs, sep="  ", flush=True)
        packs = (read(as_csv(quiz(size)).encode()) for size in SIZES)
        costs = (cost(export_pack, GAME.pack_shape, data) for data in packs)
        print(f"{'Export':<12}", *costs, sep="  ", end="\n\n")
        for kind, (make_one, _words) in OVERSIZED.items():
            print(f"Refuse {kind:<28} {cost(refuse, as_bytes(make_one()))}", flush=True)


def as_bytes(file: str | bytes) -> bytes:
    return file.encode() if isinstance(file, str) else file


if __name__ == "__main__":
    main()
