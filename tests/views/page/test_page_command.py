import re
import tempfile
import webbrowser
from pathlib import Path

import pytest
from page_helpers import filler, function

from mcasim.base import limits
from mcasim.read.program import SourceLine
from mcasim.views.page.sources import Sources


@pytest.fixture(autouse=True)
def _in_a_folder_with_a_loop(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("loop.s").write_text(function("f", "imul rax, rax"))


def test_the_file_refers_to_nothing_outside_itself(sample_page):
    html = sample_page.read_text()
    assert set(re.findall(r"""\b(?:src|href)=["']?([^"'>]*)|@import|url\(""", html)) == {"data:,"}
    assert "connect-src" not in html


def test_without_a_file_the_page_opens_in_the_browser(cli, toy, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(webbrowser, "open", lambda url: not opened.append(url))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    done = cli("inspect", "--hex", "480fafc0", "--cpu", toy)
    (written,) = tmp_path.glob("*.html")
    assert (done.status, opened, done.out.strip()) == (0, [written.as_uri()], written.as_uri())
    assert "imul rax, rax" in written.read_text()


@pytest.mark.parametrize(
    "words", [("--command", "cat loop.s"), ("made.s", "--command", "echo busy && cp loop.s made.s")]
)
def test_a_command_prints_the_listing_or_writes_it(cli, toy, words):
    assert cli("inspect", *words, "--cpu", toy, "-o", "page.html").status == 0
    assert "imul rax, rax" in Path("page.html").read_text()


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        (("missing.s", "-o", "page.html"), 1, "missing.s: cannot read"),
        (("missing.s", "--watch"), 1, "missing.s: cannot watch"),
        (("loop.s", "-o", "nowhere/page.html"), 1, "nowhere/page.html"),
        (("loop.s", "-o", "loop.s"), 2, "would replace"),
        (("loop.s", "-o", "page.html", "--watch"), 2, "choose one"),
        (("loop.s", "-o", "page.html", "--cpu", "neoverse-n1"), 1, "neoverse-n1"),
        (("-", "--watch"), 2, "needs a file"),
        (("loop.s", "--watch", "--port", "70000"), 2, "up to 65535"),
        (("loop.s", "--watch", "--keep", "0"), 2, "from 1 to"),
        (("--command", "echo broken >&2; exit 3", "-o", "page.html"), 1, "status 3\nbroken"),
        (("--command", "true", "-o", "page.html"), 1, "printed no listing"),
    ],
)
def test_mistakes_get_a_clear_error_and_keep_the_old_page(cli, toy, words, status, message):
    Path("page.html").write_text("old")
    done = cli("inspect", "--cpu", toy, *words)
    assert (done.status, Path("page.html").read_text()) == (status, "old")
    assert message in done.err


def test_limits_are_named(cli, toy, monkeypatch):
    monkeypatch.setattr(limits, "PAGE_INSTRUCTIONS", 10)
    monkeypatch.setattr(limits, "BUILD_SECONDS", 0.1)
    Path("long.s").write_text(function("f", "nop", before=filler(10)))
    assert "limit of 10 instructions" in cli("inspect", "long.s", "--cpu", toy, "-o", "page.html").err
    assert "limit of 0.1 s" in cli("inspect", "--command", "sleep 30", "-o", "page.html").err


def test_only_the_source_near_the_code_gets_into_a_page():
    for name in ("a.c", "notes.txt"):
        Path(name).write_text("".join(f"line {number}\n" for number in range(1, 30)))
    Path("link.c").symlink_to("notes.txt")

    def texts(file, text=""):
        return [each.text for each in Sources([SourceLine(file, 10, text)], None).lines]

    assert texts("a.c") == [f"line {number}" for number in range(6, 15)]
    assert texts("a.c", "an older version") == ["an older version"]
    assert texts("notes.txt") == texts("link.c") == texts("missing.c") == [""]
