"""The folders of the first release, on each system."""

import sys
from pathlib import Path

import platformdirs
import pytest
from platformdirs import macos, unix, windows

from mcasim.base.files import cache_folder, history_folder

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the other systems are played with POSIX paths")
XDG = {"XDG_CACHE_HOME": "/c", "XDG_STATE_HOME": "/s", "XDG_DATA_HOME": "/d"}
MACOS = ("/home/me/Library/Caches/mcasim", "/home/me/Library/Application Support/mcasim/history")


@pytest.mark.parametrize(
    ("system", "variables", "expected"),
    [
        ("linux", {}, ("/home/me/.cache/mcasim", "/home/me/.local/state/mcasim/history")),
        ("linux", XDG, ("/c/mcasim", "/s/mcasim/history")),
        ("darwin", {}, MACOS),
        ("darwin", XDG, MACOS),
        ("win32", XDG, ("/Local/mcasim", "/Roaming/mcasim/history")),
        ("linux", {"MCASIM_CACHE": "/a", "MCASIM_HISTORY": "/b"}, ("/a", "/b")),
    ],
)
def test_the_folders_have_not_moved(monkeypatch, system, variables, expected):
    for name in (*XDG, "MCASIM_CACHE", "MCASIM_HISTORY"):
        monkeypatch.delenv(name, raising=False)
    for name, value in {"HOME": "/home/me", **variables}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(windows, "get_win_folder", {"CSIDL_LOCAL_APPDATA": "/Local", "CSIDL_APPDATA": "/Roaming"}.get)
    rules = {"linux": unix.Unix, "darwin": macos.MacOS, "win32": windows.Windows}
    monkeypatch.setattr(platformdirs, "PlatformDirs", rules[system])
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        found = cache_folder(), history_folder()
    assert found == tuple(map(Path, expected))
