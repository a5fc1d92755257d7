"""Drives the inspector in a real browser, for the guide's pictures, the tests and the benchmark."""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from playwright.sync_api import Browser, Page, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
_PROGRAMS = ("chromium", "chromium-browser", "google-chrome")
_FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)


def find_chromium() -> str | None:
    """$CHROMIUM, or else the one on PATH."""
    return next(filter(None, map(shutil.which, (os.environ.get("CHROMIUM", ""), *_PROGRAMS))), None)


@contextlib.contextmanager
def chromium() -> Iterator[Browser]:
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=find_chromium(), args=_FLAGS) as it,
    ):
        yield it


def find_firefox() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


@contextlib.contextmanager
def firefox() -> Iterator[Browser]:
    """As it is installed, through WebDriver BiDi."""
    with (
        sync_playwright() as playwright,
        playwright.firefox.launch(channel="moz-firefox", executable_path=find_firefox()) as it,
    ):
        yield it


def plain_page(browser: Browser) -> Page:
    """Without emulated media, which Firefox cannot do."""
    return browser.new_page(color_scheme="null", reduced_motion="null", forced_colors="null", contrast="null")


@contextlib.contextmanager
def running(folder: Path, *words: object, errors: IO[str] | None = None) -> Iterator[subprocess.Popen[str]]:
    """mcasim in a process of its own, which is interrupted at the end as Ctrl-C would."""
    process = subprocess.Popen(
        [sys.executable, "-m", "mcasim", *map(str, words)],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(ROOT), "MCASIM_HISTORY": str(folder / ".history")},
        stdout=subprocess.PIPE,
        stderr=errors,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits it ignored
    )
    with process:
        try:
            yield process
        finally:
            process.send_signal(signal.SIGINT)
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(20)
            process.kill()


@contextlib.contextmanager
def watching(folder: Path, *words: object, port: int = 0) -> Iterator[str]:
    """The address of `mcasim inspect --watch`."""
    with running(folder, "inspect", *words, "--watch", "--no-browser", "--port", port) as process:
        assert process.stdout
        yield process.stdout.readline().strip()
