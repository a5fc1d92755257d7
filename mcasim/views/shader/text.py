"""Shader programs, and what grew between two listings, as text."""

from collections.abc import Iterable, Sequence

from ...shader.growth import ShaderComparison, UsageChange
from ...shader.opcodes import KINDS
from ...shader.usage import ArrayCopy, ArrayUse, RegisterUsage
from ..text import Style, counted, filled_table, printable, table

CAVEAT = "This is a static report with no GPU timing; the driver's compiler has the last word on real registers."
_EXPLANATION = (
    "The usual cause of such a copy is an array passed to a function as `inout` or `out`: HLSL passes by value, so",
    "the compiler gives the function an array of its own, and copies the elements in before the call and out after.",
    "Remedies: make it a `static` global array that both sides use, turn the function into a macro, or inline it.",
)
_LISTED_RANGES = 6


def programs_text(programs: Sequence[RegisterUsage], style: Style) -> list[str]:
    lines = [line for program in programs for line in (*_program(program, style), "")]
    return [*lines, *_closing(programs)]


def comparison_text(comparison: ShaderComparison, style: Style) -> list[str]:
    lines = [line for change in comparison.changes for line in (*_change(change, style), "")]
    for side, programs in (("new", comparison.added), ("old", comparison.removed)):
        for program in programs:
            lines += [
                f"Only in the {side} file: {program_label(program)}, {program.bytes_per_thread:,} bytes per thread",
                "",
            ]
    return [*lines, *_closing([change.new for change in comparison.changes])]


def program_label(program: RegisterUsage) -> str:
    name = f" {program.name}" if program.name else ""
    return printable(f"{program.profile or 'excerpt'}{name} (line {program.line})")


def _closing(programs: Iterable[RegisterUsage]) -> list[str]:
    return [*_EXPLANATION, "", CAVEAT] if any(program.copies for program in programs) else [CAVEAT]


def _program(program: RegisterUsage, style: Style) -> list[str]:
    lines = [style.paint(f"{program_label(program)}: {program.bytes_per_thread:,} bytes per thread", "bold")]
    live = ""
    if (peak := program.peak) and peak.temps:
        live = (
            f", {peak.temps} live at the peak (line {peak.line}); at most {counted(peak.components, 'live component')}"
        )
    lines.append(f"Temporaries: {program.temps} declared{live}")
    if program.thread_group:
        group = " x ".join(map(str, program.thread_group))
        lines.append(f"Thread group of {group}: {program.bytes_per_group:,} bytes of registers and arrays")
    if program.thread_group or program.shared_bytes:
        lines.append(f"Shared memory: {program.shared_bytes:,} bytes")
    if program.arrays:
        header = ("array", "bytes", "indexed", "reads", "writes", "components used", "")
        lines += ["", *filled_table(header, list(map(_array_row, program.arrays)), "<><>><<", style)]
    if program.copies:
        lines += ["", *(style.paint(_copy(copy), "yellow") for copy in program.copies)]
    if program.peak:
        lines += ["", *_mix_table(program, style)]
    return lines


def _array_label(array: ArrayUse) -> str:
    name, separator, phase = array.name.partition(" ")
    return f"{name}[{array.length}]{separator}{phase}"


def _array_row(array: ArrayUse) -> tuple[str, ...]:
    if array.dynamic is None:
        return (_array_label(array), f"{array.size:,}", "unknown", "", "", "", "")
    indexed = "dynamically" if array.dynamic else "by constants"
    copy = f"a copy of {array.copy_of}" if array.copy_of else ""
    return (
        _array_label(array),
        f"{array.size:,}",
        indexed,
        str(array.reads),
        str(array.writes),
        array.components_used,
        copy,
    )


def _copy(copy: ArrayCopy) -> str:
    title = "Copied" if copy.direction == "one way" else f"Copied {copy.direction}"
    how = "in a loop" if copy.elements is None else f"{copy.elements} elements one by one"
    return f"{title}: {copy.source} to {copy.destination}, {how}, at {_line_ranges(copy.lines)}"


def _line_ranges(lines: Sequence[int]) -> str:
    ranges: list[list[int]] = []
    for line in lines:
        if ranges and line == ranges[-1][1] + 1:
            ranges[-1][1] = line
        else:
            ranges.append([line, line])
    shown = [str(first) if first == last else f"{first}-{last}" for first, last in ranges]
    if len(shown) > _LISTED_RANGES:
        shown[_LISTED_RANGES - 1 : -1] = ["..."]
    return f"line{'s' if len(lines) > 1 else ''} {', '.join(shown)}"


def _mix_table(program: RegisterUsage, style: Style) -> list[str]:
    mixes = [("whole program", program.mix)]
    mixes += [
        (f"{'  ' * loop.depth}loop, lines {loop.first_line}-{loop.last_line}", loop.mix) for loop in program.loops
    ]
    rows = [(name, str(sum(mix.values())), *(str(mix[kind] or "") for kind in KINDS)) for name, mix in mixes]
    lines = filled_table(("instructions", "all", *KINDS), rows, "<" + ">" * (len(KINDS) + 1), style)
    is_nested = any(loop.depth > 1 for loop in program.loops)
    return lines + (["A loop's row leaves out its inner loops."] if is_nested else [])


def _change(change: UsageChange, style: Style) -> list[str]:
    old, new = change.old, change.new
    percent = f" ({change.growth_percent:+.0f}%)" if old.bytes_per_thread else ""
    title = f"{program_label(new)}: {old.bytes_per_thread:,} -> {new.bytes_per_thread:,} bytes per thread{percent}"
    rows = [
        (name, f"{before:,}", f"{after:,}", f"{after - before:+,}" if after != before else "")
        for (name, before), after in zip(_figures(old).items(), _figures(new).values(), strict=True)
        if before is not None and after is not None and (before or after)
    ]
    lines = [style.paint(title, "bold"), *table(("", "old", "new", "change"), rows, "<>>>", style)]
    for array in change.added:
        twin = next((kept for _, kept in change.matched if kept.length == array.length), None)
        remark = f", a copy of {array.copy_of}" if array.copy_of else f", as long as {twin.name}" if twin else ""
        lines.append(style.paint(f"New array: {_array_label(array)}, {array.size:,} bytes{remark}", "yellow"))
    lines += [f"Gone: {_array_label(array)}, {array.size:,} bytes" for array in change.removed]
    for before, after in change.matched:
        if (before.name, before.size) != (after.name, after.size):
            verb = "Renumbered" if before.size == after.size else "Resized"
            lines.append(f"{verb}: {_array_label(before)} is now {_array_label(after)}")
    return lines + [_copy(copy) for copy in new.copies]


def _figures(program: RegisterUsage) -> dict[str, int | None]:
    return {
        "temporaries declared": program.temps,
        "temporaries live": program.peak.temps if program.peak else None,
        "arrays": len(program.arrays),
        "bytes in arrays": sum(array.size for array in program.arrays),
        "bytes per thread group": program.bytes_per_group,
        "bytes of shared memory": program.shared_bytes,
        "instructions": sum(program.mix.values()) if program.peak else None,
    }
