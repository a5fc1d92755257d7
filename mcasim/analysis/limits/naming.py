"""Limits, ports, units and a model's keys in the user's words."""

from collections import Counter
from collections.abc import Iterator

from ...isa.instruction import Flow
from ...lower.core import lower_uops, resource_names
from ..simulation import Simulation
from ..wording import plural

KIND_LABELS = {
    "front-end": "instruction fetch",
    "dispatch": "instruction count",
    "resources": "busy ports",
    "latency": "dependency chain",
    "memory": "chain through memory",
    "window": "look-ahead",
    "order": "in-order stalls",
    "bandwidth": "data bandwidth",
    "miss-latency": "cache misses",
    "branches": "mispredictions",
}
_UNIT_WORK = {  # by a unit's name without its number
    "vector_load": "vector loads",
    "vector_store": "vector stores",
    "vector_shared": "vector loads and stores",
    "store_commit": "stores",
    "store_wait": "loads of fresh stores",
    "memory_renamer": "loads of fresh stores",
    "sequencer": "complex instructions",
    "return_stack": "calls and returns",
    "flags": "flag updates",
    "multiplier": "multiplies",
    "atomics": "atomic operations",
    "prefetcher": "prefetches",
}
_FIGURES = {  # by a key of the model, or else its section
    "pipeline.dispatch_width": "how many instructions it takes in at once",
    "pipeline.dispatch_limits": "which instructions it takes in together",
    "pipeline": "how far it looks ahead",
    "schedulers": "how far it looks ahead",
    "memory.load_queue": "how many loads it keeps in flight",
    "memory.store_queue": "how many stores it keeps in flight",
    "memory": "the time from a store to a load",
    "front_end.taken_per_cycle": "how many branches it takes in a cycle",
    "front_end": "how fast it fetches instructions",
    "ports": "its ports",
    "branches": "the cost of a misprediction",
    "caches": "the speed of its caches and memory",
}


def figure_label(figure: str) -> str:
    """For a key of the model, or a form of its table."""
    return _FIGURES.get(figure) or _FIGURES.get(figure.partition(".")[0]) or f"the timing of {figure.split()[0]}"


def users_of(simulation: Simulation, mask: int) -> Iterator[int]:
    """For each uop that only these ports or units can serve, its instruction."""
    for uop, owner in zip(simulation.lowered.uops, simulation.lowered.owners, strict=True):
        if any(wanted and not wanted & ~mask for wanted in (uop.ports, uop.units)):
            yield owner


def work_label(simulation: Simulation, mask: int) -> str:
    """What keeps these ports or units busy, such as "vector loads"."""
    if named := _UNIT_WORK.get(resource_names(simulation.machine, mask)[0].rstrip("0123456789")):
        return named
    kinds = Counter(_work(simulation, at) for at in users_of(simulation, mask))
    return memory_work(simulation, mask) or (kinds.most_common(1)[0][0] if kinds else "moves")


def memory_work(simulation: Simulation, mask: int) -> str:
    """Empty unless these ports do nothing here but load or store."""
    machine, memory = simulation.machine, simulation.machine.parameters.memory
    users = [simulation.region.statements[at].instruction for at in users_of(simulation, mask)]
    if not all(user.memory for user in users):
        return ""
    accesses = [access for user in users for access in user.memory]

    def serves(*texts: str) -> bool:
        uops = (uop for text in texts for uop in lower_uops(machine, text))
        return any(wanted and not wanted & ~mask for uop in uops for wanted in (uop.ports, uop.units))

    loads = any(each.reads for each in accesses) and serves(memory.load, memory.vector_load, memory.wide_load)
    store_data = (memory.store_data, memory.vector_store_data, memory.wide_store_data)
    stores = any(each.writes for each in accesses) and serves(
        memory.store_address, memory.indexed_store_address, *store_data
    )
    return " and ".join(["loads"] * loads + ["stores"] * stores)


def group_label(simulation: Simulation, mask: int) -> str:
    """Ports keep their names, which the table of instructions shows. A unit's name means nothing to the reader."""
    names = resource_names(simulation.machine, mask)
    if names[0] in simulation.machine.parameters.units:
        return f"the {plural('unit', len(names))} for {work_label(simulation, mask)}"
    return f"{plural('port', len(names))} {'/'.join(names)}"


def _work(simulation: Simulation, position: int) -> str:
    isa, templates = simulation.isa, simulation.lowered.templates
    is_paired = position + 1 < len(templates) and templates[position + 1].is_absorbed
    instruction = simulation.region.statements[position + is_paired].instruction
    if instruction.flow is not Flow.NEXT:
        return "branches"
    if division := isa.operations.division(instruction):
        return "square roots" if division == "root" else "divides"
    if isa.operations.is_shuffle(instruction):
        return "shuffles"
    kind = isa.simd.simd_class(instruction)
    return {"packed": "vector operations", "scalar": "float operations"}.get(kind, "integer operations")
