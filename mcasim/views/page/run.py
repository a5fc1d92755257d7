"""The page of a recording: a flame graph, and the listings that it leads to."""

from collections.abc import Mapping
from typing import Any

from ...analysis.limits.naming import KIND_LABELS
from ...analysis.results.run import FunctionReport, Run
from ...analysis.results.run_advice import RunAdvice
from ...analysis.results.run_code import EVENTS, ExecutedInstruction, FunctionListing, RunCode
from ..labels import short_function
from ..report.registry import ViewOptions
from ..report.summary import model_text
from ..run.text import CAUSE_LABELS, headline
from ..text import Style
from .document import RUN_PAGE, packed
from .folders import FolderRemover
from .sources import short_names

_UNWRAPPED = Style(width=10_000)
_CAUSE_NUMBERS = {cause: number for number, cause in enumerate(CAUSE_LABELS)}
_EVENT_NUMBERS = {event: number for number, event in enumerate(EVENTS)}


def run_page(code: RunCode, title: str, identity: str) -> bytes:
    """Each listing is a part of its own, so that the browser parses only those that are shown."""
    report, run = code.report, code.report.run
    instructions = [each for listing in code.listings for each in listing.instructions]
    files = short_names({each.source.file for each in instructions if each.source})
    descriptions = {text: number for number, text in enumerate(dict.fromkeys(e.description for e in instructions))}
    words = {
        "headline": headline(report, _UNWRAPPED),
        "advice": [_advice(each, run) for each in run.advice],
        "warnings": run.warnings,
        "notes": [*run.not_counted, *model_text(report, ViewOptions(style=_UNWRAPPED), "programs")],
    }
    whole = {
        "identity": identity,
        **FolderRemover(files)(words),
        "program": run.program,
        "causes": [{"name": name, "label": label, "cycles": run.causes[name]} for name, label in CAUSE_LABELS.items()],
        "cycles": run.cycles,
        "functions": list(map(_function, run.functions, code.with_callees)),
        "frames": [[each.parent, each.function, _causes(each.own), _causes(each.total)] for each in code.frames],
        "descriptions": list(descriptions),
    }
    listings = {f"listing/{at}": _listing(each, files, descriptions) for at, each in enumerate(code.listings)}
    return packed(RUN_PAGE, title, {"run": whole, **listings})


def _advice(advice: RunAdvice, run: Run) -> dict[str, Any]:
    place = advice.function, advice.binary
    return {
        "title": advice.title,
        "text": advice.text,
        "share": advice.share_saved,
        "atBest": advice.at_best,
        "function": next((at for at, each in enumerate(run.functions) if (each.name, each.binary) == place), None),
        "addresses": [each.address for each in advice.instructions] or ([int(advice.loop, 16)] if advice.loop else []),
    }


def _causes(cycles: Mapping[str, int]) -> list[int]:
    return _pairs(cycles, _CAUSE_NUMBERS)


def _pairs(counts: Mapping[str, int], numbers: Mapping[str, int]) -> list[int]:
    """A flat list of index and count pairs, without the many zero counts."""
    return [word for name, count in counts.items() if count for word in (numbers[name], count)]


def _function(function: FunctionReport, with_callees: Mapping[str, int]) -> dict[str, Any]:
    short = short_function(function.name)
    return {
        "name": function.name,
        **({"shortName": short} if short != function.name else {}),
        "binary": function.binary,
        "kind": KIND_LABELS[function.bottleneck],
        "instructions": function.instructions,
        "own": _causes(function.causes),
        "total": _causes(with_callees),
        "events": [getattr(function, event) for event in EVENTS],
    }


def _listing(listing: FunctionListing, files: Mapping[str, str], descriptions: Mapping[Any, int]) -> dict[str, Any]:
    lines = sorted({each.source for each in listing.instructions if each.source})
    line_numbers = {line: number for number, line in enumerate(lines)}

    def row(each: ExecutedInstruction) -> list[Any]:
        """As run/model.js reads it."""
        rare = {"line": line_numbers[each.source]} if each.source else {}
        rest = {"events": _pairs(each.events, _EVENT_NUMBERS), "stride": each.stride, "calls": [*each.callees.items()]}
        rest["leaves"] = each.executions - each.falls_through
        text, description = " ".join(each.text.split()), descriptions[each.description]
        fields = [each.address, each.length, text, description, each.executions, _causes(each.causes)]
        return [*fields, rare | {key: value for key, value in rest.items() if value}]

    return {
        "instructions": list(map(row, listing.instructions)),
        "lines": [[files[each.file], each.line, each.text] for each in lines],
        "jumps": listing.jumps,
        "loops": [each._asdict() for each in listing.loops],
    }
