"""Much code is analysed part by part, which must not show in the results."""

import dataclasses
import gc
import pickle
import random
import subprocess
from pathlib import Path

import pytest

import mcasim
from mcasim.api import analysis
from mcasim.api.settings import make_settings
from mcasim.read import load
from mcasim.read.binary import functions
from mcasim.read.program import Statement

ZIG = Path(pytest.importorskip("ziglang").__file__).with_name("zig")
BODIES = ("imul %rax, %rax", "add (%rdi), %rax", "call f0", "divsd %xmm1, %xmm0", "vpaddd %zmm1, %zmm2, %zmm3")


def listing(count, bodies=BODIES):
    """Some functions have no loop, and some run on into the next, which holds the end of their loop."""
    chance, lines = random.Random(count), []
    for number in range(count):
        body = chance.choices(bodies, k=chance.randint(1, 2)) if number else []
        end = [] if number % 7 == 5 else [f"jnz .L{number - (number % 7 == 6)}", "ret"] if number % 7 else ["ret"]
        lines += [f".type f{number}, @function", f"f{number}:", f".L{number}:", *body, "dec %rcx", *end]
        lines.append(f".size f{number}, . - f{number}")
    return "\n".join(lines) + "\n"


@pytest.fixture
def small_parts(monkeypatch):
    def shrink():
        monkeypatch.setattr(analysis, "PART_REGIONS", 13)
        monkeypatch.setattr(functions, "PART_BYTES", 9)
        monkeypatch.setattr(load, "_LARGE_BYTES", 0)

    return shrink


def written(folder, name, text):
    (source := folder / "many.s").write_text(text)
    if name.endswith(".o"):
        subprocess.run(
            [ZIG, "clang", "-target", "x86_64-linux-gnu", "-g", "-c", source, "-o", folder / name], check=True
        )
    return folder / name


@pytest.mark.parametrize("name", ["many.s", "many.o"])
@pytest.mark.parametrize(
    "options", [[], ["--json"], ["--json", "--bottleneck"], ["--all"], ["--timeline"], ["--notes"]]
)
def test_the_output_is_that_of_one_part(cli, tmp_path, small_parts, name, options):
    file = written(tmp_path, name, listing(70))
    whole = cli(file, "--cpu", "skylake", *options)
    small_parts()
    assert analysis.Analysis(file, make_settings("skylake", {})).is_in_parts
    assert whole.status == 0 and "left out" in whole.out + whole.err
    assert cli(file, "--cpu", "skylake", *options) == whole


@pytest.mark.parametrize("options", [[], ["--json"], ["--all"], ["--notes"]])
def test_with_every_loop_left_out_there_is_only_an_error(cli, tmp_path, small_parts, options):
    small_parts()
    done = cli(written(tmp_path, "many.o", listing(70, BODIES[-1:])), "--cpu", "skylake", *options)
    assert (done.status, done.out) == (1, "") and "skylake cannot run `vpaddd" in done.err


def test_a_binary_without_loops_or_with_markers_is_read_whole(tmp_path, small_parts):
    small_parts()
    plain = written(tmp_path, "plain.o", "".join(f".globl f{n}\nf{n}: imul %rax, %rax\nret\n" for n in range(20)))
    assert [region.function for region in mcasim.analyze(plain, "skylake").regions] == [f"f{n}" for n in range(20)]
    start, end = (f"mov ${number}, %ebx\n.byte 0x64, 0x67, 0x90\n" for number in (111, 222))
    marked = written(tmp_path, "marked.o", f"{listing(70)}.globl g\ng: {start}imul %rax, %rax\n{end}ret\n")
    assert [region.function for region in mcasim.analyze(marked, "skylake").regions] == ["g"]


def test_a_part_is_freed_without_the_garbage_collector(tmp_path, small_parts):
    def statements():
        return sum(type(each) is Statement for each in gc.get_objects())

    small_parts()
    parts = analysis.Analysis(written(tmp_path, "many.o", listing(70)), make_settings("skylake", {}))
    gc.collect()
    gc.disable()
    try:
        before = statements()
        assert sum(parts.each(lambda report: len(report.to_dict()["regions"]), jobs=1)) > 30
        assert statements() == before
    finally:
        gc.enable()


def test_lazy_fields_behave_as_fields():
    (region,) = mcasim.analyze("top: imul %rax, %rax\ndec %rcx\njnz top", "skylake").regions
    assert not {"instructions", "bottleneck", "total_cycles", "warnings"} & set(vars(region))
    copy = pickle.loads(pickle.dumps(region))
    assert dataclasses.asdict(copy)["instructions"][0]["latency"] == 3 and copy == region
    assert dataclasses.replace(region, name="other").bottleneck.kind == "latency"
    with pytest.raises(dataclasses.FrozenInstanceError):
        region.total_cycles = 1


def test_a_diff_of_much_code_keeps_few_loops_lowered(monkeypatch):
    old, new = listing(30, BODIES[:1]), listing(30, BODIES[1:2])
    expected = mcasim.diff(old, new, "skylake").to_dict()
    monkeypatch.setattr(analysis, "_SIMULATIONS_KEPT", 4)
    monkeypatch.setattr(analysis, "PART_REGIONS", 2)
    settings = make_settings("skylake", {})
    program = analysis.read_code(old, settings)
    regions = analysis.choose_regions(program, settings.reading)
    report = analysis.report_on(program, regions, analysis.choose_core(settings, program.isa))
    assert len(report.regions) > 10
    assert sum("lowered" in vars(analysis.simulation_of(each)) for each in report.regions) == 4
    assert mcasim.diff(old, new, "skylake").to_dict() == expected
