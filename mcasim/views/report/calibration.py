"""What a calibration found."""

from ...api.calibrating import Calibration
from ...model.choice import CPU_VARIABLE
from ..text import printable

_LISTED = 12


def calibration_text(found: Calibration, output: str) -> list[str]:
    place = f"; {found.processors}" if found.processors else ""
    reused = f", {found.reused_loops:,} of them in earlier runs" if found.reused_loops else ""
    lines = [f"Timed {found.loops:,} loops on {found.processor or 'this processor'}{reused}{place}.", ""]
    rows = [("Measured", found.start, "now")]
    rows += [
        (each.key, _shown(each.before), "the same" if each.after == each.before else _shown(each.after))
        for each in found.figures
    ]
    widths = [max(len(row[column]) for row in rows) for column in range(2)]
    lines += [f"{key:{widths[0]}}  {before:>{widths[1]}}  {after}" for key, before, after in rows]
    lines += found.notes
    lines += [
        "",
        f"{found.timed_forms:,} forms were timed. They give {found.changed_forms:,} forms other figures.",
    ]
    if found.unreached_forms:
        lines.append(f"{found.unreached_forms:,} more have no timing yet. The same command goes on with them.")
    if found.unsure:
        lines += ["", f"These keep the figures of {found.start}:"]
        lines += [f"  {each.what} ({each.why})" for each in found.unsure[:_LISTED]]
        if len(found.unsure) > _LISTED:
            lines.append(f"  and {len(found.unsure) - _LISTED:,} more, which the end of the file lists")
    lines += ["", _verdict(found), f"Wrote {output}, and its timings in {found.timings_file}."]
    lines.append(f"To use it, pass --cpu {output}, or set {CPU_VARIABLE} to its full path.")
    return list(map(printable, lines))


def _verdict(found: Calibration) -> str:
    if not found.score:
        return "None of the loops that check the model could be timed, so its error is unknown."
    loops, before, after = found.score
    errors = f"Mean error on {loops} compiled loops that it was not fitted to: {before:.1%} before, {after:.1%} after."
    return errors if after < before else f"{errors} {found.start} is as good for such loops."


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:g}" if isinstance(value, float) else str(value) or "-"
