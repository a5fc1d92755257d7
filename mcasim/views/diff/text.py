"""A diff as text, and the sentences that Markdown and notebooks share."""

from collections.abc import Sequence

from ...analysis.diff.builds import (
    Diff,
    LoopDiff,
    Unjudged,
    case_figures,
    case_label,
    change_label,
    deciding_cases,
    is_lesser_version,
    is_unchanged,
    unit_label,
)
from ...analysis.diff.verdict import Case
from ...analysis.results.report import LeftOut, RegionReport, simulation_of
from ...analysis.wording import cycles_label
from ..labels import at_least, instruction_label, region_label
from ..report.clock import clock_text, nanoseconds_label
from ..report.conditions import doubts_text, given_text
from ..report.elements import role_label
from ..report.left_out import summary
from ..text import Style, counted, printable, table

SIGNS = {"same": " ", "changed": "~", "added": "+", "removed": "-"}
SUMMARY_HEADER = ("loop", "old", "new", "cycles per", "change", "bottleneck")
_COLOURS = {"same": "dim", "changed": "yellow", "added": "green", "removed": "red"}
_CONTEXT_ROWS = 3
_MOST_UNJUDGED = 20
_NOTABLE_PERCENT = 5


def pair_label(pair: LoopDiff) -> str:
    old, new = pair.old, pair.new
    if old.function != new.function:
        return f"{region_label(old)} -> {version_label(new)}"
    return version_label(new) if old.name == new.name else f"{old.name} -> {version_label(new)}"


def version_label(region: RegionReport) -> str:
    return f"{region_label(region)} ({role_label(region)})" if is_lesser_version(region) else region_label(region)


def explained(diff: Diff) -> list[LoopDiff]:
    """The pairs that get more than their row."""
    return [pair for pair in diff.pairs if not (is_unchanged(pair) or is_lesser_version(pair.new))]


def summary_rows(diff: Diff) -> list[tuple[str, ...]]:
    rows: list[tuple[str, ...]] = []
    for pair in diff.pairs:
        kinds = " -> ".join(dict.fromkeys([pair.old.bottleneck.kind, pair.new.bottleneck.kind]))
        sides = ((pair.old, pair.old_cycles), (pair.new, pair.new_cycles))
        figures = (*(at_least(region) + cycles_label(cycles) for region, cycles in sides), unit_label(pair))
        rows.append((pair_label(pair), *figures, change_label(pair) + _moved(pair), kinds))
    fused = {id(each): pair for pair in diff.pairs for each in (*pair.old_fused, *pair.new_fused)}
    for side, regions in (("old", diff.only_old), ("new", diff.only_new)):
        for region in regions:
            cycles = at_least(region) + cycles_label(region.cycles_per_element or region.cycles_per_iteration)
            both = (cycles, "") if side == "old" else ("", cycles)
            unit = "element" if region.cycles_per_element else "iteration"
            change = f"only in the {side}"
            if id(region) in fused:
                change = f"counted with {getattr(fused[id(region)], side).name}"
            rows.append((version_label(region), *both, unit, change, region.bottleneck.kind))
    return rows


def address_remark(pair: LoopDiff) -> str:
    """Why the verdict's figures are not those of the loops as they stand; empty if they are."""
    if not _is_moved(pair):
        return ""
    return (
        "Each loop is judged at its best address, since any edit moves code about. "
        f"Where they stand now: {case_figures(_in_place(pair))}."
    )


def _in_place(pair: LoopDiff) -> Case:
    old, new = pair.old.cycles_per_iteration / pair.old_work, pair.new.cycles_per_iteration / pair.new_work
    return Case(condition="at their own addresses", old=old, new=new)


def _is_moved(pair: LoopDiff) -> bool:
    """Whether the addresses make a difference that the verdict leaves out."""
    is_whole = pair.unit is not None and not (pair.old_fused or pair.new_fused or pair.old_trips or pair.new_trips)
    is_whole &= pair.new.mode == "loop" and not (pair.old.at_least or pair.new.at_least)
    is_whole &= pair.old_work == pair.new_work or not simulation_of(pair.new).options.trips
    return is_whole and abs(_in_place(pair).percent - pair.cases[0].percent) > _NOTABLE_PERCENT


def _moved(pair: LoopDiff) -> str:
    return f" (but {case_label(_in_place(pair))} at its new address)" if is_unchanged(pair) and _is_moved(pair) else ""


def unjudged_lines(unjudged: Sequence[Unjudged]) -> list[str]:
    lines = [printable(f"{region_label(each)}: {each.reason}") for each in unjudged[:_MOST_UNJUDGED]]
    return lines + ([f"and {len(unjudged) - len(lines):,} more"] if len(unjudged) > len(lines) else [])


def details(pair: LoopDiff) -> list[str]:
    """What there is to say about a pair, apart from the verdict and the instructions."""
    old, new = pair.old, pair.new
    if old.bottleneck == new.bottleneck:
        lines = [f"Bottleneck, as before: {new.bottleneck.summary}"]
    else:
        lines = [f"Bottleneck before: {old.bottleneck.summary}", f"Bottleneck after: {new.bottleneck.summary}"]
    shown = deciding_cases(pair) if pair.verdict == "depends" else pair.cases[:1]
    for case in [*(each for each in pair.cases if each not in shown), *([_in_place(pair)] if _is_moved(pair) else [])]:
        lines.append(f"{case.condition[0].upper()}{case.condition[1:]}: {case_figures(case)}.")
    before, after = old.registers, new.registers
    counts = [
        (f"live {kind}", count, getattr(after.peak_live, kind)) for kind, count in before.peak_live._asdict().items()
    ]
    counts += [("spills", before.spills, after.spills), ("reloads", before.reloads, after.reloads)]
    if changes := [f"{name} {was} -> {now}" for name, was, now in counts if was != now]:
        lines.append(f"Registers: {', '.join(changes)}.")
    if all(row.kind == "same" for row in pair.rows):
        lines.append(
            "The instructions are the same; their order or addresses, another path or the code around them differ."
        )
    else:
        edits = f"{len(pair.added)} added, {len(pair.removed)} removed, {len(pair.changed)} changed"
        lines.append(f"Instructions: {len(old.instructions)} -> {len(new.instructions)}; {edits}.")
    for side, region in (("old", old), ("new", new)):
        if region.path:
            lines.append(f"The {side} loop follows path {region.path.number} of {region.path.total:,}.")
    for warning in dict.fromkeys(old.warnings + new.warnings):
        if warning in old.warnings and warning in new.warnings:
            lines.append(f"warning: {warning}")
        else:
            lines.append(f"warning: {'old' if warning in old.warnings else 'new'}: {warning}")
    return lines


def shown_rows(pair: LoopDiff) -> list[tuple[str, str, str]]:
    """Kind, old text and new text, with long unchanged runs cut down to a count."""
    edited = (index for index, row in enumerate(pair.rows) if row.kind != "same")
    near = {other for index in edited for other in range(index - _CONTEXT_ROWS, index + _CONTEXT_ROWS + 1)}
    rows: list[tuple[str, str, str]] = []
    hidden = 0
    for index, (kind, old, new) in enumerate(pair.rows if near else ()):
        if index in near:
            before = "" if old is None else instruction_label(pair.old.instructions[old])
            rows.append((kind, before, "" if new is None else instruction_label(pair.new.instructions[new])))
            continue
        hidden += 1
        if index + 1 in near or index + 1 == len(pair.rows):
            rows.append(("same", f"({counted(hidden, 'unchanged instruction')})", ""))
            hidden = 0
    return rows


def left_out_lines(diff: Diff) -> list[str]:
    """Each pair once: by its new loop, if that is left out."""
    regions = []
    for pair in diff.left_out:
        if isinstance(pair.new, LeftOut):
            regions.append((diff.new.file, pair.new))
        elif isinstance(pair.old, LeftOut):
            regions.append((diff.old.file, pair.old))
    return summary(regions)


def model_line(diff: Diff) -> str:
    report = diff.new
    conditions = [given_text(report), *doubts_text(report)]
    parts = (f"Model: {report.cpu} ({report.cpu_reason})", report.cpu_borrows, *conditions)
    return ". ".join(part[0].upper() + part[1:].rstrip(".") for part in parts if part)


def time_lines(diff: Diff) -> list[str]:
    """With a clock, the summary's figures as time."""
    ghz = diff.new.clock_ghz
    if not ghz:
        return []
    lines = clock_text(diff.new)
    for pair in diff.pairs:
        old, new = (nanoseconds_label(cycles / ghz) for cycles in (pair.old_cycles, pair.new_cycles))
        lines.append(f"  {pair_label(pair)}: {old} -> {new} ns per {unit_label(pair)}")
    return list(map(printable, lines))


def diff_text(diff: Diff, style: Style) -> list[str]:
    lines = [printable(model_line(diff)), "", *table(SUMMARY_HEADER, summary_rows(diff), "<>><<<", style)]
    if times := time_lines(diff):
        lines += ["", *times]
    for pair in explained(diff):
        lines += ["", style.paint(printable(f"{pair_label(pair)}: {pair.summary}"), "bold")]
        lines += map(printable, details(pair))
        if rows := shown_rows(pair):
            heading, *body = table(("", "old", "new"), [(SIGNS[kind], *texts) for kind, *texts in rows], "<<<", style)
            colours = [_COLOURS[kind] for kind, _, _ in rows]
            lines += ["", heading, *map(style.paint, body, colours)]
    if left_out := left_out_lines(diff):
        lines += ["", *(style.paint(line, "yellow") for line in left_out)]
    return lines
