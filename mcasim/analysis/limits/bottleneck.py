"""Names the limit that sets a region's pace, and says so in a sentence."""

from typing import Literal

from ...engine.layout import HAZARDS, POOL_MAX, POOLS, Group, Scheduler, pack
from ...engine.run import ROUGH_WINDOWS, run_to_steady_state
from ...lower.carriers import FAILED_FORWARD, SAME_WORD
from ...lower.core import resource_names
from ...lower.lowered import FeedSource
from ..chains.carried import carrier_names
from ..simulation import Simulation
from ..wording import first_few, mnemonics, plural
from .naming import KIND_LABELS, users_of, work_label
from .stalls import stall_text, stalls

Kind = Literal[
    "front-end",
    "dispatch",
    "resources",
    "latency",
    "memory",
    "window",
    "order",
    "bandwidth",
    "miss-latency",
    "branches",
]

SATURATED = 0.97  # a limit that alone explains this share of the time is the cause
_NEARLY = 0.9
_WINDOW_GROWTH = 2
_QUEUES = {
    "general": "the supply of general registers",
    "vector": "the supply of vector registers",
    "mask": "the supply of mask registers",
    "load_queue": "the load queue",
    "store_queue": "the store queue",
    "reorder_buffer": "the reorder buffer",
    "scheduler": "a scheduler",
}
_BACK_END = (*_QUEUES, *HAZARDS)


def bottleneck_kind(simulation: Simulation) -> Kind:
    """The cheapest tests come first, as `batch` asks this of every block."""
    steady = simulation.steady
    cycles = steady.cycles_per_iteration
    if simulation.dispatch_bound >= SATURATED * cycles:
        return "dispatch"
    back_end_stalls = sum([steady.stalls[cause] for cause in _BACK_END])
    if back_end_stalls < (1 - SATURATED) * steady.counted_cycles and (steady.exact or not back_end_stalls):
        return "front-end" if steady.stalls["front_end"] >= steady.stalls["group"] else "dispatch"
    chain: Kind = "memory" if simulation.chain_is_through_memory else "latency"
    if simulation.chain.cycles >= SATURATED * cycles:
        return chain
    bounds: dict[Kind, float] = {"resources": max(steady.busy) / steady.counted_cycles * cycles}
    if bounds["resources"] >= SATURATED * cycles:
        return "resources"
    bounds |= {chain: simulation.chain.cycles, "dispatch": simulation.dispatch_bound}
    # A front end that is well ahead of full queues is not the cause, even if no other bound comes nearer.
    if steady.stalls["front_end"] and (
        steady.stalls["front_end"] > back_end_stalls or simulation.front_end_bound >= _NEARLY * cycles
    ):
        bounds["front-end"] = simulation.front_end_bound
    nearest = max(bounds, key=bounds.__getitem__)
    if simulation.core.settings.in_order:
        return "order" if bounds[nearest] < _NEARLY * cycles else nearest
    if bounds[nearest] < _NEARLY * cycles and _with_larger_window(simulation) < _NEARLY * cycles:
        return "window"
    return nearest


def _with_larger_window(simulation: Simulation) -> float:
    core = simulation.core
    settings = core.settings._replace(
        reorder_buffer=core.settings.reorder_buffer * _WINDOW_GROWTH, pools=pack([POOL_MAX] * len(POOLS))
    )
    schedulers = tuple(scheduler._replace(size=scheduler.size * _WINDOW_GROWTH) for scheduler in core.schedulers)
    larger = core._replace(settings=settings, schedulers=schedulers)
    return run_to_steady_state(larger, simulation.lowered.packed, windows=ROUGH_WINDOWS).cycles_per_iteration


def summary(simulation: Simulation, kind: Kind) -> str:
    conflicts = " The rest is lost where ready uops were given the same port."
    return _limit(simulation, kind) + conflicts * (kind in ("resources", "latency") and _loses_to_binding(simulation))


def _loses_to_binding(simulation: Simulation) -> bool:
    """Whether no bound explains the pace, and it would be clearly better if each uop took any port that is free."""
    core, goal = simulation.core, _NEARLY * simulation.cycles_per_iteration
    if len(core.groups) < 2 or max(simulation.chain.cycles, simulation.port_bound.cycles) >= goal:
        return False
    group, scheduler = (
        Group(sum(each.ports for each in core.groups), 0),
        Scheduler(sum(each.size for each in core.schedulers)),
    )
    unbound = core._replace(groups=(group,), schedulers=(scheduler,))
    return run_to_steady_state(unbound, simulation.lowered.packed, windows=ROUGH_WINDOWS).cycles_per_iteration < goal


def _limit(simulation: Simulation, kind: Kind) -> str:
    if kind == "dispatch":
        return _dispatch(simulation)
    if kind == "front-end":
        return _front_end(simulation)
    if kind == "resources":
        return _resources(simulation)
    if kind == "order":
        return _order(simulation)
    if kind == "window":
        fullest = _QUEUES[max(_QUEUES, key=simulation.steady.stalls.__getitem__)]
        return f"The core cannot look far enough ahead to overlap iterations, because {fullest} runs out."
    cycles = f"{simulation.chain.cycles:.3g} {plural('cycle', simulation.chain.cycles)}"
    if kind == "latency":
        names = " and ".join(carrier_names(simulation, [simulation.chain])[:3])
        return f"Each iteration waits for the one before: the chain through {names} takes {cycles}."
    has_failed = any(simulation.lowered.carriers[index] is FAILED_FORWARD for index in simulation.chain.edges)
    if any(simulation.lowered.carriers[index] is SAME_WORD for index in simulation.chain.edges):
        return f"Each store of one or two bytes waits for the last one into the same word, which takes {cycles}."
    how = "a load that has to wait for a narrower store to finish" if has_failed else "a store and a load"
    return f"Each iteration waits for the one before: a value goes through {how}, and the chain takes {cycles}."


def _order(simulation: Simulation) -> str:
    if not stalls(simulation):
        return "The core starts instructions in order, and neighbours that need each other or one port cannot pair."
    return f"The core starts instructions in order. {stall_text(simulation)}"


def _dispatch(simulation: Simulation) -> str:
    slots, width = simulation.lowered.extent.slots, simulation.core.settings.dispatch_width
    if simulation.dispatch_bound < _NEARLY * simulation.cycles_per_iteration and simulation.steady.stalls["group"]:
        return (
            f"The core takes in up to {width} uops a cycle, but some kinds may not enter together. "
            f"So the {slots} of an iteration need {simulation.cycles_per_iteration:.3g} cycles."
        )
    return f"The core takes in at most {width} uops a cycle, and an iteration has {slots}."


def _front_end(simulation: Simulation) -> str:
    lowered, fetches = simulation.lowered, simulation.lowered.fetches
    if any(fetch.prefix_stall and not fetch.cached for fetch in fetches) and lowered.fed_by != FeedSource.LOOP_BUFFER:
        detail = ": a 16-bit constant stalls the predecoder"
    elif lowered.why_uncached:
        detail = f". The core has to use them because {lowered.why_uncached}"
    elif simulation.region.taken and simulation.lowered.extent.slots < simulation.core.settings.dispatch_width * len(
        simulation.region.taken
    ):
        return "The core waits for instructions: it follows only so many taken branches a cycle."
    else:
        detail = ""
    return f"The core waits for instructions, which the {lowered.fed_by} cannot deliver faster{detail}."


def kind_label(simulation: Simulation, kind: Kind) -> str:
    return work_label(simulation, _busiest(simulation)) if kind == "resources" else KIND_LABELS[kind]


def _busiest(simulation: Simulation) -> int:
    return simulation.port_bound.resources or 1 << simulation.steady.busy.index(max(simulation.steady.busy))


def _resources(simulation: Simulation) -> str:
    mask, cycles = _busiest(simulation), simulation.port_bound.cycles
    names, work = resource_names(simulation.machine, mask), work_label(simulation, mask)
    users = first_few(mnemonics(simulation, users_of(simulation, mask)), 3)
    if names[0] in simulation.machine.parameters.units:
        means = "one unit" if len(names) == 1 else f"{len(names)} units"
    else:
        means = f"one port, {names[0]}," if len(names) == 1 else f"{len(names)} ports ({', '.join(names)})"
    return f"The core has {means} for these {work}, which need {cycles:.3g} {plural('cycle', cycles)} an iteration" + (
        f": {users}." if users else "."
    )
