"""A server's CPU time for an answer and its four pushes, early and late in DiverseCity.

Tables at each stage answer by turns, so that a busy spell of the machine falls on all alike.
A view's log is still filling in the opening, and has its full length at the other stages.
"""

import asyncio
from statistics import mean
from typing import Any

from hosting import servers
from hosting.crowd import Crowd, flags, run
from hosting.tables import HOME, DiverseCity

FIRST_TURNS = {"Late": 210, "Middle": 115, "Early": 20, "Opening": 0}
ROUNDS, ANSWERS_IN_A_ROUND = 8, 5


class Endless(DiverseCity):
    """Its players wander. Any who sought landmarks would meet other questions early than late."""

    timers = False  # A table may wait minutes for the others to reach their turn.

    def _liked(self, choices: list[Any], scene: Any, seat: int) -> list[Any]:
        return [one for one in choices if HOME not in one["label"]]


async def table_at(crowd: Crowd, turn: int) -> DiverseCity:
    while True:
        table = await crowd.new_table()
        while table.turns < turn and not table.over:
            await table.move()
        if not table.over:
            crowd.tables.append(table)
            return table
        await table.close()


async def answer(table: DiverseCity) -> None:
    for _answer in range(ANSWERS_IN_A_ROUND):
        if not table.over:
            await table.move()


async def measure(crowd: Crowd, count: int) -> None:
    stages = {
        stage: await asyncio.gather(*(table_at(crowd, turn) for _table in range(count)))
        for stage, turn in FIRST_TURNS.items()
    }
    before = {stage: sum(table.moves for table in tables) for stage, tables in stages.items()}
    seconds = dict.fromkeys(stages, 0.0)
    for _round in range(ROUNDS):
        for stage, tables in stages.items():
            began = crowd.server.cpu_seconds()
            await asyncio.gather(*map(answer, tables))
            seconds[stage] += crowd.server.cpu_seconds() - began
    await crowd.leave()

    costs = {}
    for stage, tables in reversed(stages.items()):
        answers = sum(table.moves for table in tables) - before[stage]
        costs[stage] = seconds[stage] / answers * 1000
        turns = f"turns {FIRST_TURNS[stage]} to {mean(table.turns for table in tables):.0f}"
        print(f"{stage:<9}{turns:<18}{costs[stage]:.2f} ms for each of {answers:,} answers")
    print(f"A late answer costs {costs['Late'] / costs['Early']:.2f} times an early one")


def main() -> None:
    given = flags(__doc__, tables=50).parse_args()
    with servers.tiltboard(given.db) as server:
        run(measure(Crowd(server, Endless, given.compression), given.tables))


if __name__ == "__main__":
    main()
