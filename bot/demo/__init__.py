"""`tallystick demo`: the real bot in an imitation of Discord, with a browser page for each system."""

import asyncio
import logging
import signal
import tempfile
import threading
import webbrowser
from concurrent.futures import Future
from pathlib import Path

from bot import serving
from bot.demo import repairs, server
from bot.storage.records import System


def run(system: str | None, open_browser: bool) -> None:
    logging.basicConfig(level=logging.WARNING)
    # Its warnings are about voice and prefix commands, neither of which is used.
    logging.getLogger("discord").setLevel(logging.ERROR)
    with tempfile.TemporaryDirectory(prefix="tallystick-demo-") as folder:
        asyncio.run(_host([System(system)] if system else list(System), Path(folder), open_browser))


async def _host(systems: list[System], folder: Path, open_browser: bool) -> None:
    stop = serving.stop_signal()
    pages = {system: server.Page(Future(), Future()) for system in systems}
    closing: Future[None] = Future()
    repairs.prepare_for_threads()
    # simcord allows one server to an event loop, so each has a thread.
    servers = [
        asyncio.create_task(asyncio.to_thread(asyncio.run, server.serve(system, folder, pages, closing)))
        for system in systems
    ]
    announcing = asyncio.create_task(_announce(pages, open_browser))
    try:
        await asyncio.wait([asyncio.create_task(stop.wait()), *servers], return_when=asyncio.FIRST_COMPLETED)
    finally:
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, signal.SIG_IGN)  # a second Ctrl-C must not cut the tidying short
        announcing.cancel()
        closing.set_result(None)
        await asyncio.gather(*servers)
    print("The demo is over, and nothing was kept.")


async def _announce(pages: dict[System, server.Page], open_browser: bool) -> None:
    addresses = {system: await server.outcome_of(page.ready) for system, page in pages.items()}
    print("Tallystick is running in an imitation of Discord, on this computer only.\n")
    for system, address in addresses.items():
        print(f"  {system.label:<22}{address}")
    print("\nCtrl-C ends it.", flush=True)
    if open_browser:
        # Some browsers return only when they are closed.
        threading.Thread(target=webbrowser.open, args=[addresses[next(iter(pages))]], daemon=True).start()
