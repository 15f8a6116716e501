"""For tests that talk to a real port."""

import time

import httpx2 as httpx

from tests.support.api import Api

UPGRADE = (
    "GET /api/rooms/{}/live HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
    "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


def client_of(port, **how):
    api = Api(None)
    api.http = httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, **how)
    return api


def until(happened):
    for _ in range(1000):
        if happened():
            return
        time.sleep(0.02)
    raise AssertionError("It never happened.")
