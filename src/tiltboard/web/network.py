"""Where phones can reach the server, and the invitation that tells them."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from ipaddress import IPv4Address
from typing import Any

import ifaddr
import segno
from fastapi import Request

from tiltboard.rooms.errors import NotAllowed, NotNow
from tiltboard.web.security.addresses import is_from_own_machine, is_local, name_in


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be its Wi-Fi first."""
    found = [
        IPv4Address(ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    usable = [str(ip) for ip in found if not ip.is_loopback and not ip.is_link_local]
    # Containers and virtual machines favour 172.16/12, and home routers 192.168/16.
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")))


@dataclass
class Network:
    listen: Callable[[], Awaitable[list[str]]] | None = None
    """Starts to listen on the local network, and gives the origins at which it does."""
    origins: list[str] = field(default_factory=list)

    async def open(self) -> None:
        if self.listen is not None and not self.origins:
            self.origins = await self.listen()
        if not self.origins:
            raise NotNow(
                "This computer is on no network that phones can reach. Join a Wi-Fi first."
            )


async def opened_to_phones(request: Request, code: str) -> dict[str, Any]:
    if not is_from_own_machine(request):
        raise NotAllowed("Only a browser on the server's own machine can open it to the network.")
    network: Network = request.app.state.network
    await network.open()
    return invitation(request, code)


def invitation(request: Request, code: str) -> dict[str, Any]:
    network: Network = request.app.state.network
    origins, host = network.origins, request.headers.get("host", "localhost")
    if public := request.app.state.settings.url:
        origins = [public]
    elif not is_local(name_in(host)):
        origins = [f"{request.scope['scheme']}://{host}"]
    if not origins:
        return {"origins": [], "url": None, "qr": None, "can_open": is_from_own_machine(request)}
    url = f"{origins[0]}/join/{code}"
    qr = segno.make_qr(url, error="m").svg_data_uri(border=3, light="#fff", omitsize=True)
    return {"origins": origins, "url": url, "qr": qr, "can_open": False}
