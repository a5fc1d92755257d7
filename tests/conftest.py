"""What all tests share: a cache of their own, a made-up core, the command line in this process, and snapshots."""

import contextlib
import json
import os
import tempfile
from pathlib import Path
from typing import NamedTuple

import pytest

from mcasim.base import notices
from mcasim.base.files import cache_folder, write_atomically
from mcasim.cli.main import main
from mcasim.engine.native import TRACING, load_kernel


def pytest_addoption(parser):
    parser.addoption("--update-snapshots", action="store_true", help="rewrite the files that snapshots compare with")


@pytest.hookimpl(trylast=True)
def pytest_configure(config):
    """The cache lives in pytest's, and starts with any engine that the user's has already compiled."""
    if hasattr(config, "cache"):
        folder = config.cache.mkdir("mcasim")
    else:
        temporary = tempfile.TemporaryDirectory()
        config.add_cleanup(temporary.cleanup)
        folder = Path(temporary.name)
    for engine in cache_folder().glob("engine-*"):
        if not (folder / engine.name).exists():
            with contextlib.suppress(OSError):
                write_atomically(folder / engine.name, engine.read_bytes())
    os.environ["MCASIM_CACHE"] = str(folder)
    os.environ["MCASIM_DEBUG"] = "1"  # a fault must fail a test, not pass as an error message
    os.environ.pop("MCASIM_CPU", None)
    os.environ["MPLCONFIGDIR"] = str(folder / "matplotlib")


@pytest.fixture(scope="session", autouse=True)
def _engine():
    """Compiled before any test, so that none sees the notice about it."""
    load_kernel()
    load_kernel(TRACING)


@pytest.fixture(autouse=True)
def _no_listeners():
    notices.listeners.clear()


@pytest.fixture(autouse=True)
def _whole_sentences(monkeypatch):
    monkeypatch.setenv("COLUMNS", "1000")


@pytest.fixture(scope="session")
def toy():
    """The path of the made-up x86-64 core."""
    return str(Path(__file__).with_name("toy.yaml"))


class Done(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def cli(capsys):
    """`cli("file.s", "--json")` runs mcasim in this process."""

    def run(*words):
        try:
            status = main(list(map(str, words)))
        except SystemExit as exit:
            status = exit.code
        return Done(status, *capsys.readouterr())

    return run


@pytest.fixture
def snapshot(request):
    """`snapshot("name.txt", text)` compares with that file in `snapshots/` beside the test."""

    def compare(name, text):
        path = request.path.parent / "snapshots" / name
        if request.config.getoption("--update-snapshots"):
            path.parent.mkdir(exist_ok=True)
            path.write_text(text, encoding="utf-8")
        assert text == path.read_text(encoding="utf-8"), "if the change is meant, run `pytest --update-snapshots`"

    return compare
