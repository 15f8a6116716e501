import socket
import threading
from contextlib import closing

import pytest
import uvicorn

from tiltboard.rooms.server.service import Rooms
from tiltboard.rooms.storage import Storage
from tiltboard.web.server import runner
from tiltboard.web.server.app import make_app


@pytest.fixture
def port(db):
    """Of a server in this process, whose connections buffer little."""
    with closing(Rooms(Storage(db))) as rooms, runner._listening("127.0.0.1", 0) as listener:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        serving = uvicorn.Server(runner._config(make_app(rooms), main=True))
        thread = threading.Thread(target=serving.run, args=[[listener]])
        port = listener.getsockname()[1]
        thread.start()
        yield port
        serving.should_exit = True
        thread.join()
