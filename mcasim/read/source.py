"""C, C++ and Rust, through the user's compiler."""

import functools
import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ..base import limits
from ..base.errors import InputError, NoCodeError
from ..model.machine import Machine
from .options import ReadOptions
from .program import Origin, Program, Remark, SourceLine, Statement, Variation

if TYPE_CHECKING:
    from .builds.job import Built, CompileJob

LANGUAGES = {".c": "C", ".h": "C", ".rs": "Rust"}
LANGUAGES |= dict.fromkeys((".cc", ".cpp", ".cxx", ".c++", ".C", ".hh", ".hpp", ".hxx", ".h++", ".inl", ".ipp"), "C++")
SUFFIXES = {"c": ".c", "c++": ".cpp", "rust": ".rs"}  # by the value of the `language` option
_MANIFEST = "Cargo.toml"
_NO_CODE = "the compiler made no code of this file; a template or generic function has some only where it is used"

ReadCompiled = Callable[[str, bytes], Program]  # reads the compiler's output, given a name for it


def is_source(path: str | os.PathLike[str]) -> bool:
    return Path(path).suffix in LANGUAGES or Path(path).name == _MANIFEST


def read_source(
    path: Path,
    options: ReadOptions,
    machine: Machine | None,
    read_compiled: ReadCompiled,
    variation: Variation | None = None,
    expected: bytes | None = None,
) -> Program:
    """Goes by way of assembly text, which keeps the labels and any marker comments.

    A variation is of the text that was `expected`, and is refused if the file has been saved since.
    """
    from .builds.job import CompileJob
    from .builds.remarks import parsed

    try:
        with path.open("rb") as file:
            text = file.read(limits.TEXT_BYTES)
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}", str(path)) from None
    if expected not in (None, text):
        raise InputError("the file has changed since it was analysed", str(path))
    job = CompileJob(path, LANGUAGES.get(path.suffix, "Rust"), options, machine, variation)
    for built in _builds(job, text):
        if program := _own_code(built, path, read_compiled):
            break
    else:
        raise NoCodeError(_NO_CODE, str(path))
    remarks = list(_placed(list(parsed(built.remarks)), program, built.folder))
    rebuild = functools.partial(read_source, path, options, built.machine, read_compiled, expected=text)
    origin = Origin(
        language=built.language,
        family=built.family,
        flags=built.flags,
        machine=built.machine,
        is_for_core=built.is_for_core,
        remarks=remarks,
        rebuild=rebuild,
    )
    return program._replace(origin=origin)


def read_source_text(
    text: bytes,
    name: str | None,
    options: ReadOptions,
    machine: Machine | None,
    read_compiled: ReadCompiled,
    variation: Variation | None = None,
) -> Program:
    """Source in the language that the options name. It goes through a temporary file, which no result mentions."""
    import tempfile

    with tempfile.TemporaryDirectory(prefix="mcasim-") as folder:
        path = Path(folder, "source" + SUFFIXES[options.get("language") or "c"])
        path.write_bytes(text)
        shown = name or path.name
        try:
            program = read_source(path, options, machine, read_compiled, variation)
        except InputError as error:
            raise InputError(error.cause.replace(str(path), shown), name, error.line) from None
    statements = [
        each._replace(source=each.source._replace(file=shown)) if each.source and each.line else each
        for each in program.statements
    ]
    if origin := program.origin:
        own = {each.source.file for each in program.statements if each.source and each.line}
        origin.remarks = [each._replace(file=shown) if each.file in own else each for each in origin.remarks]
        origin.rebuild = functools.partial(read_source_text, text, name, options, origin.machine, read_compiled)
    return program._replace(file=name, statements=statements)


def _builds(job: "CompileJob", text: bytes) -> Iterator["Built"]:
    """Only the compiler knows whose module a file is, where a library and a program share a folder."""
    from .builds.single import compile_file

    if job.language == "Rust":
        from .builds import cargo

        if targets := cargo.targets_for(job):
            return (cargo.build_crate(job, target) for target in targets)
    return iter([compile_file(job, text)])


def _own_code(built: "Built", path: Path, read_compiled: ReadCompiled) -> Program | None:
    try:
        program = _in_source_terms(read_compiled(f"{path} (compiled)", built.assembly), path, built)
    except NoCodeError:
        return None
    return program if program.subjects or not built.is_part else None


def _in_source_terms(program: Program, path: Path, built: "Built") -> Program:
    """Nobody sees the assembly text, so its line numbers would mislead."""
    from .source_text import with_source_text

    sources: dict[SourceLine | None, SourceLine | None] = {each.source: each.source for each in program.statements}
    if built.folder:
        sources |= {
            each: SourceLine(os.path.normpath(os.path.join(built.folder, each.file)), each.line)
            for each in sources
            if each
        }
    files = {each.file for each in sources.values() if each}
    own = {file for file in files if os.path.realpath(system_path(file)) == os.path.realpath(path)}

    def renumbered(statement: Statement) -> Statement:
        source = sources[statement.source]
        return statement._replace(source=source, line=source.line if source and source.file in own else None)

    statements = list(map(renumbered, program.statements))
    parts = program.functions if built.is_part else ()
    return program._replace(
        file=str(path),
        statements=with_source_text(statements) if built.folder else statements,
        unreadable=[line._replace(line=None) for line in program.unreadable],
        is_compiled=True,
        subjects=[span for span in parts if any(each.line for each in statements[span.start : span.stop])],
    )


def _placed(remarks: Sequence[Remark], program: Program, folder: str | None) -> Iterator[Remark]:
    """Each under the file's name as the statements spell it, if any of them is on its line."""

    @functools.cache
    def real(file: str) -> str:
        return os.path.realpath(os.path.join(folder or "", system_path(file)))

    users: dict[tuple[str, int], set[tuple[str, SourceLine | None]]] = defaultdict(set)
    for statement in program.statements if remarks else ():
        if source := statement.library_source or statement.source:
            users[real(source.file), source.line].add((source.file, statement.source))
    for remark in remarks:
        found = users[real(remark.file), remark.line]
        for file in sorted({file for file, _ in found}):
            yield remark._replace(file=file, is_shared=len({credited for _, credited in found}) > 1)


def system_path(name: str) -> str:
    """A file name from a listing, as the system takes it. Under the C locale that is its bytes, escaped one by one."""
    try:
        os.fsencode(name)
    except UnicodeEncodeError:
        return os.fsdecode(name.encode(errors="replace"))
    return name
