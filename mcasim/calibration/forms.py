"""Fits each form's latencies, slots and ports to its loops, changing only what the timings contradict."""

import functools
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from importlib import resources

from ..analysis.simulation import Simulation
from ..isa.instruction import FALSE_ROLE, FLAGS_ROLE, LOAD_ROLE, MERGE_ROLE, STORE_ROLE, Instruction, Trait
from ..isa.x86.samples import flexible_samples
from ..isa.x86.twins import memory_position, register_twin, uses_vector_pipes
from ..model.machine import ESTIMATED, Machine
from ..model.pairs import Pair, condensed, expanded
from ..model.schema import Timing
from ..model.syntax import matcher, parse_uop, with_ports
from .draft import NO_FIGURE, Draft, Unsure
from .fillers import control_holds, fillers_for
from .form_loops import BRIDGES, HELPED, ROUND_TRIPS, FormLoops, why_not_timed
from .timings import Timings, Trial
from .trials import region_of, simulation_of

_SAME = 0.12  # a throughput within this share of the model's confirms it
_WHOLE = 0.3  # slots or cycles so near to a whole number are that number
_LONG_LATENCY = 200  # makes a pair the slowest chain of its loop
_SLOWEST_FOR_SLOTS = 1.6  # cycles for each copy; anything slower hides dispatch
_MOST_PORT_CYCLES = 2.3  # longer than this, it is a unit that is held
_UNIT = "sequencer"


def common_forms() -> list[str]:
    """The commonest in compiled loops first."""
    lines = resources.files(__package__).joinpath("common_forms.txt").read_text().splitlines()
    return [line for line in lines if not line.startswith("#")]


def plain_forms() -> list[str]:
    """The rest of those on whole registers. Each is rare, but may be all that a loop does, as `crc32` often is."""
    return [form for form in flexible_samples() if re.fullmatch(r"\w+ ((r32|r64|[xy]mm|i)(, |$))+", form)]


def in_fitting_order(forms: Iterable[str]) -> list[str]:
    """Each after the forms that its figures rest on."""
    ordered = [form for form in BRIDGES if not why_not_timed(form)]
    for form in forms:
        ordered += [*filter(None, [_twin(form)]), form]
    return list(dict.fromkeys(ordered))


def _twin(form: str) -> str | None:
    return register_twin(form, flexible_samples()) if form in flexible_samples() else None


@functools.cache
def _memory_twins() -> dict[str, list[str]]:
    twins: dict[str, list[str]] = {}
    for form in flexible_samples():
        if (twin := _twin(form)) and "bcst" not in form:
            twins.setdefault(twin, []).append(form)
    return twins


class FormTrials:
    def __init__(self, start: Machine, form: str, every_pair: bool) -> None:
        self.loops = FormLoops(form)
        self.form = form
        self.chains = self.loops.chains(every_pair, bool(matcher(start.parameters.rename.false_dependencies)(form)))

    def first(self) -> list[Trial]:
        return [self.loops.throughput, *self.chains.values()]

    def for_slots(self, timings: Timings, width: int) -> Trial | None:
        cycles = timings.per_copy(self.loops.throughput) or 0
        if cycles > _SLOWEST_FOR_SLOTS or control_holds(timings, width) is False:
            return None
        return self.loops.slots(fillers_for(width))


def fit_form(draft: Draft, timings: Timings, trials: FormTrials) -> None:
    before = draft.timing(trials.form)
    timing = _Fit(draft, timings, trials).timing()
    draft.timed_forms.add(trials.form)
    if timing != before or before.source == ESTIMATED:
        draft.forms[trials.form] = timing
        for form in _memory_twins().get(trials.form, ()):
            draft.forms[form] = _as_its_twin(
                flexible_samples()[form], draft.timing(form), before, trials.loops.sample, timing
            )


def _slots(sample: Instruction, timing: Timing) -> int:
    uops = sum(parse_uop(uop).copies for uop in timing.uops)
    return timing.slots or max(uops + sum(access.writes for access in sample.memory), 1)


def _with_pairs(sample: Instruction, timing: Timing, pairs: Mapping[Pair, float | None]) -> Timing:
    known = expanded(sample, timing.latency, timing.latencies)
    if all(known.get(pair, timing.latency) == cycles for pair, cycles in pairs.items()):
        return timing
    fields = condensed(sample, known | dict(pairs), timing.latency)
    if (FALSE_ROLE, "0") in pairs and pairs[Pair(FALSE_ROLE, "0")] is None:
        fields["latencies"][f"{FALSE_ROLE}>*"] = None
    return timing._replace(**fields)


def _as_its_twin(sample: Instruction, own: Timing, before: Timing, twin: Instruction, after: Timing) -> Timing:
    """A form with an operand in memory does what the one on registers does, and changes as that did."""
    position = str(memory_position(sample.form))
    if own.source == ESTIMATED:
        own = own._replace(uops=after.uops, slots=_slots(twin, after) + sum(each.writes for each in sample.memory))
    elif (before.uops, before.slots) != (after.uops, after.slots):
        slots = max(_slots(sample, own) + _slots(twin, after) - _slots(twin, before), _slots(twin, after))
        own = own._replace(uops=after.uops, slots=slots)
    if (before.latency, before.latencies) == (after.latency, after.latencies) and own.source != ESTIMATED:
        return own
    theirs = expanded(twin, after.latency, after.latencies)
    roles = {LOAD_ROLE: position, STORE_ROLE: position}
    pairs = {
        pair: theirs.get(Pair(*(roles.get(role, role) for role in pair)), after.latency)
        for pair in expanded(sample, own.latency, own.latencies)
    }
    if f"{FALSE_ROLE}>*" in after.latencies:
        pairs[Pair(FALSE_ROLE, "0")] = None
    return _with_pairs(sample, own, pairs)


class _Fit:
    def __init__(self, draft: Draft, timings: Timings, trials: FormTrials) -> None:
        self.draft = draft
        self.timings = timings
        self.trials = trials
        self.form = trials.form
        self.sample = trials.loops.sample
        self.throughput = timings.per_copy(trials.loops.throughput)

    def timing(self) -> Timing:
        timing = self._with_latencies(self.draft.timing(self.form))
        if not self.throughput:
            self._note("throughput", NO_FIGURE)
            return timing
        return self._with_ports(self._on_its_pipes(self._with_slots(timing)), self.throughput)

    def _note(self, figure: str, why: str) -> None:
        self.draft.unsure.append(Unsure(f"{self.form}: {figure}", why))

    def _simulation(self, trial: Trial, timing: Timing) -> Simulation:
        forms = {statement.instruction.form for statement in region_of(trial.code).statements}
        fitted = {form: self.draft.forms[form] for form in forms & self.draft.forms.keys()}
        return simulation_of(self.draft.with_forms(fitted | {self.form: timing}), trial)

    def _with_latencies(self, timing: Timing) -> Timing:
        known = expanded(self.sample, timing.latency, timing.latencies)
        found: dict[Pair, float | None] = {}
        for pair, trial in self.trials.chains.items():
            name = f"latency {pair.source}>{pair.result}"
            if not (cycles := self.timings.per_copy(trial)):
                self._note(name, NO_FIGURE)
            elif (latency := self._latency(pair, trial, cycles, timing)) is not None:
                if latency >= 0:
                    found[pair] = latency
                elif pair.source in (FALSE_ROLE, MERGE_ROLE, FLAGS_ROLE):
                    found[pair] = None
                elif not trial.kind.endswith(HELPED):  # rename does it
                    found[pair] = 0
                else:
                    self._note(name, "the helpers in its chain hide it")
        if found.get(Pair(FALSE_ROLE, "0")) is not None or not self._waits_in_vain():
            found.pop(Pair(FALSE_ROLE, "0"), None)
        # Pairs that were not timed, and were as slow as the main one, move with it.
        main = [cycles for pair, cycles in found.items() if cycles and known.get(pair) == timing.latency]
        untimed = [pair for pair in known if pair not in self.trials.chains and known[pair] == timing.latency]
        return _with_pairs(self.sample, timing, (dict.fromkeys(untimed, max(main)) if main else {}) | found)

    def _waits_in_vain(self) -> bool:
        return bool(matcher(self.draft.value("rename.false_dependencies"))(self.form))

    def _latency(self, pair: Pair, trial: Trial, cycles: float, timing: Timing) -> float | None:
        """Negative if the result does not wait for that input, and None if the loop shows nothing."""
        old = expanded(self.sample, timing.latency, timing.latencies).get(pair, timing.latency)
        marked = timing._replace(latencies={**timing.latencies, f"{pair.source}>{pair.result}": _LONG_LATENCY})
        helpers = self._simulation(trial, marked).chain.cycles / trial.copies - _LONG_LATENCY
        if helpers < -_WHOLE or helpers > _LONG_LATENCY / 2:  # the model has no such chain, or rename removes it
            return None
        latency = cycles - helpers
        if self.form in ROUND_TRIPS and old:
            return max(old + math.trunc(round(latency - old) / 2), 1)
        if latency < 1 - _WHOLE:
            return -1
        throughput = self.throughput or self._simulation(trial, timing).port_bound.cycles / trial.copies
        if cycles < (1 + _SAME) * throughput:  # its ports hide the chain, which is no slower than this
            is_needless = pair.source in (FALSE_ROLE, MERGE_ROLE) and cycles < timing.latency - _WHOLE
            return None if old is None else -1 if is_needless else min(old, round(latency))
        if abs(latency - round(latency)) <= max(_WHOLE, _SAME / 2 * latency):
            return old if old and abs(latency - old) <= _SAME / 2 * latency else round(latency)
        if old is None or abs(latency - old) > 1:
            return round(2 * latency) / 2
        self._note(f"latency {pair.source}>{pair.result}", "no whole number of cycles")
        return None

    def _with_slots(self, timing: Timing) -> Timing:
        assert self.throughput
        width, old = self.draft.value("pipeline.dispatch_width"), _slots(self.sample, timing)
        slots = min(old, max(round(self.throughput * width), 1))
        if control_holds(self.timings, width) and (trial := self.trials.for_slots(self.timings, width)):
            if cycles := self.timings.cycles(trial):
                more = (cycles - self._simulation(trial, timing).dispatch_bound) * width / trial.copies
                if abs(more - round(more)) <= _WHOLE and old + round(more) <= self.throughput * width + _WHOLE:
                    slots = max(old + round(more), 1)
            else:
                self._note("slots", NO_FIGURE)
        if slots == old:
            return timing
        return timing._replace(slots=slots, uops=_first_uops(timing.uops, slots))

    def _on_its_pipes(self, timing: Timing) -> Timing:
        ports = next((ports for kind, ports in self.draft.pipes.items() if matcher((kind,))(self.form)), None)
        if not ports or len(timing.uops) != 1 or "mm" not in self.form:
            return timing
        (uop,) = timing.uops
        return timing._replace(uops=(with_ports(uop, {"/".join(parse_uop(uop).ports): "/".join(ports)}),))

    def _with_ports(self, timing: Timing, cycles: float) -> Timing:
        trial = self.trials.loops.throughput
        as_is, without = (
            self._simulation(trial, each)
            for each in (timing, timing._replace(uops=(), slots=_slots(self.sample, timing)))
        )
        on_ports, floor = as_is.port_bound.cycles / trial.copies, _bound(without) / trial.copies
        if not timing.uops or (self.sample.traits & {Trait.COPY} and on_ports < floor):
            return timing
        is_hidden = cycles < (1 + _SAME) * floor
        if is_hidden:  # something else binds, so only ports that are too slow are known to be wrong
            if on_ports <= (1 + _SAME) * max(cycles, floor):
                return timing
        elif abs(math.log(on_ports / cycles)) <= _SAME:
            return timing
        fitted = timing._replace(uops=(self._uop(timing, cycles, is_hidden),))
        slots = _slots(self.sample, timing)
        return fitted if _slots(self.sample, fitted) == slots else fitted._replace(slots=slots)

    def _uop(self, timing: Timing, cycles: float, is_hidden: bool) -> str:
        """One uop that is as slow as the form, on the ports that it had as far as that goes."""
        own = parse_uop(timing.uops[0])
        held = cycles * len(own.ports)
        is_elsewhere = bool(own.units or (self.sample.memory and not is_hidden))
        if cycles >= 1 - _SAME and (is_elsewhere or held > _MOST_PORT_CYCLES * max(len(own.ports) / 2, 1)):
            unit = own.units[0] if own.units else _UNIT
            if unit not in self.draft.value("units"):
                self.draft.add({f"units.{unit}": "what slows a complex instruction beyond its ports"})
            return f"{'/'.join(own.ports)}+{_held(unit, cycles)}"
        is_vector = uses_vector_pipes(self.sample)
        family = self.draft.families[is_vector]
        if is_hidden and not is_vector and cycles < 1 / 2 <= cycles * len(family) / 2:
            return "/".join(family)
        if abs(held - round(held)) <= _SAME * held:
            return _held("/".join(own.ports), round(held))
        count = math.ceil(1 / cycles - 2 * _WHOLE)
        kept = [port for port in own.ports if port in family or count <= len(own.ports)]
        ports = list(dict.fromkeys((*kept, *family)))[: max(count, 1)]
        return _held("/".join(sorted(ports)), 1 if abs(cycles * len(ports) - 1) <= _SAME else cycles * len(ports))


def _bound(simulation: Simulation) -> float:
    return max(simulation.dispatch_bound, simulation.port_bound.cycles, simulation.chain.cycles)


def _first_uops(uops: Sequence[str], most: int) -> tuple[str, ...]:
    each = [re.sub(r"^\d+\*", "", uop) for uop in uops for _ in range(parse_uop(uop).copies)]
    return tuple(uops) if len(each) <= most else tuple(each[:most])


def _held(names: str, cycles: float) -> str:
    steps = 8 if cycles < 2 else 2 if cycles < 10 else 1
    rounded = round(cycles * steps) / steps
    return f"{names}:{rounded:g}" if rounded > 1 else names
