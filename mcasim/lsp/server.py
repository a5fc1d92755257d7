"""The protocol: inlay hints, hover and diagnostics, from each open file's last good analysis."""

import asyncio
import difflib
import os
import re
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from ..api.settings import Settings
from ..read.source import LANGUAGES
from ..version import __version__
from .analyst import Analyst
from .messages import Failure, Findings, Hint, LineRemark, Request

_NAME = "mcasim"
_SEVERITIES = {
    "figure": types.DiagnosticSeverity.Information,
    "advice": types.DiagnosticSeverity.Information,
    "reason": types.DiagnosticSeverity.Hint,
    "warning": types.DiagnosticSeverity.Warning,
}


@dataclass
class _Document:
    path: Path
    findings: Findings = field(default_factory=Findings)
    failure: Failure | None = None  # of the latest build
    is_outdated: bool = False  # it was saved again during an analysis
    task: asyncio.Task[None] | None = None

    def label(self, hint: Hint) -> str:
        return hint.label + (" · last good build" if self.failure else "")


def serve(settings: Settings, trusted: Sequence[Path], *, tries_flags: bool) -> int:
    """Until the editor or a signal ends it."""
    server = _Server(settings, trusted, tries_flags)
    # pygls closes its streams and keeps reading after a signal, so it gets copies and runs in a thread.
    streams = os.fdopen(os.dup(sys.stdin.fileno()), "rb"), os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    try:
        ThreadPoolExecutor(1).submit(server.connection.start_io, *streams).result()
    finally:
        server.analyst.stop()
    return 0


class _Server:
    def __init__(self, settings: Settings, trusted: Sequence[Path], tries_flags: bool) -> None:
        self.settings, self.trusted, self.tries_flags = settings, trusted, tries_flags
        self.analyst = Analyst()
        self.refreshes_hints = False  # the editor asks for them again when it is told to
        self.documents: dict[str, _Document] = {}
        self.connection = connection = LanguageServer(_NAME, __version__)

        # pygls sets attributes on a handler, which a bound method would refuse.
        @connection.feature(types.INITIALIZE)
        def met(parameters: types.InitializeParams) -> None:
            """Offers no hints to an editor that cannot refresh them: they would go stale, and displace clangd's."""
            workspace, document = parameters.capabilities.workspace, parameters.capabilities.text_document
            self.refreshes_hints = bool(workspace and workspace.inlay_hint and workspace.inlay_hint.refresh_support)
            if self.refreshes_hints or not (document and document.inlay_hint):
                connection.feature(types.TEXT_DOCUMENT_INLAY_HINT)(hints)

        @connection.feature(types.TEXT_DOCUMENT_DID_OPEN)
        def opened(parameters: types.DidOpenTextDocumentParams) -> None:
            self._open(parameters.text_document.uri)

        @connection.feature(types.TEXT_DOCUMENT_DID_SAVE)
        def saved(parameters: types.DidSaveTextDocumentParams) -> None:
            self._saved(parameters.text_document.uri)

        @connection.feature(types.TEXT_DOCUMENT_DID_CLOSE)
        def closed(parameters: types.DidCloseTextDocumentParams) -> None:
            self.documents.pop(parameters.text_document.uri, None)
            self._send_diagnostics(parameters.text_document.uri, [])

        def hints(parameters: types.InlayHintParams) -> list[types.InlayHint]:
            return self._hints(parameters.text_document.uri, parameters.range)

        @connection.feature(types.TEXT_DOCUMENT_HOVER)
        def hover(parameters: types.HoverParams) -> types.Hover | None:
            return self._hover(parameters.text_document.uri, parameters.position.line + 1)

    def _open(self, uri: str) -> None:
        """Anything but source is read as assembly. A manifest is skipped, as opening it must not start a build."""
        if uri.startswith("file:") and (name := to_fs_path(uri)) and not name.endswith(".toml"):
            self.documents[uri] = _Document(Path(name))
            if os.path.exists(name):
                self._update(uri)

    def _saved(self, uri: str) -> None:
        """Analyses this file again, and the open files that have code from it or failed to build."""
        if uri in self.documents:
            real = os.path.realpath(self.documents[uri].path)
            users = [key for key, each in self.documents.items() if real in each.findings.files or each.failure]
            for each in dict.fromkeys([uri, *users]):
                self._update(each)

    def _update(self, uri: str) -> None:
        document = self.documents[uri]
        document.is_outdated = True
        if document.task is None or document.task.done():
            document.task = asyncio.ensure_future(self._analyse(uri, document))

    async def _analyse(self, uri: str, document: _Document) -> None:
        """Flags take several compiles, so their advice follows the rest."""
        rounds = [False, True] if self.tries_flags and document.path.suffix in LANGUAGES else [False]
        while document.is_outdated:
            document.is_outdated = False
            for tries_flags in rounds:
                answer = await self.analyst.analyse(Request(document.path, self.settings, self.trusted, tries_flags))
                if self.documents.get(uri) is not document:
                    return
                document.failure = answer if isinstance(answer, Failure) else None
                document.findings = answer if isinstance(answer, Findings) else document.findings
                self._publish(uri, document)
                if document.failure or document.is_outdated:
                    break

    def _publish(self, uri: str, document: _Document) -> None:
        lines, moved = self._lines(uri)
        hints = () if self.refreshes_hints else document.findings.hints
        remarks = [
            *(LineRemark(each.line, "figure", document.label(each)) for each in hints),
            *document.findings.remarks,
        ]
        found = [(moved[each.line], each.kind, each.text) for each in remarks if each.line in moved]
        if failure := document.failure:
            kept = " The figures are those of the last good build." if document.findings.hints else ""
            found.append((min(failure.line or 1, len(lines)), "warning", f"Not analysed: {failure.cause}{kept}"))
        diagnostics = [
            types.Diagnostic(self._range(uri, lines, line), text, _SEVERITIES[kind], source=_NAME)
            for line, kind, text in found
        ]
        self._send_diagnostics(uri, diagnostics)
        if self.refreshes_hints:
            self.connection.workspace_inlay_hint_refresh(None)

    def _send_diagnostics(self, uri: str, diagnostics: list[types.Diagnostic]) -> None:
        self.connection.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, diagnostics))

    def _hints(self, uri: str, wanted: types.Range) -> list[types.InlayHint]:
        if uri not in self.documents:
            return []
        document = self.documents[uri]
        lines, moved = self._lines(uri)
        return [
            types.InlayHint(
                self._range(uri, lines, line).end, document.label(hint), tooltip=hint.details, padding_left=True
            )
            for hint in document.findings.hints
            if (line := moved.get(hint.line)) and wanted.start.line <= line - 1 <= wanted.end.line
        ]

    def _hover(self, uri: str, line: int) -> types.Hover | None:
        """A line that was edited since may hold another instruction, so it has none."""
        if uri not in self.documents:
            return None
        findings = self.documents[uri].findings
        lines, moved = self._lines(uri)
        old = next((then for then, now in moved.items() if now == line), 0)
        if old not in findings.hovers or split_lines(findings.text)[old - 1].split() != lines[line - 1].split():
            return None
        return types.Hover(types.MarkupContent(types.MarkupKind.PlainText, findings.hovers[old]))

    def _lines(self, uri: str) -> tuple[list[str], dict[int, int]]:
        """The editor's current lines, and a map to them from the lines of the last good analysis."""
        lines = split_lines(self.connection.workspace.get_text_document(uri).source)
        return lines, moved_lines(split_lines(self.documents[uri].findings.text), lines)

    def _range(self, uri: str, lines: list[str], line: int) -> types.Range:
        """Without the indentation."""
        text, width = lines[line - 1], self.connection.workspace.get_text_document(uri).position_codec.client_num_units
        start = width(text) - width(text.lstrip())
        return types.Range(types.Position(line - 1, start), types.Position(line - 1, width(text)))


_LONGEST_COMPARED = 2000  # lines between the first and the last change; comparing takes quadratic time


def split_lines(text: str) -> list[str]:
    """As the protocol and compilers count them, so a form feed ends no line."""
    return re.split(r"\r\n?|\n", text)


def moved_lines(old: list[str], new: list[str]) -> dict[int, int]:
    """Numbers from 1. An edited line stays where as many lines replace as were there; a deleted one is missing."""
    shortest = min(len(old), len(new))
    start = next((at for at in range(shortest) if old[at] != new[at]), shortest)
    end = next((at for at in range(shortest - start) if old[-1 - at] != new[-1 - at]), shortest - start)
    moved = {at + 1: at + 1 for at in range(start)} | {len(old) - at: len(new) - at for at in range(end)}
    before, after = old[start : len(old) - end], new[start : len(new) - end]
    if max(len(before), len(after)) <= _LONGEST_COMPARED:
        for _, first, stop, new_first, new_stop in difflib.SequenceMatcher(None, before, after).get_opcodes():
            if stop - first == new_stop - new_first:
                moved |= {start + at + 1: start + at - first + new_first + 1 for at in range(first, stop)}
    return moved
