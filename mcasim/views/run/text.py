"""A run on one screen: its cycles, where they went, its hottest functions and loops, and what is not counted."""

import signal
from collections import Counter
from collections.abc import Mapping, Sequence

from ...analysis.limits.naming import KIND_LABELS
from ...analysis.results.run import HotLoop, Run, RunReport, Tallies
from ..labels import instruction_label, main_source_label, region_label, short_function, source_label
from ..report.registry import ViewOptions
from ..report.summary import model_text, views_text
from ..text import Style, counted, filled_table, fitted, printable
from .advice import all_advice, first_advice, what_if_text

_FUNCTIONS, _LOOPS, _CAUSES = 6, 5, 6
_LEAST_SHARE = 0.01
_HINT = "--advice says how, --bottleneck what limits the core, --timeline shows a loop as it ran."
CAUSE_LABELS = {
    "work": "instructions, at the core's full width",
    "latency": "waiting for earlier results",
    "ports": "waiting for a busy unit",
    "front-end": "fetching and decoding instructions",
    "branches": "mispredicted branches",
    "forwarding": "loads that wait for a store",
    "l2": "waiting for data from L2",
    "l3": "waiting for data from L3",
    "memory": "waiting for data from memory",
    "tlb": "translating addresses (TLB misses)",
    "bandwidth": "the bandwidth of caches and memory",
    "code": "waiting for code that is not cached",
    "stores": "stores that wait for their lines",
}


def run_text(report: RunReport, options: ViewOptions) -> list[str]:
    """The views are those of the hottest loop, or with --all of each."""
    run, style = report.run, options.style
    lines = [*headline(report, style), "", *_causes(run, options), "", *_functions(run, options)]
    lines += ["", *_loops(report.regions, options)] if report.regions else []
    advice = all_advice(run, style) if "advice" in options.views else first_advice(run, style)
    for section in (advice, what_if_text(run, style) if "bottleneck" in options.views else []):
        lines += ["", *section] if section else []
    lines += ["", *fitted((style.paint("warning: ", "yellow") + printable(each) for each in run.warnings), style)]
    lines += fitted([style.paint(printable(" ".join(run.not_counted)), "dim")], style, 0)
    lines += model_text(report, options, "programs")
    if not (options.shows_all or options.views):
        return lines + fitted([_HINT], style)
    if options.views == ("advice",) and not options.shows_all:
        return lines
    for loop in report.regions if options.shows_all else report.regions[:1]:
        lines += ["", *loop_text(loop, options)]
    return lines


def amount(count: float) -> str:
    """To three significant digits."""
    for unit, size in (("G", 1e9), ("M", 1e6), ("k", 1e3)):
        if count >= 0.9995 * size:
            return f"{count / size:,.{0 if count >= 99.95 * size else 1 if count >= 9.995 * size else 2}f}{unit}"
    return f"{count:.0f}"


def duration(seconds: float) -> str:
    unit, size = next((each for each in (("s", 1), ("ms", 1e-3), ("us", 1e-6)) if seconds >= each[1]), ("ns", 1e-9))
    return f"{seconds / size:.3g} {unit}" if seconds < 999.5 * size else f"{seconds / size:,.0f} {unit}"


def headline(report: RunReport, style: Style) -> list[str]:
    run = report.run
    subject = f"{run.function} in {run.program}" if run.function else run.program
    time = f", {duration(run.seconds)} at {report.clock_ghz:g} GHz" if run.seconds is not None else ""
    parts = f" in {counted(run.threads, 'thread')}" if run.threads > 1 else ""
    parts += f" of {run.processes:,} processes" if run.processes > 1 else ""
    sampled = f"sampled, within {100 * run.sampling_error:.2g}% of --exact" if run.sampling_error else "all simulated"
    lines = [
        style.paint(printable(f"{subject}: {amount(run.cycles)} cycles on {report.cpu}{time}"), "bold"),
        f"{amount(run.instructions)} instructions{parts}, {run.instructions / run.cycles:.2f} per cycle; {sampled}.",
    ]
    if run.interrupted or run.status:
        lines.append(style.paint(_ending(run), "yellow"))
    return fitted(lines, style)


def _ending(run: Run) -> str:
    if run.interrupted:
        return "The run was interrupted; this is the part so far."
    if run.status > 0:
        return f"The program exited with status {run.status}."
    name = next((each.name for each in signal.Signals if each == -run.status), f"signal {-run.status}")
    return f"The program was ended by {name}; this is the part until then."


def _causes(run: Run, options: ViewOptions) -> list[str]:
    ranked = [(name, cycles / run.cycles) for name, cycles in Counter(run.causes).most_common() if cycles]
    shown = ranked if options.shows_all else [each for each in ranked[:_CAUSES] if each[1] >= _LEAST_SHARE]
    rows = [(f"{share:.0%}", options.style.bar(share), CAUSE_LABELS[name]) for name, share in shown]
    return filled_table(("cycles", "", "went to"), rows, "><<", options.style, clips=True)


def _events(tallies: Tallies) -> tuple[str, ...]:
    counts = tallies.mispredictions, tallies.l1_misses, tallies.l3_misses
    return tuple(amount(count) if count else "-" for count in counts)


_EVENTS = ("mispredicts", "L1 misses", "to memory")


def _functions(run: Run, options: ViewOptions) -> list[str]:
    least = 0.001 if options.shows_all else _LEAST_SHARE
    hot = [each for each in run.functions if each.cycles >= least * run.cycles] or list(run.functions[:1])
    rows = [
        (
            f"{each.cycles / run.cycles:.0%}",
            f"{each.instructions / max(each.cycles, 1):.2f}",
            *_events(each),
            KIND_LABELS[each.bottleneck],
            short_function(each.name),
            "" if each.binary in (run.program, each.name) else each.binary,
        )
        for each in (hot if options.shows_all else hot[:_FUNCTIONS])
    ]
    header = ("cycles", "IPC", *_EVENTS, "bottleneck", "function", "in")
    return filled_table(header, rows, ">>>>><<<", options.style, optional=("to memory", "in", "IPC"), clips=True)


def _loops(loops: Sequence[HotLoop], options: ViewOptions) -> list[str]:
    rows = [
        (
            f"{each.profile_share or 0:.0%}",
            f"{each.cycles_per_iteration:,.2f}",
            f"{each.observed.trips:,.{1 if each.observed.trips < 100 else 0}f}",
            *_events(each.observed),
            KIND_LABELS[each.bottleneck.kind],
            f"{short_function(each.function)} {main_source_label(each) or each.name}",
        )
        for each in (loops if options.shows_all else loops[:_LOOPS])
    ]
    header = ("cycles", "per trip", "trips", *_EVENTS, "bottleneck", "loop")
    return filled_table(header, rows, ">>>>>><<", options.style, optional=("to memory",), clips=True)


def loop_text(loop: HotLoop, options: ViewOptions) -> list[str]:
    style, observed = options.style, loop.observed
    title = f"{region_label(loop)}: {loop.cycles_per_iteration:.2f} cycles per iteration"
    finding = [
        style.paint(printable(title), "bold") + f", {loop.profile_share or 0:.0%} of the run",
        f"Bottleneck: {style.paint(loop.bottleneck.label, 'cyan')}. {printable(loop.bottleneck.summary)}",
        f"Entered {counted(observed.entries, 'time')}, for {observed.trips:,.4g} iterations on average. "
        f"Its cycles: {_main_causes(observed.causes)}.",
        *([f"{loop.note}."] if loop.note else []),
    ]
    own = [each.profile_share / (loop.profile_share or 1) for each in loop.instructions]
    rows = [
        (f"{share:.0%}" if share >= 0.005 else "-", f"{each.address:x}", source_label(each), instruction_label(each))
        for each, share in zip(loop.instructions, own, strict=True)
    ]
    listing = filled_table(("cycles", "address", "source", "its likeliest path"), rows, ">><<", style, clips=True)
    return [*fitted(finding, style), "", *listing, *views_text(loop, options)]


def _main_causes(causes: Mapping[str, int]) -> str:
    total = max(sum(causes.values()), 1)
    main = ((name, cycles / total) for name, cycles in Counter(causes).most_common(3))
    return "; ".join(f"{share:.0%} {CAUSE_LABELS[name]}" for name, share in main if share >= 0.05)
