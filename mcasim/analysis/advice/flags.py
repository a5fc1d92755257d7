"""Compiles the source again with other flags, and advises the fewest that make the loop faster for each element."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, cast
from weakref import WeakKeyDictionary

from ...base.errors import InputError, McasimError
from ...base.notices import notify
from ...isa.instruction import Flow
from ...read.flow.regions import choose_regions
from ...read.names import bare_name
from ...read.program import Origin, Program, Region, Variation
from ..elements.count import work_of
from ..elements.likeness import likeness
from ..elements.versions import find_versions
from ..mix import instruction_mix
from ..simulation import Simulation
from ..wording import cycles_label, listed
from .doubts import ends_on_data, holds_loops, within_one_array
from .finding import LEAST_GAIN, Advice
from .flag_choices import UNROLL, Candidate, candidates, with_accepted_flags
from .language import is_unoptimised

_LEAST_LIKENESS = 0.3
_LARGE_FILE = 5000  # instructions, which take a compiler about a second
_AS_GOOD = 0.15  # loops whose scores are this close cannot be told apart
_WORTH_A_MENTION = 0.75  # of the time, with further flags

Flags = tuple[Candidate, ...]


class _Build(NamedTuple):
    flags: Sequence[str]  # all that the compiler got
    loops: list[Region]
    instructions: int


_BUILDS: WeakKeyDictionary[Origin, dict[Variation, _Build | InputError]] = WeakKeyDictionary()


class _Trial(NamedTuple):
    flags: Flags
    cycles: float  # for the work of one of today's iterations; infinite if that cannot be told
    loop: Simulation | None = None


def can_try(simulation: Simulation) -> bool:
    region, origin = simulation.region, simulation.region.origin
    if origin is None or origin.family is None or not origin.may_vary or origin.machine.name != simulation.machine.name:
        return False
    is_placed = region.place is not None and (bool(_lines(region)) or origin.family == "numba")
    return is_placed and not holds_loops(region) and any(candidates(simulation, origin))


def advise(simulation: Simulation) -> tuple[list[Advice], str]:
    """The advice, or else a sentence on why there is none. Flags that change results are advised only if they add."""
    origin = simulation.region.origin
    assert origin is not None
    if not work_of(simulation).elements:
        return [], "Other flags were not tried, as the code does not show how many elements an iteration covers."
    if within_one_array(simulation) and not is_unoptimised(simulation.region):
        return [], "Other flags were not tried: its pace may be set by what it has just stored, which no flag changes."
    search = _Search(simulation, origin)
    everything = search.everything
    safe = search.fewest(tuple(each for each in everything if not each.changes_results))
    found = [search.advice(safe)] if safe.cycles <= search.today - search.step else []
    if any(each.changes_results for each in everything):
        bold = search.fewest(everything)
        adds = bold.cycles <= min(safe.cycles, search.today) - search.step
        found += [search.advice(bold)] if adds and any(each.changes_results for each in bold.flags) else []
    if found:
        return found, ""
    if search.doubt:
        return [], search.doubt
    if search.failure:
        return [], f"Other flags could not all be tried: {search.failure.cause}."
    return [], f"None of these flags was found to gain 10%: {' '.join(_words(everything))}."


class _Search:
    def __init__(self, simulation: Simulation, origin: Origin) -> None:
        self.simulation = simulation
        self.origin = origin
        # Any flag moves the code, and one that only happens to align the loop must not get the credit for that.
        aligned = Simulation(simulation.machine, simulation.region, simulation.options._replace(align=0))
        self.today = min(simulation.cycles_per_iteration, aligned.cycles_per_iteration)
        self.step = LEAST_GAIN * self.today  # what a flag has to save, to be worth naming
        self.failure: InputError | None = None
        self.doubt = ""  # why a faster loop was not believed
        self._trials: dict[Flags, _Trial] = {(): _Trial((), self.today, simulation)}
        self.everything = tuple(each for each in map(self._as_accepted, candidates(simulation, origin)) if each.flags)

    def _as_accepted(self, candidate: Candidate) -> Candidate:
        """A compiler that is older than the core refuses its name, so a build for the core shows what it takes."""
        if not candidate.is_for_core:
            return candidate
        built = self._built(Variation(for_core=True))
        added = built.flags[len(self.origin.flags) :] if built else ()
        return with_accepted_flags(candidate, added, self.origin)

    def fewest(self, flags: Flags) -> _Trial:
        """Some flags work only together, so this starts from all of them and drops those that are not missed.

        Each try is a build, so it stops if all gain nothing. Where they give no loop to compare, it tries fewer. A
        large file is built only with all of them and with the first, whatever the loop.
        """
        whole = self._trial(flags)
        if flags and self._is_large(flags):
            if self.today - self.step < whole.cycles < math.inf:
                return whole
            first = self._trial(flags[:1])
            return first if first.cycles < whole.cycles + self.step else whole
        starts = (flags, tuple(each for each in flags if each != UNROLL), flags[:1])
        kept = next((trial for trial in map(self._trial, starts) if math.isfinite(trial.cycles)), self._trial(()))
        best = kept.cycles
        if best > self.today - self.step:
            return kept
        for candidate in reversed(kept.flags):
            trial = self._trial(tuple(each for each in kept.flags if each != candidate))
            if trial.cycles < best + self.step:
                kept, best = trial, min(best, trial.cycles)
        return kept

    def _is_large(self, flags: Flags) -> bool:
        built = self._built(Variation(_words(flags)))
        return built is not None and built.instructions > _LARGE_FILE

    def advice(self, trial: _Trial) -> Advice:
        assert trial.loop is not None
        elements, named = work_of(self.simulation).elements or 1, self._named(trial.flags)
        before, after = (cycles_label(each / elements) for each in (self.simulation.cycles_per_iteration, trial.cycles))
        is_new = instruction_mix(trial.loop).is_vectorised and not instruction_mix(self.simulation).is_vectorised
        count = work_of(trial.loop).elements
        how = f"is vectorised, {count} elements at a time, and takes" if is_new else "takes"
        sentences = [f"With {named} the loop {how} {after} cycles per element in place of {before}."]
        if (count or 1) > elements:
            stores = is_new and instruction_mix(trial.loop).stored_bytes
            sentences.append(f"That holds for long arrays{' that do not overlap' if stores else ''}.")
        sentences += [each.price for each in trial.flags]
        sentences += self._further(trial, elements)
        title = f"Compile with {named}" + (
            " (changes results)" if any(each.changes_results for each in trial.flags) else ""
        )
        return Advice(
            "compiler-flags", title, " ".join(filter(None, sentences)), trial.cycles, flags=_words(trial.flags)
        )

    def _named(self, flags: Flags) -> str:
        return listed(_words(flags)) if self.origin.family == "numba" else " ".join(_words(flags))

    def _further(self, trial: _Trial, elements: int) -> list[str]:
        """One more flag may still take much off what is left."""
        everything = self.everything
        if self._is_large(trial.flags):
            return []
        wanted = _WORTH_A_MENTION * trial.cycles
        faster = {flag for each in self._trials.values() if each.cycles <= wanted for flag in each.flags}
        for added in (each for each in reversed(everything) if each in faster and not each.changes_results):
            more = self._trial(tuple(each for each in everything if each in trial.flags or each == added))
            if more.cycles <= wanted:
                return [f"Adding {' '.join(added.flags)} makes it {cycles_label(more.cycles / elements)}.", added.price]
        return []

    def _trial(self, flags: Flags) -> _Trial:
        if flags not in self._trials:
            built = self._built(Variation(_words(flags)))
            loops = _counterparts(self.simulation, built.loops if built else ())
            trials = [_Trial(flags, self._cycles(loop), loop) for loop in loops]
            # A compiler may make a copy for each case or caller, and only the slowest is sure to be reached.
            self._trials[flags] = max(trials, key=lambda trial: trial.cycles, default=_Trial(flags, math.inf))
        return self._trials[flags]

    def _cycles(self, loop: Simulation) -> float:
        elements = work_of(loop).elements
        if not elements or any(each.instruction.flow is Flow.CALL for each in loop.region.statements):
            return math.inf
        if loop.region.path and not _goes_the_same_way(self.simulation.region, loop.region):
            return math.inf
        times = elements / (work_of(self.simulation).elements or 1)
        if doubt := _doubt(self.simulation, loop, times):
            self.doubt = f"Other flags give a wider loop, but no gain is promised: {doubt}."
            return math.inf
        trips = loop.options.trips
        try:
            return loop.under(trips=trips and int(trips / times)).cycles_per_iteration / times
        except McasimError:
            return math.inf

    def _built(self, variation: Variation) -> _Build | None:
        """A build serves all the loops of a file."""
        builds = _BUILDS.setdefault(self.origin, {})
        if variation not in builds:
            notify(f"trying {' '.join(variation.flags) or 'a build for the core'}")
            try:
                program = cast(Program, self.origin.rebuild(variation))
                loops = [each for each in choose_regions(program, {}) if each.place and not each.unreadable]
                loops = [each for each in loops if not holds_loops(each)]
                flags = program.origin.flags if program.origin else ()
                builds[variation] = _Build(
                    flags, [each._replace(origin=None) for each in loops], len(program.statements)
                )
            except InputError as error:
                builds[variation] = error.with_traceback(None)
        built = builds[variation]
        if isinstance(built, InputError):
            self.failure = built
            return None
        return built


def _doubt(old: Simulation, new: Simulation, times_as_wide: float) -> str:
    """Why a wider loop may hardly ever run."""
    if times_as_wide <= 1:
        return ""
    if (old.options.trips or math.inf) < times_as_wide:
        return "the runs are too short for it"
    if ends_on_data(old):
        return "the data ends this loop, perhaps after a few elements"
    if instruction_mix(new).is_vectorised and within_one_array(old):
        return "this one reads and writes one array, and vectors are used only if those places lie far apart"
    return ""


def _goes_the_same_way(old: Region, new: Region) -> bool:
    """Another build has no samples, so its likeliest path may skip the very work that is slow today."""
    is_guessed_alike = old.path is None or (old.path.number == 1 and old.share is None)
    return is_guessed_alike and _lines(old) <= _lines(new)


def _counterparts(old: Simulation, regions: Sequence[Region]) -> list[Simulation]:
    """The main loops of another build that come from the same source lines."""
    region, lines = old.region, _lines(old.region)
    # A loop shares a line or two with the loops around it and in it, but not the one where most of its work is.
    near = [each for each in regions if _main_line(each) <= lines and _main_line(region) <= _lines(each)]
    if in_function := [each for each in near if _function(each) == _function(region)]:
        near = [each for each in in_function if each.place and region.place and each.place.depth == region.place.depth]
    loops = [Simulation(old.machine, each, old.options) for each in near]
    mains = [
        loop for loop, version in zip(loops, find_versions(loops), strict=True) if not version or version.role == "main"
    ]
    scores = {
        loop: alike + len(lines & _lines(loop.region)) / (len(lines | _lines(loop.region)) or 1)
        for loop in mains
        if (alike := likeness(old, loop)) >= _LEAST_LIKENESS
    }
    return [loop for loop, score in scores.items() if score >= max(scores.values()) - _AS_GOOD]


def _lines(region: Region) -> set[tuple[str, int]]:
    return {(each.source.file, each.source.line) for each in region.statements if each.source}


def _main_line(region: Region) -> set[tuple[str, int]]:
    """That of most accesses, or else of most instructions. Empty without lines."""
    placed = [each for each in region.statements if each.source and each.source.line]
    accessing = [each for each in placed if each.instruction.memory] or placed
    counts = Counter((each.source.file, each.source.line) for each in accessing if each.source)
    return {line for line, _ in counts.most_common(1)}


def _function(region: Region) -> str:
    return bare_name(region.function or "")


def _words(flags: Sequence[Candidate]) -> tuple[str, ...]:
    return tuple(word for each in flags for word in each.flags)
