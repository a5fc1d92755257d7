"""Simulates a latency chain and a throughput run of every measured x86 form, and compares them with the measurement.

    python -m benchmarks.round_trip_x86 DATA_DIR [CORE...] [--every N] [--misses]

This shows that the generator, the model and the engine together give back what was measured. It says nothing about
how instructions behave in company, which only whole loops can.
"""

import argparse
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from machine_models.generator.x86 import RECIPES, source_rows
from machine_models.generator.x86_rows import Row
from machine_models.generator.x86_samples import samples
from mcasim.analysis.simulation import Simulation
from mcasim.isa.instruction import FLAGS_ROLE, MERGE_ROLE, WRITEBACK_ROLE, Flow, Instruction, Trait
from mcasim.model.load import load_machine
from mcasim.model.machine import Machine
from mcasim.read.program import Region, Statement

CORES = tuple(RECIPES)
TOLERANCE = 0.1
_COPIES = 12
_MEASURED = ("uops.info", "uops.info+winic", "instlatx64")


class Miss(NamedTuple):
    form: str
    kind: str  # latency or throughput
    measured: float  # for a range of latencies, its nearer end
    simulated: float


class RoundTrip(NamedTuple):
    cpu: str
    forms: int  # with at least one test
    agreeing: int  # forms for which every test is within the tolerance
    latency_tests: int
    throughput_tests: int
    misses: list[Miss]
    untested: dict[str, int]  # forms with no test at all, by reason

    @property
    def share(self) -> float:
        return self.agreeing / self.forms


def round_trip(data: Path, cpu: str, every: int = 1) -> RoundTrip:
    """`data` holds instructions/. With `every`, only one form in so many is tried."""
    machine = load_machine(cpu)
    tests: Counter[str] = Counter()
    untested: Counter[str] = Counter()
    misses: list[Miss] = []
    rows = sorted(source_rows(data, cpu).items())[::every]
    for form, row in rows:
        sample = samples()[form]
        reason = _why_untestable(sample, row)
        results = [] if reason else [_latency(machine, sample, row), _throughput(machine, sample, row)]
        compared = [result for result in results if result]
        if not compared:
            untested[reason or "only an upper bound on latency, and no throughput"] += 1
        tests.update(result.kind for result in compared)
        misses += [each for each in compared if abs(each.simulated - each.measured) > TOLERANCE * each.measured + 1e-9]
    forms = len(rows) - untested.total()
    agreeing = forms - len({miss.form for miss in misses})
    return RoundTrip(cpu, forms, agreeing, tests["latency"], tests["throughput"], misses, dict(untested))


def _why_untestable(sample: Instruction, row: Row) -> str:
    if row.source not in _MEASURED:
        return "not measured on this core"
    return "a branch, whose time is that of the code around it" if sample.flow != Flow.NEXT else ""


def _latency(machine: Machine, sample: Instruction, row: Row) -> Miss | None:
    """Feeds the first result back into the last register input. The sources give only a range over all such pairs."""
    inputs = [use for use in sample.reads if use.role not in ("mask", MERGE_ROLE, WRITEBACK_ROLE)]
    inputs = [use for use in inputs if use.role != FLAGS_ROLE] or inputs
    results = [use for use in sample.writes if use.role != WRITEBACK_ROLE]
    if not (inputs and results) or row.low is None or row.high is None or row.low_is_bound:
        return None
    chained = inputs[-1]._replace(register=results[0].register, high_byte=results[0].high_byte)
    traits = sample.traits - {Trait.SAME_SOURCES}
    cycles = _cycles(machine, sample._replace(reads=(chained,), traits=traits, shape=sample.shape + b"chain"))
    # The upper end of a form that loads is from the address, so a chain through registers must meet the lower.
    high = row.low if sample.memory and row.high_is_bound else row.high
    expected = min(max(cycles, row.low), high)
    is_free = expected == 0 and cycles < 1  # a chain cannot run faster than its instructions dispatch
    return Miss(sample.form, "latency", expected, 0 if is_free else cycles)


def _throughput(machine: Machine, sample: Instruction, row: Row) -> Miss | None:
    """Copies that wait for nothing, as the benchmarks arrange with other registers and dependency-breaking code."""
    if not row.throughput:
        return None
    reads = sample.reads if Trait.COPY in sample.traits else ()
    cycles = _cycles(machine, sample._replace(reads=reads, shape=sample.shape + b"free"))
    return Miss(sample.form, "throughput", row.throughput, cycles)


def _cycles(machine: Machine, instruction: Instruction) -> float:
    """For each copy in a loop of them. Their memory operands lie side by side."""
    length = len(instruction.code)
    statements = []
    for number in range(_COPIES):
        memory = tuple(access._replace(displacement=number * access.size) for access in instruction.memory)
        statements.append(Statement(instruction._replace(memory=memory), number * length, length))
    return Simulation(machine, Region("", "loop", statements)).cycles_per_iteration / _COPIES


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare simulated latency and throughput with the measurements.")
    parser.add_argument("data", type=Path, help="the folder that holds instructions/")
    parser.add_argument("cores", nargs="*", metavar="CORE", help=f"default: {', '.join(CORES)}")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="try one form in N")
    parser.add_argument("--misses", action="store_true", help="list the forms that disagree")
    arguments = parser.parse_args()
    for core in arguments.cores or CORES:
        result = round_trip(arguments.data, core, arguments.every)
        tests = f"{result.latency_tests} chains, {result.throughput_tests} throughput runs"
        print(f"{core:15} {result.share:6.1%} of {result.forms} forms ({tests})")
        for reason, count in result.untested.items():
            print(f"{'':15} {count:6} untested: {reason}")
        for miss in result.misses if arguments.misses else ():
            print(f"    {miss.form}: {miss.kind} {miss.measured:.2f} measured, {miss.simulated:.2f} simulated")


if __name__ == "__main__":
    main()
