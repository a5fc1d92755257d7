import doctest
import re

import pytest

from docs import regenerate
from mcasim import __version__

each_page = pytest.mark.parametrize("page", regenerate.pages(), ids=lambda page: page.name)


@each_page
def test_shown_output_is_current(page):
    text = page.read_text(encoding="utf-8")
    assert text == regenerate.regenerated(text), "run `python docs/regenerate.py`"


@each_page
def test_links_lead_to_files(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_python_examples_run(monkeypatch):
    monkeypatch.chdir(regenerate.ROOT)
    failed, attempted = doctest.testfile("docs/python.md", module_relative=False)
    assert attempted and not failed


def test_the_readme_lists_every_page():
    readme = (regenerate.ROOT / "README.md").read_text(encoding="utf-8")
    assert [page.name for page in regenerate.pages()[1:] if f"(docs/{page.name})" not in readme] == []


def test_stale_output_is_replaced_and_other_blocks_are_left():
    page = "```sh\n$ mcasim --version\n```\n```console\n$ mcasim --version\n{}\n```\n"
    assert regenerate.regenerated(page.format("stale")) == page.format(f"mcasim {__version__}")
