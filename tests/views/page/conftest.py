"""One browser for all the tests of the page. Any script error or request to another address fails a test."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from docs.browser import chromium, find_chromium, find_firefox, firefox, plain_page
from mcasim.cli.main import main

WAIT_MS = 20_000
IN_FIREFOX = os.environ.get("PAGE_BROWSER") == "firefox"


@pytest.fixture(scope="session")
def browser():
    if IN_FIREFOX:
        assert find_firefox(), "Firefox is not on PATH"
    elif find_chromium() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("these tests need Chromium, on PATH or in $CHROMIUM")
    expect.set_options(timeout=WAIT_MS)
    with firefox() if IN_FIREFOX else chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def _tab(browser):
    """Shared, as a new one for each test would double their time."""
    page = plain_page(browser)
    page.set_default_timeout(WAIT_MS)
    faults = []
    page.on("pageerror", lambda error: faults.append(error.stack))
    page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
    own = ("file:", "data:", "http://127.0.0.1:", "http://localhost:")
    page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
    return page, faults


@pytest.fixture
def page(_tab):
    page, faults = _tab
    faults.clear()
    page.set_viewport_size({"width": 1400, "height": 900})
    if not IN_FIREFOX:
        page.emulate_media(color_scheme="light")
    yield page
    # The page saves its state as it is left, so this has to come after its own listener.
    page.evaluate("addEventListener('pagehide', () => localStorage.clear())")
    page.goto("about:blank")
    assert faults == []


@pytest.fixture(scope="session")
def sample_page(tmp_path_factory):
    path = tmp_path_factory.mktemp("page") / "sample.html"
    assert main(["inspect", str(Path(__file__).with_name("sample.s")), "--cpu", "skylake", "-o", str(path)]) == 0
    return path


@pytest.fixture
def sample(page, sample_page):
    """The page of sample.s, open."""
    page.goto(sample_page.as_uri())
    expect(page.locator("#tab")).to_have_attribute("aria-busy", "false")
    return page


@pytest.fixture
def show(page, cli, tmp_path):
    """`show(text, *options)` opens the page of a listing."""

    def open_page(text, *options, name="input.s"):
        (tmp_path / name).write_text(text)
        done = cli("inspect", tmp_path / name, "-o", tmp_path / "page.html", *options)
        assert done.status == 0, done.err
        page.goto((tmp_path / "page.html").as_uri())
        expect(page.locator("#tab")).to_have_attribute("aria-busy", "false")
        return page

    return open_page
