"""Takes the names of folders out of what a page says, since they name people and projects."""

import json
import os.path
import re
from collections.abc import Iterable
from typing import Any

_ABSOLUTE = r"(?:(?<=[\s\"'`(=])|(?<=-I))/(?:[\w.+@~-]+/)+(?=[\w.])"


class FolderRemover:
    def __init__(self, files: Iterable[str]) -> None:
        """The folders of `files` go even if they are spelled with spaces or backslashes."""
        whole = (re.match(r"(?:[A-Za-z]:)?[\\/].+[\\/]", file) for file in {*files, os.path.join(os.getcwd(), "")})
        folders = sorted({found[0] for found in whole if found}, key=len, reverse=True)
        spelled = (r"(?<![\w/])" + re.escape(json.dumps(folder, ensure_ascii=False)[1:-1]) for folder in folders)
        self._pattern = re.compile("|".join([*spelled, _ABSOLUTE]))

    def __call__(self, data: Any) -> Any:
        text, found = self._pattern.subn("", json.dumps(data, ensure_ascii=False))
        return json.loads(text) if found else data
