"""Writes a draft as a model that extends its starting core."""

import json
import textwrap
from typing import Any

import yaml

from ..model.machine import ESTIMATED
from ..model.schema import CALIBRATION, FORMAT, GUESS, Timing
from .draft import Draft, nested
from .held_out import Score
from .timings import Timings

_FIELDS = ("uops", "slots", "latency", "latencies")
_CREDITED = ("pipeline", "front_end", "fusion", "memory", "branches", "caches", "schedulers")
_WIDTH = 118


def model_text(draft: Draft, timings: Timings, extends: str, score: Score | None = None) -> str:
    processor = timings.processor or "this processor"
    head = {
        "format": FORMAT,
        "extends": extends,
        "description": f"{processor}, calibrated from {draft.start.name}",
        "borrows": f"what was not measured, such as the sizes of the queues, is {draft.start.name}'s",
    }
    keys = dict(draft.keys)
    if any(key.startswith("caches.") for key in draft.measured):
        keys["caches.system"] = f"{processor} at {timings.ghz:g} GHz" if timings.ghz else processor
    if "clock_ghz" in draft.measured:
        keys["clock_source"] = f"timed on {processor} by the calibration"
    credited = (".".join(key.split(".")[:2]) for key in (*draft.measured, *draft.keys) if key.startswith(_CREDITED))
    error = f"; mean error {score.after:.1%} on {score.loops} loops that it did not fit" if score else ""
    credit = {
        "sources": {CALIBRATION: f"mcasim calibrate on {processor}, {timings.date}{error}"},
        "provenance": dict.fromkeys([*credited, *(["caches.system"] if "caches.system" in keys else [])], CALIBRATION)
        | dict.fromkeys(sorted(draft.guessed), GUESS),
    }
    sections = nested(keys)
    plain = {key: value for key, value in sections.items() if not isinstance(value, dict)}
    parts = [_dump(head | plain), *(_dump({key: value}) for key, value in sections.items() if key not in plain)]
    if corrections := _corrections(draft):
        parts.append("instructions:\n" + "".join(corrections))
    parts.append(_dump(credit))
    if draft.unsure:
        parts.append(f"# These keep the figures of {draft.start.name}.\n{_unsure_comment(draft)}")
    return "\n".join(parts)


def _unsure_comment(draft: Draft) -> str:
    by_reason: dict[str, list[str]] = {}
    for what, why in draft.unsure:
        by_reason.setdefault(why, []).append(what)
    paragraphs = (f"{why.capitalize()}: {'; '.join(names)}." for why, names in by_reason.items())
    return "".join(
        textwrap.fill(each, _WIDTH, initial_indent="# ", subsequent_indent="#   ") + "\n" for each in paragraphs
    )


def _dump(data: dict[str, Any], on_one_line: bool = False) -> str:
    width = 10_000 if on_one_line else _WIDTH
    return yaml.dump(
        data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=on_one_line, width=width
    )


class _Dumper(yaml.SafeDumper):
    """Lists and short mappings stay on their line, and whole numbers have no point."""


def _mapping(dumper: yaml.SafeDumper, data: dict[str, Any]) -> yaml.Node:
    is_short = len(str(data)) < 80 and not any(isinstance(value, dict) for value in data.values())
    return dumper.represent_mapping("tag:yaml.org,2002:map", data, flow_style=dumper.default_flow_style or is_short)


_Dumper.add_representer(dict, _mapping)
_Dumper.add_representer(list, lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, True))
_Dumper.add_representer(
    float,
    lambda dumper, number: dumper.represent_int(int(number)) if number.is_integer() else dumper.represent_float(number),
)


def changed_forms(draft: Draft) -> dict[str, dict[str, Any]]:
    found = {form: _changes(draft.first_timing(form), timing) for form, timing in draft.forms.items()}
    return {form: changes for form, changes in found.items() if changes}


def _changes(before: Timing, after: Timing) -> dict[str, Any]:
    is_new = before.source == ESTIMATED
    base = Timing() if is_new else before
    changes = {
        key: getattr(after, key)
        for key in _FIELDS
        if getattr(after, key) != getattr(base, key) or (is_new and key == "uops")
    }
    return dict(json.loads(json.dumps(changes, default=dict)))


def _corrections(draft: Draft) -> list[str]:
    """Forms with equal changes share an entry."""
    groups: dict[str, list[str]] = {}
    for form, changes in sorted(changed_forms(draft).items()):
        groups.setdefault(json.dumps(changes), []).append(form)
    entries = (json.loads(changes) | {"source": CALIBRATION, "forms": forms} for changes, forms in groups.items())
    return [_entry(entry) for entry in entries]


def _entry(entry: dict[str, Any]) -> str:
    """Lines break between forms, never within one."""
    *_, forms = entry.values()
    lines = ["  - " + _dump(entry | {"forms": []}, on_one_line=True).removesuffix("]}\n")]
    for form in forms:
        if len(lines[-1]) + len(form) + 4 > _WIDTH:
            lines.append("     ")
        lines[-1] += f"'{form}', "
    return "\n".join(map(str.rstrip, lines)).removesuffix(",") + "]}\n"
