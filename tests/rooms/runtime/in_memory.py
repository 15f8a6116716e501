"""A program that plays a room and a class on nothing but an event loop, as a browser must.

It is run in a process of its own, in which all that a browser lacks is refused.
"""

import _thread
import asyncio
import json
import sys
import threading

LACKING_MODULES = ("sqlite3", "_sqlite3", "multiprocessing", "psycopg", "uvicorn", "socketserver")
LACKING_EVENTS = ("socket.", "subprocess.", "os.fork", "os.posix_spawn", "sqlite3.")
used = []


def refuse(what):
    used.append(what)  # The rooms would contain the error, and play on.
    raise RuntimeError(f"A browser has no {what}")


def audit(event, arguments):
    if event.startswith(LACKING_EVENTS) or (event == "import" and arguments[0] in LACKING_MODULES):
        refuse(f"{event} {arguments[0]}")


class SearchHere:
    searches = 0

    async def choose(self, room, seat, until):
        from tiltboard.rooms.commands.bot_search import best_choice

        self.searches += 1
        return best_choice(room.match, seat, until)


async def main():
    # The loop has made the pair of sockets that wakes it. A browser's loop needs none.
    sys.addaudithook(audit)
    threading.Thread.start = _thread.start_new_thread = lambda *_: refuse("thread")

    from tiltboard.games.registry import find_game
    from tiltboard.rooms.classes import controls, roster, seating
    from tiltboard.rooms.classes.views import public_view
    from tiltboard.rooms.commands import lobby, settings
    from tiltboard.rooms.room import Role
    from tiltboard.rooms.runtime.faults import running
    from tiltboard.rooms.runtime.live_classes import Classes
    from tiltboard.rooms.runtime.live_rooms import LiveRooms
    from tiltboard.rooms.runtime.memory_store import MemoryStore
    from tiltboard.rooms.runtime.notifications import Notifications
    from tiltboard.rooms.views.room import view_json, view_of

    now, search, game = 1_000_000.0, SearchHere(), find_game("diversecity")
    rooms = LiveRooms(MemoryStore(lambda: now), Notifications(), search, lambda: now)
    classes = Classes(rooms)

    async def play_until(code, done):
        nonlocal now
        with rooms.watching(code) as changed:
            while not done(room := await rooms.get(code)):
                now = max(now, room.wake_at or now)
                changed.clear()
                await changed.wait()
        return room

    async def set_bots(code, level):
        wanted = {"bot_level": level}
        await rooms.change(code, lambda it, at: settings.adjust(it, Role(host=True), wanted, at))

    async with running(rooms.loops() | classes.loops()):
        code, _host = await rooms.create(game.setup(3), 60, "instant")
        await rooms.change(code, lambda it, _at: lobby.join(it, "Ann", "token"))
        await rooms.change(code, lobby.start)
        room = await play_until(code, lambda it: it.seat(0).awaited)
        prompt = view_of(room, 0)["prompt"]
        for _again in range(2):
            await rooms.answer(code, 0, prompt["id"], prompt["choices"][0].id)
        await set_bots(code, "hard")
        await play_until(code, lambda _it: search.searches)
        await set_bots(code, "fair")
        room = await play_until(code, lambda it: it.over)

        group, _teacher = await classes.create(game, {}, game.built_in_pack, None)
        await classes.change(group, lambda it, at: roster.join(it, "student", at))
        await classes.change(group, lambda it, at: seating.start(it, 1, at))
        classroom = await classes.change(group, lambda it, at: controls.finish(it, 1, at))
        await play_until(classroom.room_codes[0], lambda it: it.over)
        tables = public_view(await classes.with_tables(group))["tables"]
        await classes.delete(group)

    return {
        "used": used,
        "view": json.loads(view_json(room, 0)),
        "answered_by": [answer.by for answer in room.match.answers],
        "class_endings": [table["ending"] for table in tables],
        "left_of_class": await rooms.store.sequences("rooms", classroom.room_codes),
    }


if __name__ == "__main__":
    print(json.dumps(asyncio.run(main())))
