"""All that some shares of the search have gathered."""

from dataclasses import dataclass, field
from typing import NamedTuple

from tiltboard.kernel.questions import Answer
from tiltboard.lab.glitches.errors import HANGS
from tiltboard.lab.glitches.leads import Lead
from tiltboard.lab.glitches.unused import Sightings


class Sample(NamedTuple):
    key: bytes
    answers: list[Answer]


@dataclass(slots=True)
class SearchResults:
    leads: dict[tuple[str, str], list[Lead]] = field(default_factory=dict)
    """By kind and topic."""
    seen: Sightings = field(default_factory=Sightings)
    adrift: int = 0
    """The seats for which steady play found no win."""
    debts: int = 0
    """Those that a penalty left in place."""
    steady: int = 0
    capped: int = 0
    shortest: Sample | None = None
    """Of the steady matches."""
    shortest_capped: Sample | None = None

    @property
    def hung(self) -> bool:
        return any(topic == HANGS for _kind, topic in self.leads)

    def of_kind(self, kind: str) -> list[Lead]:
        return [lead for leads in self.leads.values() for lead in leads if lead.kind == kind]

    def is_sure_of(self, kind: str) -> bool:
        return not all(lead.doubtful for lead in self.of_kind(kind))

    def note(self, lead: Lead | None) -> None:
        if lead is not None:
            self.leads.setdefault((lead.kind, lead.topic), []).append(lead)

    def note_steady(self, match: Sample, capped: bool) -> None:
        self.steady += 1
        self.shortest = _shorter(self.shortest, match)
        if capped:
            self.capped += 1
            self.shortest_capped = _shorter(self.shortest_capped, match)

    def add(self, other: "SearchResults") -> None:
        for topic, leads in other.leads.items():
            self.leads.setdefault(topic, []).extend(leads)
        self.seen.add(other.seen)
        self.adrift += other.adrift
        self.debts += other.debts
        self.steady += other.steady
        self.capped += other.capped
        self.shortest = _shorter(self.shortest, other.shortest)
        self.shortest_capped = _shorter(self.shortest_capped, other.shortest_capped)


def _shorter(*matches: Sample | None) -> Sample | None:
    return min(filter(None, matches), key=lambda match: len(match.answers), default=None)
