"""Holding names that users' files store to a frozen list."""

import json
from dataclasses import fields, is_dataclass
from typing import get_args, get_type_hints


def field_paths(kind, prefix=""):
    """Such as `players.hand.cards`. No class is named, as none is stored."""
    if not is_dataclass(origin := getattr(kind, "__origin__", kind)):
        return {path for part in get_args(kind) for path in field_paths(part, prefix)}
    hints, paths = get_type_hints(origin), set()
    for field in fields(origin):
        path = prefix + field.name
        paths |= {path, *field_paths(hints[field.name], f"{path}.")}
    return paths


def check_pinned(path, found, rewrite):
    """`found` holds sets of names by heading. A rewrite adds names, and never drops one."""
    pinned = json.loads(path.read_text()) if path.exists() else {}
    for heading, names in pinned.items():
        lost = sorted(set(names) - found.get(heading, set()))
        assert not lost, (
            f"Users' files store {lost} among the {heading}, and the code no longer has them. "
            "Those files would not open whole. Put the stored names back."
        )
    listed = {heading: sorted(names) for heading, names in found.items()}
    if rewrite:
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(listed, indent=2) + "\n")
    else:
        assert listed == pinned, "A new name will be stored for good. Pin it with --rewrite."
