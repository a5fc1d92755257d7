import os
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest
from random_machines import random_case, random_trace
from twin import Twin

from mcasim.engine import layout, native
from mcasim.engine.layout import (
    Core,
    CoreSettings,
    Edge,
    Feed,
    Fetch,
    Group,
    Hold,
    Mark,
    Route,
    Scheduler,
    Slot,
    Stream,
    Uop,
    Visit,
    Workload,
    pack,
)
from mcasim.engine.run import run_iterations, run_to_steady_state, run_trace
from mcasim.engine.sections import row_bytes

SEEDS = range(int(os.environ.get("MCASIM_TEST_SEEDS", "400")))


def assert_equals_twin(core, program, iterations):
    assert_equal(
        core,
        Twin(core, program, iterations).run(),
        run_iterations(core, program, iterations, traced_iterations=iterations),
    )


def costs_of(core, program, traced_uops=0):
    feed, fetches, addresses, slots, uops, edges, (marks, routes, holds, visits) = program
    parts = [row_bytes(rows) for rows in (fetches, [addresses], slots, uops, edges, visits, marks, routes, holds)]
    before = list(map(bytearray, parts))
    costs = run_trace(core, feed, parts, len(program.uops), traced_uops)
    assert parts == before  # a what-if analysis runs them again
    return costs


def assert_trace_equals_twin(core, program):
    twin = Twin(core, program, 1, is_trace=True).run()
    costs = costs_of(core, program, len(twin.trace))
    assert_equal(core, twin, costs.run)
    return costs


def assert_equal(core, twin, run):
    assert run.trace == twin.trace
    assert run.cycles == twin.cycle
    assert run.stalls == {cause: twin.stalls[cause] for cause in layout.STALLS}
    assert run.busy == [twin.busy[resource] for resource in range(core.settings.resources)]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_engine_gives_the_twins_trace(seed):
    assert_equals_twin(*random_case(seed), 12)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_trace_runs_as_on_the_twin_and_each_cycle_is_charged_once(seed):
    core, program = random_trace(seed)
    costs = assert_trace_equals_twin(core, program)
    width, last = core.settings.dispatch_width, costs.run.trace[-1].retired
    slots = sum(visit.end_slot - visit.first_slot for visit in program.stream.visits)
    assert sum(costs.by_slot) == sum(costs.by_visit)
    assert last * width <= sum(costs.by_slot) < last * width + min(slots, core.settings.reorder_buffer + width)
    assert sum(costs.by_slot[layout.WORK :: len(layout.CAUSES)]) == slots


@pytest.mark.parametrize("seed", SEEDS)
def test_extrapolating_changes_nothing(seed):
    core, program = random_case(seed)
    options = {"iterations": 500 + seed % 37, "detailed": True, "traced_iterations": seed % 5 * 20}
    assert run_iterations(core, program, **options) == run_iterations(core, program, extrapolate=False, **options)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_steady_state_is_the_slope_of_a_long_run(seed):
    core, program = random_case(seed)
    steady = run_to_steady_state(core, program)
    more = steady.iterations * 3 if steady.exact else 4000
    short, long = (run_iterations(core, program, 4000 + extra, extrapolate=False).cycles for extra in (0, more))
    if steady.exact:
        assert Fraction(long - short, more) == Fraction(steady.cycles, steady.iterations)
    else:
        assert steady.cycles_per_iteration == pytest.approx((long - short) / more, rel=0.05)


def test_the_uncompiled_kernel_stays_in_bounds_and_agrees():
    """Compiled code checks no index, but Python does."""
    script = "import test_engine as t\nfor seed in range(40): t.assert_equals_twin(*t.random_case(seed), 3)"
    script += "\nfor seed in range(20): t.assert_trace_equals_twin(*t.random_trace(seed))"
    folders = [str(Path(__file__).parent), *sys.path]
    environment = os.environ | {"NUMBA_DISABLE_JIT": "1", "PYTHONPATH": os.pathsep.join(folders)}
    subprocess.run([sys.executable, "-c", script], env=environment, check=True)


def test_plain_numba_stands_in_when_no_machine_code_can_be_made(monkeypatch):
    monkeypatch.setattr(native, "_machine_code", lambda tasks: None)
    fallback = native.load_kernel.__wrapped__()
    monkeypatch.setattr("mcasim.engine.native.load_kernel", lambda: fallback)
    assert_equals_twin(*random_case(1), 12)


# The answers below were worked out on paper.


def cycles(uops, edges=(), fetches=None, feed=None, scheduler=32, slots=None, stream=None, **settings):
    """On a core with two ports (1, 2) and a unit (4); each uop has a slot of its own."""
    defaults = {"dispatch_width": 4, "retire_width": 4, "reorder_buffer": 64, "resources": 3, "pools": pack([64] * 5)}
    core = Core(CoreSettings(**defaults | settings), (Group(1, 0), Group(2, 0)), (Scheduler(scheduler),))
    fetches = fetches or [Fetch(4, 1)] * len(uops)
    addresses = [sum(fetch.length for fetch in fetches[:at]) for at in range(len(fetches))]
    program = Workload(
        feed or Feed(), fetches, addresses, slots or [Slot(1)] * len(uops), uops, edges, stream or Stream()
    )
    run = run_to_steady_state(core, program)
    assert run.exact
    return run.cycles_per_iteration


NOP = Uop(0, 0)


def test_dispatch_width():
    assert cycles([NOP] * 5) == 1.25


def test_ports():
    assert cycles([Uop(1, 1), Uop(3, 1), Uop(3, 1)]) == 1.5


def test_fractional_latency_alternates():
    assert cycles([Uop(1, 5)], [Edge(0, 0, 1, 36)]) == 4.5


def test_a_chain_over_two_iterations_takes_half():
    assert cycles([Uop(1, 6)], [Edge(0, 0, 2, 48)]) == 3


def test_an_unpipelined_unit():
    assert cycles([Uop(3, 10, units=4, unit_eighths=28)] * 2) == 7


def test_a_full_reorder_buffer():
    assert cycles([Uop(3, 18)], reorder_buffer=4) == 5  # dispatch, 18 cycles and retirement, for four at a time


def test_results_of_different_latencies_share_a_bus():
    slow, quick = Uop(1, 2, result_cycles=2), Uop(1, 1, result_cycles=1)
    assert cycles([slow, quick], scheduler=1) == 3  # the quick one would finish with the slow one, so it waits


def test_dispatch_waits_for_a_mispredicted_branch_and_what_feeds_it():
    uops, edges = [Uop(1, 4), Uop(2, 1)], [Edge(0, 1, 0, 32)]
    # One cycle to issue, four for the load, one for the branch, and ten to start again.
    assert cycles(uops, edges=edges, stream=Stream([Mark(1, layout.MISPREDICTED, 0, 10)])) == 16
    assert cycles(uops, edges=edges) == 1


def transfer(kind, latency, lead, eighths):
    return Stream([Mark(0, kind)], [Route(latency, lead, layout.L2, 0, 1)], [Hold(2, eighths)])


def test_a_miss_lengthens_a_chain_and_a_prefetched_line_only_holds_its_path():
    load, chain = [Uop(1, 4)], [Edge(0, 0, 1, 32)]
    assert cycles(load, chain, stream=transfer(layout.LOADS, 10, 0, 20)) == 14
    assert cycles(load, chain, stream=transfer(layout.LOADS, 10, 10, 20)) == 4
    assert cycles(load, stream=transfer(layout.LOADS, 10, 10, 20)) == 2.5


def test_a_store_that_misses_retires_and_keeps_its_place_in_the_queue():
    slots, stream = [Slot(1, pack([0, 0, 0, 0, 1]))], transfer(layout.STORES, 39, 0, 8)
    # One cycle to issue and 39 for the line, for four stores at a time.
    assert cycles([Uop(1, 1)], slots=slots, stream=stream, pools=pack([64, 64, 64, 64, 4])) == 10
    assert cycles([Uop(1, 1)], slots=slots, stream=stream, reorder_buffer=4) == 1


def test_a_trace_charges_each_wait_to_its_cause():
    core = Core(CoreSettings(1, 1, 64, 2, pack([64] * 5)), (Group(1, 0),), (Scheduler(32),))
    marks = [Mark(0, layout.LOADS), Mark(1, layout.AFTER, 0, 32), Mark(1, layout.MISPREDICTED, 0, 10)]
    visits = [Visit(0, 1, 0, 1, 0), Visit(1, 2, 1, 2, 1), Visit(1, 2, 1, 2, 1)]
    stream = Stream(marks, [Route(50, 0, layout.L3)], [], visits)
    costs = costs_of(
        core, Workload(Feed(), [Fetch(4, 1)] * 2, [0, 4], [Slot(1)] * 2, [Uop(1, 4), Uop(1, 1)], [], stream)
    )
    load, branch = (
        {
            layout.CAUSES[at]: n
            for at, n in enumerate(costs.by_slot[slot * len(layout.CAUSES) :][: len(layout.CAUSES)])
            if n
        }
        for slot in (0, 1)
    )
    assert load == {"work": 1, "latency": 5, "l3": 50}  # it issues in cycle 1, and retires in 56
    assert branch == {"work": 2, "branches": 11}  # it ends in 56; the next is dispatched in 66, and retires in 69


def test_the_loop_buffer_ends_a_dispatch_group():
    assert cycles([NOP] * 5, feed=Feed(replay_iterations=1)) == 2
    assert cycles([NOP] * 5, feed=Feed(replay_iterations=2)) == 1.5


def test_the_predecoder_takes_sixteen_bytes_a_cycle():
    assert cycles([NOP], fetches=[Fetch(12, 1)], feed=Feed(1, 12), predecode_width=5, instruction_queue=20) == 0.75


def test_a_length_changing_prefix_stalls_the_predecoder():
    fetches = [Fetch(8, 1, prefix_stall=3)]
    assert cycles([NOP], fetches=fetches, feed=Feed(1, 8), predecode_width=5, instruction_queue=20) == 3.5


def test_one_complex_instruction_decodes_a_cycle():
    assert cycles([NOP] * 4, fetches=[Fetch(3, 2, decoder=layout.FIRST_DECODER)] * 2, feed=Feed(1, 6)) == 2


def test_switching_to_microcode():
    fetches = [Fetch(3, 8, decoder=layout.MICROCODE, microcode_stall=2)]
    assert cycles([NOP] * 8, fetches=fetches, feed=Feed(1, 3)) == 4


def test_taken_branches_keep_their_interval():
    assert cycles([NOP], fetches=[Fetch(2, 1, cached=1, taken=1, taken_interval=2)], feed=Feed(1)) == 2


def test_in_order_a_waiting_uop_holds_up_those_behind_it():
    slow, quick = Uop(3, 4), Uop(3, 1)
    apart, together = [Edge(0, 2, 0, 32), Edge(1, 3, 0, 32)], [Edge(0, 1, 0, 32), Edge(2, 3, 0, 32)]
    assert cycles([slow, slow, quick, quick], apart, in_order=1) == 5  # two start, and 4 cycles later two more
    assert cycles([slow, quick, slow, quick], together, in_order=1) == 8  # each quick one starts with the next slow one
    assert cycles([slow, quick, slow, quick], together) < 2.5


def test_in_order_a_busy_unit_holds_up_other_ports_too():
    divide = Uop(1, 10, units=4, unit_eighths=48)
    assert cycles([divide, divide, *[Uop(2, 1)] * 8], in_order=1) == 13  # 6 between the divides, then 7 to the last add


def test_in_order_a_quick_write_waits_for_a_slow_one_to_the_same_register():
    slow = Uop(1, 6, overwrites=1)
    assert cycles([slow, Uop(2, 1, overwrites=1)], in_order=1) == 5
    assert cycles([slow, Uop(2, 1, overwrites=2)], in_order=1) == 1


def test_a_circle_within_one_iteration_is_an_error_and_no_hang():
    with pytest.raises(RuntimeError, match="circle"):
        cycles([Uop(1, 1, units=4, unit_eighths=8)], [Edge(0, 0, 0, 8)])
