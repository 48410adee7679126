"""Running the application on a socket of its own."""

import errno
import os
import socket
from ipaddress import ip_address
from threading import Thread

import uvicorn

from wingroot.core.errors import BadInput
from wingroot.core.match import Match, choose_setup, usual_seats
from wingroot.games import boxes
from wingroot.web.app import create_app
from wingroot.web.door import is_loopback
from wingroot.web.house import House
from wingroot.web.network import network_address


def listen(host: str, port: int, shared: bool = False) -> socket.socket:
    """A listening socket on `port` or, if that is busy and no links depend on it, on any free one."""
    if not shared and not is_loopback(host):
        raise BadInput(f"Without --share the table opens only on a loopback address, and {host} is not one.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise BadInput(
                f"Cannot listen on {host}, port {port}: {os.strerror(error.errno or 0)}."
            ) from None
        if shared:
            raise BadInput(
                f"Port {port} is busy, and links that were sent out name it. Stop what is using it, or choose"
                " another with --port."
            ) from None
        listener = socket.create_server((host, 0), family=family)
    # Connections inherit this. Without it each small reply waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = network_address() if ip_address(host).is_unspecified else host
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


class Server(uvicorn.Server):
    def __init__(self, house: House) -> None:
        super().__init__(
            uvicorn.Config(
                create_app(house), log_level="warning", ws="none", lifespan="off", proxy_headers=False
            )
        )
        self.house = house

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        Thread(target=self._warm_up, daemon=True).start()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.house.bell.close()
        self.house.bench.stop()
        await super().shutdown(sockets)

    def _warm_up(self) -> None:
        """Compiles the bots while the player is still looking at the first screen."""
        for box in boxes():
            rules = self.house.rules(box)
            setup = choose_setup(box, rules)
            Match(box, rules, setup, usual_seats(box, setup)).warm_up(box.best_bot)
