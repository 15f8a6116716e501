"""CPU time, peak memory and size of each game's printed set. Linux or macOS.

With a number, as in `printing.py 10000`, it prints a pack of that many cards instead.
"""

import json
import os
import shutil
import subprocess
import sys
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2

from tiltboard.games.registry import all_games, find_game


def measure(label: str, folder: Path, *flags: str) -> None:
    pdf = folder / "set.pdf"
    command = [sys.executable, "-m", "tiltboard", "print", *flags, "--seed", "1", "-o", str(pdf)]
    _pid, status, used = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    if status:
        sys.exit(f"{label} failed.")
    peak = used.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    print(
        f"{label:<32} {used.ru_utime + used.ru_stime:5.1f} s, {peak:4.0f} MB at peak, "
        f"{len(pypdfium2.PdfDocument(pdf)):4} pages, {pdf.stat().st_size / 1e6:.1f} MB"
    )


def large_pack(folder: Path, size: int) -> Path:
    game = find_game("diversecity")
    pack = Path(shutil.copytree(game.folder / "pack", folder / "pack"))
    decks = dict(game.built_in_pack.data["decks"])
    quiz = decks.pop("quiz-asian")
    room = size - sum(card["count"] for deck in decks.values() for card in deck)
    with (pack / "quiz-asian.toml").open("w", encoding="utf-8") as file:
        for number, card in enumerate(islice(cycle(quiz), room)):
            own = card | {"id": f"card-{number}", "text": f"{number}. {card['text']}"}
            fields = (
                f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in own.items()
            )
            print("[[cards]]", *fields, sep="\n", file=file)
    return pack


def main() -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        if len(sys.argv) > 1:
            pack = large_pack(folder, int(sys.argv[1]))
            measure(f"{sys.argv[1]} cards", folder, "diversecity", "--pack", str(pack))
            return
        for game in all_games():
            measure(game, folder, game)
            measure(f"{game} --save-ink", folder, game, "--save-ink")


if __name__ == "__main__":
    main()
