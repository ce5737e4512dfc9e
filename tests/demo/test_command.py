import os
import signal
import socket
import time
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest

from bot import cli
from tests.demo.driving import running_demo


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl-C", "SIGTERM"])
def test_it_serves_on_loopback_and_a_signal_ends_it_leaving_nothing(stop, tmp_path):
    environment = os.environ | {"TMPDIR": str(tmp_path), "TALLYSTICK_DB": str(tmp_path / "real.sqlite3")}
    with running_demo("--no-browser", environment=environment) as demo:
        assert list(demo.addresses) == ["Old-School Reduction", "StormHack"]
        for address in demo.addresses.values():
            assert urlsplit(address).hostname == "127.0.0.1"
            with build_opener(ProxyHandler({})).open(address) as page:
                assert page.status == 200

        demo.process.send_signal(stop)

        assert demo.process.communicate(timeout=20)[0] == "The demo is over, and nothing was kept.\n"
        assert demo.process.returncode == 0
    assert not list(tmp_path.iterdir())
    for address in demo.addresses.values():
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.1", urlsplit(address).port))


def test_one_system_is_opened_in_the_browser(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}.new" && mv "{opened}.new" "{opened}"\n')
    browser.chmod(0o755)
    with running_demo("--system", "stormhack", environment=os.environ | {"BROWSER": str(browser)}) as demo:
        deadline = time.monotonic() + 20
        while not opened.exists() and time.monotonic() < deadline:
            time.sleep(0.05)
        assert demo.addresses == {"StormHack": opened.read_text().strip()}


def test_both_pages_start_when_they_draw_their_first_links_at_once(tmp_path):
    # mdurl calls hex() while it fills its table, so a slow one holds the table half full.
    (tmp_path / "sitecustomize.py").write_text(
        "import time, mdurl._encode\nmdurl._encode.hex = lambda number: time.sleep(0.01) or hex(number)\n"
    )
    with running_demo("--no-browser", environment=os.environ | {"PYTHONPATH": str(tmp_path)}) as demo:
        assert list(demo.addresses) == ["Old-School Reduction", "StormHack"]


def test_without_its_extra_it_says_what_to_install(monkeypatch, capsys):
    monkeypatch.setattr(cli.util, "find_spec", lambda _: None)
    assert cli.main(["demo"]) == 1
    assert '".[demo]"' in capsys.readouterr().err
