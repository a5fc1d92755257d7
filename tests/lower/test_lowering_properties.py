"""Seeded random blocks of every form, on every x86 core."""

import os
import random
import subprocess
import sys

import pytest
from blocks import simulate_block

from mcasim.analysis.chains.slowest import critical_chain
from mcasim.analysis.limits.bottleneck import bottleneck_kind, summary
from mcasim.base.errors import UnsupportedError
from mcasim.engine.layout import Edge
from mcasim.isa.instruction import Trait
from mcasim.isa.x86 import decoder as x86
from mcasim.isa.x86.samples import samples
from mcasim.lower.instruction import lower_instruction
from mcasim.lower.region import LoweringRequest, lower_region, lower_regions, templates_alone
from mcasim.lower.template import PLAIN
from mcasim.model.catalog import shipped_cores
from mcasim.model.load import load_machine
from mcasim.read.load import place
from mcasim.read.program import Region, Statement


@pytest.mark.parametrize("cpu", shipped_cores("x86-64"))
def test_a_block_is_never_faster_than_its_bounds(cpu):
    machine, rng = load_machine(cpu), random.Random(cpu)
    runnable = [each for each in samples().values() if set(each.extensions) <= set(machine.parameters.extensions)]
    general = [each for each in runnable if not each.extensions]
    for _ in range(120):
        chosen = rng.choices(rng.choice([runnable, general]), k=rng.randint(1, 6))
        simulation = simulate_block(machine, b"".join(each.code for each in chosen), rng.choice(["loop", "unrolled"]))
        program = simulation.program
        assert all(edge.distance or edge.producer < edge.consumer for edge in program.edges)
        assert sum(slot.uops for slot in program.slots) == len(program.uops)
        assert sum(slot.queued for slot in program.slots) == sum(fetch.uops for fetch in program.fetches)
        bound = max(simulation.dispatch_bound, simulation.port_bound.cycles, simulation.chain.cycles)
        assert simulation.cycles_per_iteration >= bound * (0.9999 if simulation.steady.exact else 0.9)
        assert summary(simulation, bottleneck_kind(simulation)).endswith(".")


def test_a_reused_template_is_the_one_that_lowering_gives():
    machine, rng = load_machine("skylake"), random.Random(1)
    for _ in range(3000):
        opcode = rng.choice([0x01, 0x03, 0x11, 0x31, 0x87, 0x88, 0x89, 0x8B, 0x8D, 0xD3, 0xF7])
        code = bytes([rng.choice([0x40, 0x48, 0x4D, 0x66]), opcode, rng.randrange(256), rng.randrange(256)])
        try:
            instruction = x86.decode(code + b"\x90" * 12)[0]
        except x86.DecodeError:
            continue
        fresh = lower_instruction(machine, instruction, machine.timing(instruction.form), PLAIN)
        region = Region("", "unrolled", [Statement(instruction, 0, len(instruction.code))])
        (reused,) = lower_region(machine, LoweringRequest(region, is_open=True)).templates
        if Trait.HIGH_BYTE in instruction.traits:
            continue
        assert reused._replace(fetch=reused.fetch._replace(length=len(instruction.code))) == fresh


def outcome(lowered):
    if isinstance(lowered, UnsupportedError):
        return lowered.cause
    # A template keeps the length of the instruction that it was first made for.
    return lowered.program, [each._replace(fetch=None) for each in lowered.templates], lowered.carriers


@pytest.mark.parametrize("cpu", ["skylake", "alderlake", "znver5"])
def test_regions_lowered_together_are_as_each_alone(cpu):
    """Some need an extension that the core lacks, and the long ones make the engine ask for more room."""
    rng, forms = random.Random(cpu), list(samples().values())
    general = [each for each in forms if not each.extensions]
    blocks = [rng.choices(general, k=rng.choice([1, 5, 400])) + rng.choices(forms, k=n % 2) for n in range(60)]
    requests = [LoweringRequest(Region("", rng.choice(["loop", "unrolled"]), place(each))) for each in blocks]
    together = list(map(outcome, lower_regions(load_machine(cpu), requests)))
    other = load_machine(cpu, {"description": "the same, with no template made yet"})
    alone = [outcome(*lower_regions(other, [each])) for each in reversed(requests)][::-1]
    assert [number for number in range(60) if together[number] != alone[number]] == []
    assert {type(each) for each in together} == {str, tuple}


@pytest.mark.parametrize("cpu", ["skylake", "alderlake"])
def test_instructions_that_share_their_costs_have_the_same_alone(cpu):
    def costs(statements):
        found = templates_alone(load_machine(cpu), statements)
        return [getattr(each, "cause", None) or (each.uops, each.slots, each.latency, each.note) for each in found]

    rng = random.Random(cpu)
    additions = [bytes([0x48, 0x83, 0xC0 + rng.randrange(8), rng.randrange(256)]) for _ in range(50)]
    loads = [bytes([0x48, rng.choice([0x01, 0x03, 0x31]), rng.randrange(256), *bytes(5)]) for _ in range(200)]
    statements = place(
        [x86.decode(code + b"\x90" * 12)[0] for code in additions + loads] + rng.sample(list(samples().values()), 200)
    )
    assert costs(statements) == [costs([each])[0] for each in statements]


def slowest_cycle_by_search(edges, start, node, eighths=0, distance=0, seen=()):
    found = [0]
    for edge in edges:
        if edge.producer == node and edge.consumer == start:
            found.append((eighths + edge.eighths) / (distance + edge.distance) / 8)
        elif edge.producer == node and edge.consumer not in seen:
            further = (eighths + edge.eighths, distance + edge.distance, (*seen, edge.consumer))
            found.append(slowest_cycle_by_search(edges, start, edge.consumer, *further))
    return max(found)


def test_the_critical_chain_is_the_slowest_of_all_cycles():
    rng = random.Random(2)
    for _ in range(500):
        pairs = [(rng.randrange(6), rng.randrange(6)) for _ in range(rng.randint(0, 12))]
        edges = [Edge(a, b, rng.randint(a >= b, 2), rng.choice([0, 8, 8, 24, 36])) for a, b in pairs]
        expected = max(slowest_cycle_by_search(edges, node, node) for node in range(6))
        assert critical_chain(edges, range(len(edges))).cycles == pytest.approx(expected)


def test_uncompiled_lowering_stays_in_bounds_and_agrees(tmp_path):
    """Compiled code checks no index, but Python does."""
    rng = random.Random(3)
    general = [each for each in samples().values() if not each.extensions]
    with_memory = [each for each in general if each.memory]
    blocks = [b"".join(each.code for each in rng.choices(rng.choice([general, with_memory]), k=4)) for _ in range(8)]
    blocks.append(bytes.fromhex("488907488b07e80000000088470188472175ed"))  # renamed memory, a call, narrow stores
    script = f"import mcasim; print([mcasim.predict({blocks!r}, cpu).cycles.tolist() for cpu in ('skylake', 'znver3')])"
    compiled, plain = (
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"NUMBA_DISABLE_JIT": flag}, text=True)
        for flag in "01"
    )
    assert compiled == plain and compiled.count("nan") < len(blocks)
