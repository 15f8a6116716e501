"""Reading a PDF back, and writing a pack to print."""

import shutil
from functools import cache

import pypdfium2
import tomlkit

from tiltboard.games.registry import find_game
from tiltboard.printing import printed_set
from tiltboard.printing.cards import SHEETS_IN_A_RUN

GAMES = ["check-your-privilege", "city-escape", "diversecity", "life-as-a-black-man", "privilege"]
MM = 72 / 25.4


def letters(words):
    """Without what the end of a line can add or take away."""
    return "".join(one for one in words if one not in "-\x02\ufffe" and not one.isspace()).upper()


class Pdf:
    def __init__(self, data):
        self.pages = list(pypdfium2.PdfDocument(data))
        self.texts = [page.get_textpage().get_text_range() for page in self.pages]
        self.letters = letters("".join(self.texts))

    def __contains__(self, words):
        return letters(words) in self.letters

    @property
    def sheets(self):
        """The numbers, from 0, of the pages that hold the fronts of cards."""
        return [number for number, text in enumerate(self.texts) if ", fronts" in text]

    def places(self, number):
        """The letters inside each card's white edge, left to right as the page is seen."""
        page = self.pages[number]
        text, (width, height) = page.get_textpage(), page.get_size()
        return [
            letters(text.get_text_bounded(left, top - 84.9 * MM, left + 59.5 * MM, top))
            for row in range(3)
            for column in range(3)
            for left in [width / 2 + ((column - 1.5) * 63.5 + 2) * MM]
            for top in [height / 2 - ((row - 1.5) * 88.9 + 2) * MM]
        ]

    def ink(self, number):
        """A smaller picture would draw every hairline a whole pixel wide."""
        pixels = bytes(self.pages[number].render(scale=1, grayscale=True).buffer)
        return 1 - sum(pixels) / len(pixels) / 255


@cache
def built_in(name, paper="a4", save_ink=False):
    game = find_game(name)
    return Pdf(printed_set(game.setup(game.rules.players[-1]), 1, paper, save_ink))


def pack_with(folder, name, decks, keep=None):
    """The built-in pack with these decks, and only the first cards of the others."""
    game = find_game(name)
    shutil.copytree(game.folder / "pack", folder)
    for deck, cards in game.built_in_pack.data["decks"].items():
        written = tomlkit.dumps({"cards": decks.get(deck, cards[:keep])})
        (folder / f"{deck}.toml").write_text(written, encoding="utf-8")
    return folder


def printed(
    name,
    pack=None,
    paper="a4",
    save_ink=False,
    seed=1,
    players=None,
    sheets_in_a_run=SHEETS_IN_A_RUN,
    **options,
):
    setup = find_game(name).setup(players, options, pack)
    return Pdf(printed_set(setup, seed, paper, save_ink, sheets_in_a_run=sheets_in_a_run))
