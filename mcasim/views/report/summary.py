"""The default report: the figure, its cause, each instruction's cost, and what the figure assumes."""

from collections.abc import Mapping, Sequence

from ...analysis.results.instructions import InstructionReport
from ...analysis.results.paths import PathReport
from ...analysis.results.report import RegionReport, Report, is_little_code
from ...analysis.wording import ESTIMATED_MARK
from ...base.notices import progress
from ...model.accuracy import ONLY_CRYPTOGRAPHY, UNCHECKED, UNCHECKED_ON_PROGRAMS
from ..labels import (
    at_least,
    instruction_label,
    ports_label,
    region_label,
    short_function,
    source_label,
)
from ..text import Style, counted, filled_table, fitted, printable
from .clock import clock_text, time_text
from .conditions import outlook_text
from .elements import elements_text, per_element, role_text
from .left_out import left_out_text
from .once import function_figures, once_text, path_cells
from .overview import best_advice_text, main_loops, overview_text, versions_text
from .profile import profile_text, share_cell, share_text
from .registry import ViewOptions, view

_MOST_SOURCE_LINES = 6
_FUSED = "fused with the instruction before"
_LEGEND = "latency: cycles to the result; interval: cycles between independent copies; uops: the core's steps"
_MORE = "--function NAME or --loop LABEL shows one in full, --all every one{flags}."


def shows_one_screen(options: ViewOptions) -> bool:
    return not options.shows_all and set(options.views) <= {"advice"}


def report_text(
    report: Report, options: ViewOptions, unlisted: int = 0, made: Mapping[int, list[str]] | None = None
) -> list[str]:
    """`unlisted` main loops are not in the report. Left-out ones come last, so that they stay on the screen.

    `made` holds regions' texts that exist already, by the region's `id`.
    """
    style, loops = options.style, main_loops(report.regions)
    notes = [*fitted((style.paint(line, "dim") for line in profile_text(report)), style), *model_text(report, options)]
    if len(loops) == 1 and not (options.shows_all and loops[0].versions):
        full = region_text(loops[0].region, with_unasked_advice([loops[0].region], options), versions_text(loops[0]))
        lines = [*full, "", *notes]
    elif not shows_one_screen(options):
        shown = [each for loop in loops for each in (loop.region, *(loop.versions if options.shows_all else ()))]
        lines = [*overview_text(report, loops, options._replace(shows_all=True)), "", *notes]
        options, asked = with_unasked_advice(shown, options), options
        made = made if made and options == asked else {}
        for done, region in enumerate(shown):
            progress(short_function(region.function) or region.name, done / len(shown))
            lines += ["", *(made.get(id(region)) or region_text(region, options))]
    else:
        can_vary = loops[0].region._context.is_compiled and not options.views
        more = _MORE.format(flags="; --advice tries other builds" if can_vary else "")
        lines = overview_text(report, loops, options, unlisted)
        lines += ["", *best_advice_text(report, loops, options), "", *notes]
        guess = ["The order is a guess; --profile FILE gives the true one."] * (len(loops) > 3 and not report.profile)
        lines += fitted([*guess, more], style)
    left_out = [style.paint(line, "yellow") for line in left_out_text(report, None if options.shows_all else style)]
    return lines + (["", *fitted(left_out, style)] if left_out else [])


def with_unasked_advice(regions: Sequence[RegionReport], options: ViewOptions) -> ViewOptions:
    """Advice takes many simulations, so it comes unasked only for a little code, and then compiles nothing."""
    is_asked = bool({"advice", "bottleneck"} & set(options.views))
    if not (is_asked or is_little_code(regions)):
        return options
    return options._replace(views=tuple(dict.fromkeys(["advice", *options.views])), tries_flags=is_asked)


def model_text(report: Report, options: ViewOptions, timed: str = "code") -> list[str]:
    """One line, and another for a clock. --all gives the notes in full. The error is that on what was `timed`."""
    if options.shows_all:
        description = f", {report.cpu_description}" if report.cpu_description else ""
        lines = [f"Model: {report.cpu}{description}; {report.cpu_reason}", report.cpu_accuracy]
        lines += [f"Borrowed figures: {report.cpu_borrows}"] if report.cpu_borrows else []
    else:
        trust = {
            UNCHECKED: "never checked against whole loops",
            UNCHECKED_ON_PROGRAMS: "never checked against whole programs",
            ONLY_CRYPTOGRAPHY: "checked only on cryptographic code",
        }.get(report.cpu_accuracy, "calibrated")
        if report.cpu_error_percent is not None:
            trust = f"mean error {report.cpu_error_percent:.1f}% on timed {timed}"
        borrows = "; some figures are another core's" if report.cpu_borrows else ""
        lines = [f"Model: {report.cpu}, {report.cpu_reason}; {trust}{borrows}."]
    return fitted((options.style.paint(printable(line), "dim") for line in lines + clock_text(report)), options.style)


def region_text(region: RegionReport, options: ViewOptions, versions: Sequence[str] = ()) -> list[str]:
    style = options.style
    mark = style.paint(f"  {ESTIMATED_MARK}" if region.estimated else "", "yellow")
    finding = [
        style.paint(printable(f"{region_label(region)}: {figure_text(region)}"), "bold") + mark,
        *(versions or role_text(region)),
        *share_text(region),
        f"Bottleneck: {style.paint(region.bottleneck.label, 'cyan')}. {printable(region.bottleneck.summary)}",
        *map(printable, outlook_text(region) if "advice" in options.views else ()),
    ]
    assumed = [
        *map(printable, _circumstances(region)),
        *(style.paint("warning: ", "yellow") + printable(warning) for warning in region.warnings),
    ]
    return [
        *fitted(finding, style),
        "",
        *_instructions(region.instructions, path_cells(region), style),
        *_source(region.instructions, style),
        "",
        *fitted(assumed, style),
        *views_text(region, options),
    ]


def figure_text(region: RegionReport) -> str:
    if region._context.is_function:
        return function_figures(region)
    qualifier = at_least(region) or ("" if region.exact else "about ")
    return f"{qualifier}{region.cycles_per_iteration:.2f} cycles per iteration{per_element(region)}"


def views_text(region: RegionReport, options: ViewOptions) -> list[str]:
    """The chosen views that have something to say, each after an empty line."""
    lines = []
    for key in options.views:
        section = view(key)(region, options)
        is_picture = key == "timeline"  # a broken row would be unreadable
        lines += ["", *(section if is_picture else fitted(section, options.style))] if section else []
    return lines


def _instructions(instructions: Sequence[InstructionReport], on_path: Mapping[int, str], style: Style) -> list[str]:
    shows_lines = any(each.line not in (None, each.source_line) for each in instructions)
    rows = [
        (
            str(each.line or "") if shows_lines else "",
            source_label(each),
            share_cell(each.profile_share),
            str(each.uops),
            f"{each.latency:g}",
            on_path.get(position, ""),
            f"{each.reciprocal_throughput:.2f}",
            "(fused)" if each.note == _FUSED else ports_label(each.ports) or "-",
            instruction_label(each) + (f"  ({each.note})" if each.note not in ("", _FUSED) else ""),
        )
        for position, each in enumerate(instructions)
    ]
    header = ("line", "source", "samples", "uops", "latency", "path", "interval", "ports", "instruction")
    colours = {position: "yellow" for position, each in enumerate(instructions) if each.estimated}
    lines = filled_table(header, rows, "><>>>>><<", style, optional=("ports", "uops", "source"), colours=colours)
    return [*lines, *fitted([style.paint(_LEGEND, "dim")], style, 0)]


def _source(instructions: Sequence[InstructionReport], style: Style) -> list[str]:
    known = [each for each in instructions if each.source_text.strip()]
    known.sort(key=lambda each: (each.source_file or "", each.source_line or 0))
    quoted = list(dict.fromkeys(f"{source_label(each)} | {each.source_text.strip()}" for each in known))
    if len(quoted) > _MOST_SOURCE_LINES + 1:
        quoted[_MOST_SOURCE_LINES:] = [f"and {len(quoted) - _MOST_SOURCE_LINES} more source lines"]
    return ["", *(style.clip(printable(line)) for line in quoted)] if quoted else []


def _circumstances(region: RegionReport) -> list[str]:
    """How the region was run, and what had to be assumed for that."""
    lines = [
        *once_text(region),
        f"{region.ipc:.2f} instructions per cycle; "
        f"{counted(region.total_cycles, 'cycle')} for {counted(region.iterations, 'iteration')}.",
        *region.conditions,
        *elements_text(region),
        *time_text(region),
        _feeding(region),
    ]
    if region.path:
        lines.append(_paths(region.path, is_mixed=bool(region._context.options.taken)))
    if region.note:
        lines.append(region.note.rstrip(".") + ".")
    if not region.exact and not region._is_written_out:
        lines.append("The pipeline did not settle into a repeating pattern, so the figure is the mean of a long run.")
    return lines


def _feeding(region: RegionReport) -> str:
    how = "Runs as a loop" if region.mode == "loop" else "Runs as copies back to back"
    if region._context.is_function:
        how = "Runs as one call after another"
    if region.front_end == "ideal":
        return f"{how}; this model's front end is ideal."
    starts = "assumed to start" if region.alignment_assumed else "starting"
    return f"{how}, fed by the {region.front_end}, {starts} {counted(region.alignment, 'byte')} into a 64-byte line."


def _paths(path: PathReport, is_mixed: bool) -> str:
    """Path 1 is only a guess at the likeliest, so it is not called that under `--taken`."""
    likeliest = ", the likeliest" if path.number == 1 and not is_mixed else ""
    which = f"Path {path.number} of {path.total:,}{likeliest}: {path.description}."
    others = [each.cycles_per_iteration for each in path.paths if each.number != path.number]
    if not others:
        return which
    span = " to ".join(dict.fromkeys(f"{cycles:.2f}" for cycles in (min(others), max(others))))
    if len(path.paths) < path.total:
        subject = f"Of the others, the {len(others)} likeliest take"
    else:
        subject = "The other takes" if len(others) == 1 else "The others take"
    return f"{which} {subject} {span} cycles (--path N chooses)."
