"""How a game shows itself. All that is shown starts from one seat's sight, so none can leak."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeAlias

from tiltboard.kernel import Event, Question, Setup, Sight
from tiltboard.kernel.rules import P, S
from tiltboard.scene.console import Program
from tiltboard.scene.description import Description
from tiltboard.scene.diagram import Diagram
from tiltboard.scene.guide import Guide
from tiltboard.scene.parts import Line, Scene, Wording
from tiltboard.scene.tempo import Tempo

Names: TypeAlias = Sequence[str]


@dataclass(frozen=True, kw_only=True)
class Staging(Generic[S, P]):
    board: Callable[[Sight[S, P]], str]
    """The drawing, as SVG with anchors."""
    scene: Callable[[Sight[S, P], Names], Scene]
    word: Callable[[Sight[S, P], Names], Wording]
    """The seat's question."""
    tell: Callable[[Event, P, Names], Line]
    story: Callable[[Sight[S, P], Names], list[str]] = lambda _sight, _names: []
    """A finished match in a few sentences."""
    diagram: Callable[[Sight[S, P], Names], Diagram] | None = None
    """The board as text. Without one, a terminal lists where the scene's tokens stand."""
    describe: Callable[[Sight[S, P], Names], Description] | None = None
    """The board in words. Without one, the page lists where the scene's tokens stand."""
    tempo: Callable[[Setup[S, P], Question], Tempo | None] | None = None
    """For a game with live contests: how each of their questions runs."""
    untimed: Mapping[str, str] = field(default_factory=dict)
    """The options under which no question needs a clock."""
    console: Callable[[Sight[S, P], Names], Program] | None = None
    """For a game with a console: what it is doing, from a spectator's sight."""
    guide: Callable[[Setup[S, P]], Guide] = lambda _setup: Guide()
    """What a newcomer is told."""
    open_table: bool = False
    """Whether its widgets guard all its secrets, so that a shared device needs no hand-over."""
