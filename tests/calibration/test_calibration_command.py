"""The command, with a stopwatch that reads from a recording."""

import platform
import sys
from pathlib import Path

import pytest

from mcasim.calibration import session, stopwatch
from mcasim.calibration.timings import read_timings
from mcasim.timer.sampling import Timer

pytestmark = pytest.mark.skipif((sys.platform, platform.machine()) != ("linux", "x86_64"), reason="needs x86-64 Linux")
LOOP = ".intel_syntax noprefix\n.Ltop:\npopcnt rax, rax\ndec r15\njnz .Ltop\n"


@pytest.fixture
def timed(monkeypatch, tmp_path):
    """The trials that were timed, in order."""
    recorded, asked = read_timings(Path(__file__).with_name("zen4.timings.json")), []

    def play(self, job):
        asked.append(job.trial)
        if cycles := recorded.cycles(job.trial):
            self.timings.add(job.trial, cycles)
        return False

    monkeypatch.setattr(stopwatch.Stopwatch, "_is_held_up", play)
    monkeypatch.chdir(tmp_path)
    Path("loop.s").write_text(LOOP)
    return asked


def calibrate(cli, *options):
    return cli("calibrate", "--cpu", "haswell", "--for", "loop.s", "-o", "mine.yaml", *options)


def test_the_model_is_used_only_when_it_is_named(cli, timed, monkeypatch):
    done = calibrate(cli)
    assert done.status == 0 and "before" in done.out and "jne rel (it is a branch)" in done.out
    assert "popcnt r64, r64" in {trial.subject for trial in timed} and "add r64, i" not in {t.subject for t in timed}
    assert cli("loop.s", "--json").json["cpu"] != "mine"
    monkeypatch.setenv("MCASIM_CPU", str(Path("mine.yaml").resolve()))
    assert "Model: mine" in cli("loop.s").out and "MCASIM_CPU names mine.yaml" in cli("loop.s").out
    assert cli("loop.s", "--json").json["regions"][0]["cycles_per_iteration"] == pytest.approx(1, abs=0.05)
    assert "loops that it did not fit" in cli("loop.s", "--json").json["cpu_accuracy"]
    assert cli("loop.s", "--json", "--cpu", "native").json["cpu"] != "mine"
    Path("arm.s").write_text(".Ltop:\nsubs x0, x0, #1\nb.ne .Ltop\n")
    assert cli("arm.s", "--json").json["cpu"] != "mine"
    monkeypatch.setenv("MCASIM_CPU", "gone.yaml")
    assert "MCASIM_CPU" in cli("loop.s").err


def test_an_interrupted_run_goes_on(cli, timed, monkeypatch):
    play = stopwatch.Stopwatch._is_held_up

    def interrupt(self, job):
        if len(self.timings.found) == 40:
            raise KeyboardInterrupt
        return play(self, job)

    with monkeypatch.context() as patch:
        patch.setattr(stopwatch.Stopwatch, "_is_held_up", interrupt)
        done = calibrate(cli)
    assert done.status == 130 and "mine.timings.json" in done.err and not Path("mine.yaml").exists()
    kept = read_timings(Path("mine.timings.json")).found
    timed.clear()
    assert "40 of them in earlier runs" in calibrate(cli).out and not kept.keys() & {trial.key for trial in timed}


def test_timings_of_another_processor_are_neither_used_nor_lost(cli, timed):
    other = '{"format": 1, "processor": "Other", "core": "x", "cache_kib": {}, "date": "", "ghz": 1, "loops": []}'
    Path("mine.timings.json").write_text(other)
    done = calibrate(cli)
    assert done.status == 1 and "--fresh" in done.err and Path("mine.timings.json").read_text() == other


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (("-o", "mine.txt"), ".yaml"),
        (("-o", "a.yaml", "--seconds", "nan"), "--seconds"),
        (("-o", "a.yaml", "--cpu", "cortex-a72"), "aarch64"),
        (("-o", "own.yaml", "--cpu", "own.yaml"), "starting model"),
        (("-o", "none/a.yaml"), "none/a.timings.json"),
    ],
)
def test_mistakes_are_told_before_anything_is_timed(cli, timed, options, words):
    Path("own.yaml").write_text("extends: skylake\n")
    done = cli("calibrate", *options)
    assert done.status in (1, 2) and words in done.err and not timed


def test_chains_are_timed_while_the_core_is_busy(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(Timer, "glance", lambda self, seconds: (None, True) if self.needs_quiet else (8.0, False))
    (tmp_path / "loop.s").write_text(LOOP)
    done = cli(
        "calibrate", "--cpu", "haswell", "--for", tmp_path / "loop.s", "-o", tmp_path / "a.yaml", "--seconds", 12
    )
    kinds = {(trial.subject, trial.kind) for trial, _ in read_timings(tmp_path / "a.timings.json").found.values()}
    assert ("popcnt r64, r64", "1>0") in kinds and ("popcnt r64, r64", "throughput") not in kinds
    assert "the dispatch width (no reliable timing)" in done.out


def test_a_loop_that_never_gets_a_timing_holds_up_no_other(cli, timed, monkeypatch):
    calibrate(cli)
    everything = read_timings(Path("mine.timings.json")).found
    stuck = next(trial for trial in timed if trial.kind == "throughput" and trial.key in everything)
    play = stopwatch.Stopwatch._is_held_up
    monkeypatch.setattr(stopwatch.Stopwatch, "_is_held_up", lambda self, job: job.trial == stuck or play(self, job))
    monkeypatch.setattr(stopwatch, "STALL_SECONDS", 3)
    done = calibrate(cli, "--fresh", "--seconds", "3000")
    assert "too busy to time anything" in done.out
    left = everything.keys() - read_timings(Path("mine.timings.json")).found.keys()
    assert stuck.key in left and {everything[key][0].subject for key in left} == {stuck.subject}


def test_chains_are_timed_however_many_loops_wait_for_a_quiet_core(cli, timed, monkeypatch):
    play = stopwatch.Stopwatch._is_held_up
    monkeypatch.setattr(stopwatch.Stopwatch, "_is_held_up", lambda self, job: job.timer.needs_quiet or play(self, job))
    monkeypatch.setattr(stopwatch, "_LOOK_AHEAD", 2)
    monkeypatch.setattr(stopwatch, "STALL_SECONDS", 3)
    monkeypatch.setattr(session, "_LONGEST_WAIT_SECONDS", 0)
    calibrate(cli)
    assert "popcnt r64, r64" in {trial.subject for trial in timed}
