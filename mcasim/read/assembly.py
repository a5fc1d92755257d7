"""Reads assembly text in any dialect."""

import contextlib
import functools
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ..base.errors import InputError, McasimError, attempt_each
from ..base.records import no_collection
from . import dialects
from .inlining.libraries import is_library
from .names import is_whole_name
from .options import ReadOptions
from .program import Program, SourceLine
from .source_text import with_source_text
from .text.build import assemble_together, build_program
from .text.listing import Listing
from .text.paste import clean_lines
from .vector_settings import with_vector_settings


def read_assembly(text: str, file: str | None, options: ReadOptions, likely_isa: str | None = None) -> Program:
    """`likely_isa` decides where the text names no register."""
    return _built(_listed(text, file, options, likely_isa))


def read_assemblies(texts: Sequence[str], options: ReadOptions, likely_isa: str) -> list[Program | McasimError]:
    """As `read_assembly` reads each, but with one call of the assembler for all."""
    listed = attempt_each(lambda text: _listed(text, None, options, likely_isa), texts)
    with contextlib.suppress(McasimError):  # each says what is wrong with it when it is built
        assemble_together(each.listing for each in listed if isinstance(each, _Listed))
    return attempt_each(_built, listed)


class _Listed(NamedTuple):
    text: str
    lines: list[str]
    listing: Listing


def _listed(text: str, file: str | None, options: ReadOptions, likely_isa: str | None) -> _Listed:
    listed = _Listed(text, clean_lines(text), Listing(file, options, likely_isa))
    with _reading(listed):
        dialects.read(listed.lines, listed.listing)
    return listed


@contextlib.contextmanager
def _reading(listed: _Listed) -> Iterator[None]:
    file = listed.listing.file
    try:
        with no_collection():
            yield
    except InputError as error:
        if cause := dialects.source_language(listed.lines):
            raise InputError(cause, file) from None
        raise type(error)(error.cause, error.file or file, error.line) from None


def _built(listed: _Listed) -> Program:
    text, lines, listing = listed
    with _reading(listed):
        program = with_vector_settings(build_program(listing), listing.setting_comments)
    if listing.files and "debug_abbrev" in text:
        program = _with_inlining(program, lines, listing)
    if listing.files and ("debug_abbrev" in text or ".cv_inline_site_id" in text):
        numbers = [each.line for each in program.statements]
        program = program._replace(find_call_sites=functools.partial(_call_sites, text, listing.files, numbers))
    if listing.profile:
        statements = [each._replace(share=listing.shares.get(each.line or 0, 0.0)) for each in program.statements]
        program = program._replace(statements=statements, profile=listing.profile)
    return program


def _with_inlining(program: Program, lines: list[str], listing: Listing) -> Program:
    """The debug sections are read only if they have something to tell."""
    function = listing.options.get("function")
    if function is not None and is_whole_name([span.name for span in program.functions], function):
        function = None
    if function is None and not any(map(is_library, listing.files.values())):
        return program
    from .inlining.text import with_inlining

    program = with_inlining(program, lines, {int(number): file for number, file in listing.files.items()}, function)
    return program._replace(statements=with_source_text(program.statements))


def _call_sites(text: str, files: dict[str, str], numbers: list[int | None]) -> Mapping[int, Sequence[SourceLine]]:
    from .inlining.call_sites import in_listing

    return in_listing(clean_lines(text), {int(number): file for number, file in files.items()}, numbers)
