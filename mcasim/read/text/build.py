"""From what a dialect has read to a program."""

from collections.abc import Container, Iterable, Mapping
from itertools import compress, count, filterfalse
from operator import attrgetter
from typing import NamedTuple

from ...base.errors import InputError, NoCodeError
from ...isa import DEFAULT, instruction_set
from ...isa.descriptor import Assembler, InstructionSet
from ...isa.instruction import PROGRAM_COUNTER, Flow, Instruction, Trait
from ...isa.spelling import Names
from ..program import Program, Span, Statement, Unreadable
from .columns import TextColumns
from .doubts import doubts, is_32_bit, name_macros
from .encoding import Key, assemble_spellings, encode_lines, spell_lines
from .labels import find_functions, find_targets, label_names
from .layout import Layout, lay_out
from .listing import Label, Line, Listing, Padding, RegionMark
from .nops import with_nops
from .rows import Row, Rows
from .syntax import ATT, isa_of, main_syntax

_SHOWN_CHARACTERS = 120


class _Wording(NamedTuple):
    """What decides how a listing's lines are assembled."""

    keys: Iterable[Key]
    isa: InstructionSet
    prefers_intel: bool
    names: Names
    constants: Mapping[str, str]


def _wording(listing: Listing, lines: list[Line]) -> _Wording:
    syntax = main_syntax((line.spelling for line in lines), listing.likely_isa)
    isa = instruction_set(listing.isa or isa_of(syntax) or listing.likely_isa or DEFAULT)
    keys = dict.fromkeys(map(attrgetter("spelling", "is_intel"), filterfalse(attrgetter("code"), lines)))
    defined = {item.name for item in listing.items if type(item) is Label} | listing.functions | listing.data_labels
    names = Names(defined, is_from_gcc=any(name.startswith((".LFB", ".LC0")) for name in defined))
    prefers_intel = syntax != ATT and (syntax is not None or not any("$" in text for text, _ in keys))
    return _Wording(keys, isa, prefers_intel, names, listing.constants)


def assemble_together(listings: Iterable[Listing]) -> None:
    """Asks the assembler once for the lines of them all, so that building each finds its own known."""
    texts: dict[tuple[str, bool], list[str]] = {}
    for listing in listings:
        wording = _wording(listing, [item for item in listing.items if type(item) is Line])
        for is_intel, spellings in spell_lines(*wording)[0].items():
            texts.setdefault((wording.isa.name, is_intel), []).extend(each.text for each in spellings.values())
    for (isa, is_intel), own in texts.items():
        assemble_spellings(own, instruction_set(isa), is_intel)


def build_program(listing: Listing) -> Program:
    lines = [item for item in listing.items if type(item) is Line]
    wording = _wording(listing, lines)
    encodings, isa, names = encode_lines(*wording), wording.isa, wording.names
    if listing.macro_advice:
        name_macros(encodings, listing, names.labels, isa)
    items = listing.items
    if listing.options.get("without_nops"):
        items = [item._replace(filler=None) if type(item) is Padding else item for item in items]
    rows = Rows(items, encodings, isa)
    if listing.is_32_bit or is_32_bit(lines):
        listing.warnings.append("this is 32-bit x86 code, but it is read as 64-bit code")
        named = "this is 32-bit x86 code, and mcasim reads x86-64; "
        rows.unreadable = [(each._replace(cause=named + each.cause), before) for each, before in rows.unreadable]
    if not rows.rows:
        for first, _ in rows.unreadable:
            raise InputError(f"{first.cause}: {first.text[:_SHOWN_CHARACTERS]}", line=first.line)
        raise NoCodeError("there are no instructions to analyse")
    targets = find_targets(rows, isa)
    functions = find_functions(rows, targets, listing.functions)
    starts = {function.start for function in functions}
    layout = lay_out(rows, targets, isa, starts, listing.address_alignment, names.is_from_gcc)
    columns = _columns(rows, layout, isa)
    statements = columns.statements()
    warnings = [*listing.warnings, *doubts(rows, statements)]
    if isa.layout.linker_aims_branches and (lost := sum(map(_is_unaimed, rows.rows, statements))):
        warnings.append(
            f"the listing lacks the targets of {lost:,} of its branches, so loops may be missing or cut short; give "
            "the object file or the linked program, or compile with -mno-relax"
        )
    marks = pair_marks(rows.marks, len(rows.rows), {each.position for each, _ in rows.unreadable}, warnings)
    program = Program(
        listing.file,
        isa.name,
        statements,
        label_names(rows, targets),
        functions,
        marks,
        warnings,
        _unreadable(rows, targets, functions),
    )
    if not layout.gaps:
        return program
    is_from_llvm = any(name.startswith((".LBB", "LBB")) for name in program.labels.values())
    assembler: Assembler = "gnu" if names.is_from_gcc else "clang" if is_from_llvm else "other"
    return with_nops(program, columns, rows, layout, targets, isa, assembler)


def _columns(rows: Rows, layout: Layout, isa: InstructionSet) -> TextColumns:
    decode, aim = isa.decoder.decode, isa.branches.aim
    lines, instructions, labels, symbols = map(list, zip(*rows.rows, strict=True))
    targets: list[int | None] = [None] * len(lines)
    is_dump = set(map(attrgetter("address", "code", "relocation"), lines)) != {(None, b"", None)}
    addresses = set(layout.addresses)
    local = {each.name: layout.addresses[at] for at, own in rows.labels.items() if at < len(lines) for each in own}
    for position in range(len(lines)) if is_dump else compress(count(), labels):
        line, instruction, address, target = lines[position], instructions[position], layout.addresses[position], None
        if labels[position]:
            code, target = layout.branches[position], layout.goals.get(position)
            instructions[position] = instruction = decode(aim(code, len(code) if target is None else target - address))[
                -1
            ]
        elif instruction.target is not None:
            if line.relocation and line.relocation.symbol.startswith(".L"):  # the linker may yet shorten the code
                target = local.get(line.relocation.symbol, address + instruction.target)
            elif line.relocation is None and address + instruction.target in addresses:
                target = address + instruction.target
        elif line.relocation or (not symbols[position] and (line.address is not None or line.code)):
            symbols[position] = (
                _relocated_symbol(line, instruction, address, layout.lengths[position], isa) or symbols[position]
            )
        if line.relocation and instruction.target is not None and instruction.flow is not Flow.BRANCH:
            symbols[position] = line.relocation.symbol
        if target is None or line.address is None or not _awaits_linker(isa, instruction, target - address):
            targets[position] = target
    return TextColumns(lines, instructions, layout.addresses, layout.lengths, targets, symbols, layout.alignments)


def _awaits_linker(isa: InstructionSet, instruction: Instruction, distance: int) -> bool:
    """A jump or call to itself, in an object file that was dumped without its relocations."""
    return distance == 0 and (instruction.flow != Flow.BRANCH or isa.layout.linker_aims_branches)


def _is_unaimed(row: Row, statement: Statement) -> bool:
    is_own = statement.instruction.target == 0 or row.label == hex(statement.address)
    is_local = (
        statement.instruction.flow is Flow.JUMP and row.line.relocation and row.line.relocation.symbol[:2] == ".L"
    )
    return bool(statement.instruction.flow is Flow.BRANCH or is_local) and statement.target is None and is_own


def _relocated_symbol(line: Line, instruction: Instruction, address: int, length: int, isa: InstructionSet) -> str:
    """What a disassembled operand refers to, where the linker has yet to fill it in."""
    parts = [*((each.base, each.displacement) for each in instruction.memory)]
    parts += [(each.base, each.constant) for each in instruction.linear]
    relative = [offset for base, offset in parts if base == PROGRAM_COUNTER] if isa.layout.counts_from_end else []
    if line.relocation is None:
        # Nothing says which global it is, and its offset of zero would make it overlap its neighbours'.
        return f"unknown at {address:#x}" if relative == [len(instruction.code)] else ""
    name, addend, place = line.relocation
    if relative:
        addend += 4 if place is None else address + length - place
    elif Trait.IMMEDIATE in instruction.traits and instruction.memory:
        is_last_field = isa.layout.counts_from_end and place == address + length - 4
        if is_last_field or all(each.displacement for each in instruction.memory):
            return ""  # it is in the value that is stored
    return f"{name}{addend:+}" if addend else name


def _unreadable(rows: Rows, targets: Mapping[int, int | None], functions: list[Span]) -> list[Unreadable]:
    """Says of each line whether it comes after the label or mark at its position."""
    if not rows.unreadable:
        return []
    names = {function.name for function in functions}
    names |= {rows.rows[position].label for position in targets if rows.rows[position].instruction.flow != Flow.CALL}
    boundaries = {*targets.values(), *(function.start for function in functions), *(place for place, _ in rows.marks)}
    boundaries.add(len(rows.rows))

    def is_boundary(item: Label | RegionMark) -> bool:
        return isinstance(item, RegionMark) or item.name in names or item.name.isdecimal()

    return [
        each._replace(labels_before=each.position not in boundaries or any(map(is_boundary, before)))
        for each, before in rows.unreadable
    ]


def pair_marks(
    marks: list[tuple[int, RegionMark]], end: int, unreadable: Container[int], warnings: list[str]
) -> list[Span]:
    """Regions in the order that they begin. `unreadable` holds the positions that have an unreadable line."""
    spans: list[tuple[Span, RegionMark]] = []
    open_spans: dict[str, int] = {}
    for position, mark in marks:
        if mark.begins and mark.name in open_spans:
            warnings.append(f"line {mark.number}: ignored a begin marker, since its region is already open")
        elif mark.begins:
            open_spans[mark.name] = len(spans)
            spans.append((Span(mark.name, position, end), mark))
        elif mark.name in open_spans or (open_spans and not mark.name):
            index = open_spans.pop(mark.name) if mark.name in open_spans else open_spans.popitem()[1]
            span, begin = spans[index]
            spans[index] = span._replace(stop=position), begin
        else:
            warnings.append(f"line {mark.number}: ignored an end marker that has no open region")
    kept = []
    for span, mark in spans:
        if span.start < span.stop or span.start in unreadable:
            kept.append(span)
        else:
            warnings.append(f"line {mark.number}: the marked region holds no instructions")
    if spans and not kept:
        _, first = spans[0]
        raise InputError("the marked region holds no instructions", line=first.number)
    return kept
