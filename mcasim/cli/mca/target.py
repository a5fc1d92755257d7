"""Turns llvm-mca's flags about the target into an instruction set, a core and overrides of its model."""

from dataclasses import replace
from typing import Any

from ...api.cores import choose_core
from ...api.settings import Settings
from ...base.errors import UsageError
from ...isa import NAMES, SETS
from ...model.catalog import llvm_features, shipped_cores
from ...model.choice import Choice
from ...model.load import shipped_data
from ...model.machine import Machine
from ..output import warn
from .flags import CommandLine

_PARAMETERS = {
    "dispatch": ("pipeline.dispatch_width",),
    "register-file-size": ("pipeline.general_registers", "pipeline.vector_registers", "pipeline.mask_registers"),
    "lqueue": ("memory.load_queue",),
    "squeue": ("memory.store_queue",),
    "micro-op-queue-size": ("front_end.uop_queue",),
    "decoder-throughput": ("front_end.decoders",),
}


def chosen_isa(command: CommandLine) -> str | None:
    flag = "march" if command.text("march") else "mtriple"
    if not (target := command.text(flag)):
        return None
    for each in SETS:
        if f"{target.lower()}-".startswith(tuple(f"{name}-" for name in each.toolchain.names)):
            return each.name
    known = ", ".join(each.toolchain.architecture for each in SETS)
    raise UsageError(f"-{flag}={target}: the targets are {known}")


def choose(command: CommandLine, settings: Settings, isa: str) -> Choice:
    """Says on standard error which model runs, wherever that is not plain from the command."""
    plain = choose_core(settings, isa)
    name, borrows = plain.machine.name, plain.machine.parameters.borrows
    if plain.reason != "as asked":
        warn(f"note: the model is {name}: {plain.reason}")
    if borrows:
        warn(f"note: {name}: {borrows}")
    overrides = _overrides(command, plain.machine)
    return choose_core(replace(settings, overrides=overrides), isa) if overrides else plain


def parameters(command: CommandLine, machine: Machine) -> dict[str, Any]:
    """What llvm-mca lists as SimulationParameters."""
    architecture = machine.isa.toolchain.architecture
    triple = command.text("mtriple") or f"{architecture}-unknown-unknown"
    given = {f"-{name}": command.value(name) for name in _PARAMETERS if command.value(name)}
    given |= {"-noalias": False} if command.given.get("noalias") is False else {}
    return {"-march": architecture, "-mcpu": machine.name, "-mtriple": triple, **given}


def feature_names(isa: str | None) -> list[str]:
    return sorted({change[1:] for each in ([isa] if isa else NAMES) for change in llvm_features(each)})


def _overrides(command: CommandLine, machine: Machine) -> dict[str, Any]:
    overrides: dict[str, Any] = {}
    for name, keys in _PARAMETERS.items():
        if command.number(name) and keys[0].startswith("front_end") and not machine.parameters.front_end.enabled:
            warn(f"note: -{name} has no effect here: the model of {machine.name} has no front end")
        elif command.number(name):
            overrides |= dict.fromkeys(keys, command.number(name))
    if command.is_on("noalias"):
        overrides["memory.forwarding"] = False
    elif "noalias" in command.given:
        warn("note: -noalias=false has no effect here: a load waits for the stores that are known to be to its address")
    if command.text("mattr"):
        overrides["extensions"] = _extensions(command.text("mattr"), machine)
    return overrides


def _extensions(changes: str, machine: Machine) -> list[str]:
    """Applies `-mattr`. It takes LLVM's names, with what they imply, and ours where LLVM has none."""
    isa = machine.parameters.isa
    ours = {name for core in shipped_cores(isa) for name in shipped_data(core)["extensions"]}
    effects = {sign + _plain(name): [name] for name in ours for sign in "+-"}
    effects |= {change[0] + _plain(change): names for change, names in llvm_features(isa).items()}
    extensions = set(machine.parameters.extensions)
    for change in filter(None, changes.split(",")):
        sign = "-" if change.startswith("-") else "+"
        if (names := effects.get(sign + _plain(change))) is None:
            warn(f"note: -mattr={change} has no effect here: it changes no extension that the models know")
        else:
            extensions = extensions.difference(names) if sign == "-" else extensions.union(names)
    return sorted(extensions)


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))
