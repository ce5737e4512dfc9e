"""Run an entry point with discord.py pointed at loopback: `launch.py PORT MODULE [ARGUMENT...]`."""

import importlib
import socket
import sys
from typing import Any

import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route


def stay_on_loopback() -> None:
    connect, look_up = socket.socket.connect, socket.getaddrinfo

    def require_loopback(host: object) -> None:
        if host != "127.0.0.1":
            raise RuntimeError(f"Only loopback may be reached from here, not {host}.")

    def checked_connect(self: socket.socket, address: Any) -> None:
        require_loopback(address[0])
        connect(self, address)

    def checked_look_up(host: Any, *more: Any, **named: Any) -> Any:
        require_loopback(host)
        return look_up(host, *more, **named)

    # An audit hook would do the same, but would slow the whole process that is being measured.
    socket.socket.connect = checked_connect  # type: ignore[method-assign, assignment]
    socket.getaddrinfo = checked_look_up


if __name__ == "__main__":
    _, port, module, *arguments = sys.argv
    stay_on_loopback()
    Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    sys.exit(importlib.import_module(module).main(arguments))
