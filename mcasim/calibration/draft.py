"""The model while it is being fitted: its starting core, what has changed, and what could not be measured."""

import dataclasses
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..model.load import extended
from ..model.machine import Machine
from ..model.schema import Correction, Timing

NO_FIGURE = "no reliable timing"
Keys = Mapping[str, Any]  # by dotted key


class Figure(NamedTuple):
    key: str
    before: Any
    after: Any


class Unsure(NamedTuple):
    what: str
    why: str


def nested(keys: Keys) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in keys.items():
        *sections, last = key.split(".")
        inner = data
        for section in sections:
            inner = inner.setdefault(section, {})
        inner[last] = value
    return data


class Draft:
    def __init__(self, start: Machine) -> None:
        self.start = self.machine = start  # `machine` has the keys, but not the forms
        self.keys: dict[str, Any] = {}
        self.measured: dict[str, Figure] = {}  # by key, also those that stay as they were
        self.forms: dict[str, Timing] = {}
        self.families: dict[bool, tuple[str, ...]] = {}  # the ports for integers and, under True, for vectors
        self.pipes: dict[str, tuple[str, ...]] = {}  # by pattern of mnemonics, where they are not the start's
        self.guessed: set[str] = set()  # keys of `provenance` that no timing backs
        self.notes: list[str] = []
        self.timed_forms: set[str] = set()
        self.unsure: list[Unsure] = []
        self._timings: dict[str, Timing] = {}

    def value(self, key: str) -> Any:
        value: Any = self.machine.parameters
        for part in key.split("."):
            value = value[part] if isinstance(value, Mapping) else getattr(value, part)
        return value

    def trying(self, keys: Keys) -> Machine:
        return extended(self.machine, nested(keys)) if keys else self.machine

    def measure(self, keys: Keys) -> None:
        """Figures that were measured. Those that agree with the starting core are not written."""
        for key, value in keys.items():
            self.measured[key] = Figure(key, self.measured.get(key, Figure(key, self.value(key), None)).before, value)
        self.add({key: value for key, value in keys.items() if value != self.value(key)})

    def add(self, keys: Keys) -> None:
        """What follows from the figures, such as a new port."""
        self.machine = self.trying(keys)
        self.keys |= keys
        if "table_ports" in keys:
            self._timings.clear()

    def with_ports(self, ports: Sequence[str], count: int, family: str) -> tuple[tuple[str, ...], dict[str, Any]]:
        """So many ports, starting with these, and the keys that add those which the core lacks."""
        added = [f"{family}{number}" for number in range(len(ports) + 1, count + 1)]
        return (*ports, *added)[:count], self.port_keys(dict.fromkeys(added, ports[-1]), family)

    def port_keys(self, beside: Mapping[str, str], purpose: str) -> dict[str, Any]:
        """Each new port is fed by the scheduler of the port that it maps to."""
        new = {port: other for port, other in beside.items() if port not in self.machine.parameters.ports}
        keys: dict[str, Any] = {f"ports.{port}": purpose for port in new}
        for name, scheduler in self.machine.parameters.schedulers.items():
            if fed := [port for port, other in new.items() if other in scheduler.ports]:
                keys[f"schedulers.{name}.ports"] = [*scheduler.ports, *fed]
        return keys

    def timing(self, form: str) -> Timing:
        return self.forms.get(form) or self.first_timing(form)

    def first_timing(self, form: str) -> Timing:
        if form not in self._timings:
            self._timings[form] = self.machine.timing(form)
        return self._timings[form]

    def with_forms(self, forms: Mapping[str, Timing]) -> Machine:
        corrections = [Correction((form,), (), timing._asdict()) for form, timing in forms.items()]
        parameters = self.machine.parameters
        return dataclasses.replace(
            self.machine, parameters=parameters._replace(instructions=(*parameters.instructions, *corrections))
        )
