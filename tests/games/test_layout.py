"""What import-linter cannot hold of the layout that the games share."""

import ast
from collections import Counter
from pathlib import Path

import pytest

import tiltboard
from tiltboard.games.registry import all_games

SOURCE = Path(tiltboard.__file__).parent
FRAMEWORK = ("authoring", "kernel", "packs", "scene")
each_game = pytest.mark.parametrize(
    "game",
    [game for game in all_games().values() if (game.folder / "rules").is_dir()],
    ids=lambda game: game.id,
)


def parsed(path):
    return ast.parse(path.read_text(encoding="utf-8"))


def nodes_in(folder, kind):
    trees = map(parsed, folder.rglob("*.py"))
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, kind)]


def public_classes(folder):
    return [node.name for node in nodes_in(folder, ast.ClassDef) if not node.name.startswith("_")]


@each_game
def test_the_parts_that_a_newcomer_looks_for_have_the_same_names(game):
    parts = "rules/state rules/events rules/turn rules/laws ui/scene ui/prompts ui/log ui/story"
    assert [part for part in parts.split() if not (game.folder / f"{part}.py").exists()] == []


@each_game
def test_the_package_itself_holds_only_the_game(game):
    _docstring, *body = parsed(game.folder / "__init__.py").body
    defined = [ast.unparse(node) for node in body if not isinstance(node, ast.ImportFrom)]
    assert [source.split()[0] for source in defined] == ["GAME"]


@each_game
def test_a_search_for_a_class_finds_only_one(game):
    framework = {name for package in FRAMEWORK for name in public_classes(SOURCE / package)}
    own = Counter(public_classes(game.folder))
    assert [name for name, count in own.items() if count > 1 or name in framework] == []


@each_game
def test_every_event_is_emitted_as_its_declared_type(game):
    calls = nodes_in(game.folder, ast.Call)
    emitted = [call for call in calls if getattr(call.func, "attr", "") == "emit"]
    assert emitted
    untyped = [one for one in emitted if len(one.args) > 1 or isinstance(one.args[0], ast.Constant)]
    assert list(map(ast.unparse, untyped)) == []
