"""Two runs: the verdict, then the functions and loops that moved, for a terminal or a pull request."""

from collections.abc import Iterator, Sequence

from ...analysis.diff.runs.reasons import Reason
from ...analysis.diff.runs.regression import Moved, MovedFunction, RunDiff
from ...analysis.diff.verdict import Finding
from ..diff.markdown import escaped
from ..labels import short_function
from ..report.registry import ViewOptions
from ..report.summary import model_text
from ..text import Style, counted, fitted, printable, table
from .text import CAUSE_LABELS, amount

_ROWS, _MARKDOWN_ROWS, _LOOPS, _REASONS = 8, 20, 2, 2
_LEAST_OF_CHANGE = 0.03  # what moved less than this share of the greatest is left to --all
_HEADER = ("of the run", "old", "new", "function or loop", "why")
_COUNTED = {
    "l1_misses": "L1 misses",
    "l2_misses": "L2 misses",
    "l3_misses": "misses to memory",
    "tlb_misses": "TLB misses",
}


def run_diff_text(diff: RunDiff, style: Style, *, shows_all: bool = False) -> list[str]:
    headline, *summary = map(printable, _summary(diff))
    lines = fitted([style.paint(headline, "bold"), *summary], style)
    listed, rest = _listed(diff, None if shows_all else _ROWS)
    if listed:
        rows = [
            _cells(each, "  loop " if is_loop else "", style, 200 if shows_all else style.width // 3)
            for each, is_loop in listed
        ]
        colours = {
            at: "red" if each.percent > 0 else "green" for at, (each, is_loop) in enumerate(listed) if not is_loop
        }
        lines += ["", *table(_HEADER, rows, ">>><<", style, optional=("old", "new"), colours=colours)]
    lines += [*fitted(rest, style), ""]
    lines += fitted((style.paint("warning: ", "yellow") + printable(each) for each in diff.warnings), style)
    return lines + _model(diff, style)


def run_diff_markdown(diff: RunDiff, failures: Sequence[Finding] = (), *, shows_all: bool = False) -> list[str]:
    """It fits a comment, unless all is asked for."""
    headline, *summary = map(escaped, _summary(diff))
    lines = [f"**{headline}**", "", *summary]
    lines += ["", f"**The gate fails:** {escaped(failure_text(failures))}."] if failures else []
    listed, rest = _listed(diff, None if shows_all else _MARKDOWN_ROWS)
    if listed:
        rows = (_cells(each, "↳ loop " if is_loop else "", Style(), 120) for each, is_loop in listed)
        heading, *body = (f"| {' | '.join(map(escaped, cells))} |" for cells in (_HEADER, *rows))
        lines += ["", heading, "|--:|--:|--:|---|---|", *body]
    notes = [*rest, *(f"Warning: {each}." for each in diff.warnings), *_model(diff, Style(width=1000))]
    return [*lines, "", *map(escaped, notes)]


def failure_text(failures: Sequence[Finding]) -> str:
    return "; ".join(each.reason for each in failures)


def _model(diff: RunDiff, style: Style) -> list[str]:
    return model_text(diff.new, ViewOptions(style=style), "programs")[:1]


def _summary(diff: RunDiff) -> Iterator[str]:
    total, old, new = diff.total, diff.old.run, diff.new.run
    subject = f"{new.function} in {new.program}" if new.function else new.program
    is_same = abs(total.percent) <= total.noise_percent
    verdict = f"no change beyond {total.noise_percent:.1f}%" if is_same else "slower" if total.percent > 0 else "faster"
    verdict = "not comparable" if diff.unfinished else verdict
    yield f"{subject}: {verdict}, {total.percent:+.1f}% cycles on {diff.new.cpu} ({_change(total.old, total.new)})"
    if diff.unfinished:
        yield f"{diff.unfinished.capitalize()}, so they may not have done the same work."
    if total.reasons and not is_same:
        yield f"Why: {_why(total.reasons)}."
    counts = ("instructions", "mispredictions", "l1_misses")
    changes = (f"{_COUNTED.get(name, name)} {_change(getattr(old, name), getattr(new, name))}" for name in counts)
    yield f"In all: {', '.join(changes)}."


def _listed(diff: RunDiff, most: int | None) -> tuple[list[tuple[Moved, bool]], list[str]]:
    """The rows, each flagged if it is a loop, and a line for the rest. Changes in the total's direction come first."""
    least = _LEAST_OF_CHANGE * max((abs(each.percent) for each in diff.functions), default=0) if most else 0
    least = max(least, diff.total.noise_percent / 2) if most else 0
    groups: list[list[Moved]] = []
    for function in (each for each in diff.functions if abs(each.percent) >= least):
        loops = [each for each in function.loops if abs(each.percent) >= max(least, abs(function.percent) / 5)]
        group = [function, *(loops[:_LOOPS] if most else function.loops)]
        if most and sum(map(len, groups)) + len(group) > most:
            break
        groups.append(group)
    rest = diff.functions[len(groups) :]
    groups.sort(key=lambda group: group[0].percent * diff.total.percent < 0)
    more = f"{counted(len(rest), 'other function')} moved by {sum(each.percent for each in rest):+.1f}% together"
    rows = [(each, at > 0) for group in groups for at, each in enumerate(group)]
    return rows, [f"{more}; --all lists them."] if rest and rows else []


def _cells(moved: Moved, prefix: str, style: Style, longest: int) -> tuple[str, ...]:
    name, why = short_function(moved.name), [_why(moved.reasons)]
    if isinstance(moved, MovedFunction):
        name += f" in {moved.binary}" if name.startswith("sub_") else ""
        why += [f"was {short_function(moved.old_name)}"] if moved.old_name and not name.startswith("sub_") else []
        callees = [*(("old", each) for each in moved.inlined), *(("new", each) for each in moved.outlined)]
        if len(callees) > 1:
            why += [f"includes {len(callees)} callees that one run lacks"]
        elif callees:
            why += [f"{callees[0][0]} includes {style.clip(short_function(callees[0][1]), longest, longest // 2)}"]
    why += [f"only in the {'new' if moved.new else 'old'} run"] if not (moved.old and moved.new) else []
    old, new = (amount(side.cycles) if side else "-" for side in (moved.old, moved.new))
    return (
        f"{moved.percent:+.1f}%",
        old,
        new,
        prefix + style.clip(name, longest, longest // 2),
        "; ".join(filter(None, why)),
    )


def _why(reasons: Sequence[Reason]) -> str:
    return "; ".join(map(_reason_text, reasons[:_REASONS]))


def _reason_text(reason: Reason) -> str:
    if reason.counted == "cycles":
        return f"{'more' if reason.cycles > 0 else 'less'} time {_stall(reason.kind)}"
    noun = _COUNTED.get(reason.counted, reason.counted)
    if (reason.new - reason.old) * reason.cycles <= 0 or amount(reason.old) == amount(reason.new):
        work = "more uops" if reason.cycles > 0 else "fewer uops"
        return work if noun == "instructions" else f"its {noun} cost {'more' if reason.cycles > 0 else 'less'}"
    return f"{'more' if reason.cycles > 0 else 'fewer'} {noun} ({_change(reason.old, reason.new)})"


def _stall(cause: str) -> str:
    return "waiting for stores" if cause == "forwarding" else CAUSE_LABELS[cause]


def _change(old: float, new: float) -> str:
    return " -> ".join(amount(each) if each >= 100 else f"{each:.3g}" for each in (old, new))
