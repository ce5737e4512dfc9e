"""Starts the demo command and works its page in Chromium, as a visitor would."""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from playwright.sync_api import Browser, Locator, sync_playwright

PHONE = (390, 844)
_COMMAND = "import sys; from bot.cli import main; sys.exit(main())"
_OFFLINE_FLAGS = (
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync"),
)


class Demo(NamedTuple):
    process: subprocess.Popen[str]
    addresses: dict[str, str]  # by the system's full name


@contextmanager
def running_demo(*options: str, environment: Mapping[str, str] | None = None) -> Iterator[Demo]:
    command = [sys.executable, "-c", _COMMAND, "demo", *options]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, env=environment
    ) as process:
        try:
            assert process.stdout is not None
            printed = ""
            while "Ctrl-C" not in printed:
                line = process.stdout.readline()
                assert line, f"The demo ended by itself:\n{printed}"
                printed += line
            yield Demo(process, dict(re.findall(r"^ +(\S.*?) +(http\S+)$", printed, re.MULTILINE)))
        finally:
            process.terminate()
            try:
                process.wait(timeout=20)
            finally:
                process.kill()


def chromium_path() -> str | None:
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path(), args=_OFFLINE_FLAGS)


class Visitor:
    def __init__(self, browser: Browser, address: str, size: tuple[int, int] = PHONE, scale: float = 1) -> None:
        self.page = browser.new_page(viewport={"width": size[0], "height": size[1]}, device_scale_factor=scale)
        self.page.set_default_timeout(60_000)
        self.page.goto(address)
        self.cards = self.page.locator("#channel-message-list > article")
        self._wait_until_idle()

    @property
    def newest(self) -> Locator:
        return self.cards.last

    def title(self) -> str:
        return self.newest.locator(".embed-title").inner_text()

    def buttons(self) -> list[str]:
        return self.newest.locator(".component-button").all_inner_texts()

    def view_as(self, name: str) -> None:
        picker = self.page.locator("#viewer-picker")
        if picker.locator("option:checked").inner_text() != name:
            with self._answered():
                picker.select_option(label=name)

    def tap(self, label: str) -> None:
        """The newest button of that name."""
        with self._answered():
            self.cards.get_by_role("button", name=label, exact=True).last.click()

    def type_command(self, name: str, options: Mapping[str, str] | None = None) -> None:
        self.page.locator("#channel-composer-input").press_sequentially(f"/{name}")
        self.page.locator(".command-entry-title").get_by_text(f"/{name}", exact=True).click()
        for option, value in (options or {}).items():
            self._fill_option(option, value)
        self.page.locator(".command-chip").focus()  # closes any suggestions
        with self._answered():
            self.page.locator("#send-message").click()

    def _fill_option(self, option: str, value: str) -> None:
        field = self.page.locator(f'.command-option-input[data-option="{option}"]')
        if not field.count():
            self.page.locator(".command-ghost").click()
            self.page.locator(".command-suggestion-label").get_by_text(option, exact=True).click()
        field.fill(value)

    @contextmanager
    def _answered(self) -> Iterator[None]:
        self._wait_until_idle()
        before = self.page.evaluate("simcordPreview.publishedRevision")
        yield
        self.page.wait_for_function("before => simcordPreview.publishedRevision > before", arg=before)
        self._wait_until_idle()

    def _wait_until_idle(self) -> None:
        self.page.wait_for_function("() => window.simcordPreview?.ready && !simcordPreview.awaitingRevision")
