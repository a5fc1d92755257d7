"""A core's parameters together with its instruction timings."""

import os.path
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ..base.errors import ModelError
from ..isa import instruction_set
from ..isa.descriptor import InstructionSet
from .schema import Parameters, Timing
from .syntax import matcher, with_ports
from .validate import SchemaError, Validator

ESTIMATED = "estimated"


@dataclass(frozen=True, eq=False)
class Table:
    file: str
    sources: Mapping[str, str]
    groups: list[dict[str, Any]]  # forms of equal timing; validated when first used, as most never are

    @cached_property
    def entries(self) -> Mapping[str, dict[str, Any]]:
        return {form: group for group in self.groups for form in group["forms"]}


@dataclass(frozen=True, eq=False)
class Machine:
    parameters: Parameters
    table: Table
    merged: Mapping[str, Any]  # the plain data that `parameters` came from
    stands_in_for: str = ""  # the core or level that was asked for, if that has no model of its own
    warnings: tuple[str, ...] = ()  # about what a user's file or override says in vain

    @property
    def name(self) -> str:
        return self.parameters.name

    @property
    def isa(self) -> InstructionSet:
        return instruction_set(self.parameters.isa)

    @cached_property
    def extensions(self) -> frozenset[str]:
        return frozenset(self.parameters.extensions)

    @cached_property
    def resources(self) -> tuple[str, ...]:
        """Ports, then units, as the engine numbers them."""
        return (*self.parameters.ports, *self.parameters.units)

    @cached_property
    def forms(self) -> frozenset[str]:
        added = (form for correction in self.parameters.instructions for form in correction.forms)
        return frozenset((*self.table.entries, *added))

    def timing(self, form: str) -> Timing:
        """The form's figures. Without any, those of its nearest relative, with the source `ESTIMATED`."""
        if form in self.table.entries or form in self.forms:
            return self._corrected(form)
        relative = self._nearest_relative(form)
        if relative is None:
            return Timing((next(iter(self.parameters.ports)),), source=ESTIMATED)
        return self._corrected(relative)._replace(source=ESTIMATED, loads=None, stores=None)

    def _corrected(self, form: str) -> Timing:
        entry = {key: value for key, value in self.table.entries.get(form, {}).items() if key != "forms"}
        try:
            timing: Timing = Validator(self.parameters.ports, self.parameters.units).convert(Timing, entry, (form,))
        except SchemaError as error:
            raise ModelError(str(error), self.table.file) from None
        if self.parameters.table_ports:
            timing = timing._replace(uops=tuple(with_ports(uop, self.parameters.table_ports) for uop in timing.uops))
        for correction in self.parameters.instructions:
            if form in correction.forms or matcher(correction.match)(form):
                timing = timing._replace(**{"source": "model", **correction.changes})
        return timing

    def _nearest_relative(self, form: str) -> str | None:
        """The form with the most alike name and then operands. Names that differ only by a leading v are alike."""
        name, operands = _parts(form)

        def likeness(other: str) -> tuple[bool, int, int, str]:
            other_name, other_operands = _parts(other)
            shared = len(os.path.commonprefix([name, other_name]))  # noqa: RUF071 (names, not paths)
            alike = sum((a[:1] == b[:1]) + (a == b) for a, b in zip(operands, other_operands, strict=False))
            is_same_file = _has_vectors(operands) == _has_vectors(other_operands)
            return is_same_file, shared + (name == other_name), alike - abs(len(operands) - len(other_operands)), other

        return max((other for other in self.forms if other.lstrip("v")[:2] == name[:2]), key=likeness, default=None)


def _parts(form: str) -> tuple[str, list[str]]:
    name, _, operands = form.partition(" ")
    return name.lstrip("v"), operands.split(", ")


def _has_vectors(operands: list[str]) -> bool:
    return any("mm" in operand or operand[:1] in ("v", "z") for operand in operands)
