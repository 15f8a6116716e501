"""Four people at a table, each with a WebSocket: at Tiltboard, or at boardgame.io."""

import asyncio
import random
import time
from abc import ABC, abstractmethod
from itertools import count
from typing import Any

import httpx2
import orjson
from websockets.asyncio.client import ClientConnection, connect
from websockets.protocol import OPEN

from tiltboard.games.registry import find_game

NAMES = ["Ann", "Ben", "Cy", "Di"]
TABLE_NUMBERS = count(1)
HOME = "Start/Finish"
USUAL_MOVES = 200
"""About as many answers as a match of DiverseCity takes these players."""
KNOWN = 0.5
"""The share of quiz questions that they need not guess."""
CITY = find_game("diversecity").setup(len(NAMES), {}).pack.contents
RIGHT_ANSWERS = {card.text: card.answer for deck in CITY.quizzes.values() for card in deck.values()}


class Refused(Exception):
    pass


class Table(ABC):
    connection = ClientConnection

    def __init__(self, http: httpx2.AsyncClient, compression: bool) -> None:
        self.http, self.compression = http, compression
        self.sockets: list[ClientConnection] = []
        self.views: list[Any] = []
        self.moves = self.push_bytes = 0
        number = next(TABLE_NUMBERS)  # With the same names, one table's words could serve another.
        self.names = [f"{name} {number}" for name in NAMES]

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @abstractmethod
    async def open(self) -> None:
        """Makes a match, seats everyone and takes their first views."""

    @abstractmethod
    def _next_move(self) -> tuple[int, bytes]:
        """A seat, and what it sends."""

    @abstractmethod
    async def _view_after(self, socket: ClientConnection, before: Any) -> Any: ...

    async def move(self) -> float:
        """Seconds from sending a move to the last of its four pushes."""
        seat, message = self._next_move()
        sent = time.perf_counter()
        await self._send(seat, message)
        seats = zip(self.sockets, self.views, strict=True)
        self.views = [await self._view_after(socket, view) for socket, view in seats]
        self.moves += 1
        return time.perf_counter() - sent

    async def _send(self, seat: int, message: bytes) -> None:
        await self.sockets[seat].send(message, text=True)

    async def close(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self.sockets))

    @property
    def compressed(self) -> bool:
        return bool(self.sockets[0].protocol.extensions)

    async def _post(self, path: str, body: Any = None, token: str = "") -> Any:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        reply = await self.http.post(path, json=body, headers=headers)
        if reply.is_error:
            raise Refused(reply.text)
        return reply.json()

    async def _connect(self, path: str) -> ClientConnection:
        """As a browser does, it offers compression and sends no pings of its own."""
        socket = await connect(
            f"ws://{self.http.base_url.netloc.decode()}{path}",
            compression="deflate" if self.compression else None,
            ping_interval=None,
            proxy=None,
            create_connection=self.connection,
        )
        self.sockets.append(socket)
        return socket

    async def _receive(self, socket: ClientConnection) -> bytes:
        message = await socket.recv(decode=False)
        self.push_bytes = len(message)
        return message


class DiverseCity(Table):
    """Its players make for the landmarks that they lack, and then for home."""

    timers = True

    @property
    def over(self) -> bool:
        return self.views[0]["over"]

    @property
    def turns(self) -> int:
        return self.views[0]["scene"]["turns"]

    async def open(self) -> None:
        wanted = {"game": "diversecity", "players": len(NAMES), "timers": self.timers}
        made = await self._post("/api/rooms", wanted)
        room = f"/api/rooms/{made['code']}"
        seats = [await self._post(f"{room}/seats", {"name": name}) for name in self.names]
        self.room, self.tokens = room, [seat["token"] for seat in seats]
        await self._post(f"{room}/start", token=made["host_token"])
        for seat in seats:
            socket = await self._connect(f"{room}/live")
            await socket.send(orjson.dumps({"token": seat["token"]}), text=True)
            self.views.append(await self._view_after(socket, {"version": -1}))

    def _next_move(self) -> tuple[int, bytes]:
        seat = self.views[0]["scene"]["waiting"][0]
        prompt, scene = self.views[seat]["prompt"], self.views[seat]["scene"]
        choice = random.choice(self._liked(prompt["choices"], scene, seat) or prompt["choices"])
        return seat, orjson.dumps({"prompt": prompt["id"], "choice": choice["id"]})

    def _liked(self, choices: list[Any], scene: Any, seat: int) -> list[Any]:
        wanted = _wanted(scene, seat)
        return [one for one in choices if any(words in one["label"] for words in wanted)]

    async def _view_after(self, socket: ClientConnection, before: Any) -> Any:
        while True:
            view = orjson.loads(await self._receive(socket))
            if "version" not in view:
                raise Refused(view["detail"])
            if view["version"] > before["version"]:
                del view["log"]
                return view


class Posting(DiverseCity):
    """Answers go by HTTP, as a program with no socket would send them."""

    async def _send(self, seat: int, message: bytes) -> None:
        await self._post(f"{self.room}/answers", orjson.loads(message), self.tokens[seat])


def _wanted(scene: Any, seat: int) -> list[str]:
    """Words that make a choice a good one."""
    if scene["card"] and (right := RIGHT_ANSWERS.get(scene["card"]["text"])):
        return [right] if random.random() < KNOWN else []
    missing = [chip["text"] for chip in scene["panels"][seat]["chips"] if chip["look"] == "missing"]
    groups = [text.removeprefix("No ").removesuffix(" card") for text in missing]
    return [*(groups or [HOME]), "Peace"]


class EngineIo(ClientConnection):
    """It answers a ping at once, as a browser would, even while its table is resting."""

    def process_event(self, event: Any) -> None:
        if getattr(event, "data", None) != b"2":
            super().process_event(event)
        elif self.protocol.state is OPEN:
            self.protocol.send_text(b"3")
            self.send_data()


class Ring(Table):
    """The game in `peer.cjs`, played with the socket.io messages of boardgame.io's own client."""

    connection = EngineIo

    @property
    def over(self) -> bool:
        return "gameover" in self.views[0]["ctx"]

    async def open(self) -> None:
        moves = random.randint(USUAL_MOVES // 2, USUAL_MOVES * 3 // 2)
        setup = {"numPlayers": len(NAMES), "setupData": {"moves": moves}}
        self.match = (await self._post("/games/ring/create", setup))["matchID"]
        self.tokens = []
        for seat, name in enumerate(self.names):
            player = {"playerID": str(seat), "playerName": name}
            joined = await self._post(f"/games/ring/{self.match}/join", player)
            self.tokens.append(joined["playerCredentials"])
        for seat, token in enumerate(self.tokens):
            socket = await self._connect("/socket.io/?EIO=4&transport=websocket")
            await socket.recv()
            await socket.send("40/ring,")
            await socket.recv()
            await socket.send(_event("sync", self.match, str(seat), token, len(NAMES)), text=True)
            self.views.append((await self._heard(socket, "sync"))["state"])

    def _next_move(self) -> tuple[int, bytes]:
        state = self.views[0]
        player = state["ctx"]["currentPlayer"]
        name, given = ("drive", [random.choice([-1, 1])]) if state["G"]["rolled"] else ("roll", [])
        token = self.tokens[int(player)]
        move = {"type": name, "args": given, "playerID": player, "credentials": token}
        action = {"type": "MAKE_MOVE", "payload": move}
        return int(player), _event("update", action, state["_stateID"], self.match, player)

    async def _view_after(self, socket: ClientConnection, before: Any) -> Any:
        state = await self._heard(socket, "update")
        if state["_stateID"] <= before["_stateID"]:
            raise Refused("The move had no effect.")
        return state

    async def _heard(self, socket: ClientConnection, wanted: str) -> Any:
        while True:
            message = await self._receive(socket)
            name, _match, data, *_log = orjson.loads(message.removeprefix(b"42/ring,"))
            if name == wanted:
                return data


def _event(*parts: Any) -> bytes:
    return b"42/ring," + orjson.dumps(parts)
