"""`mcasim run` against a stopwatch on whole programs, and its speed beside cachegrind and llvm-mca.

    python -m benchmarks.programs DATA_DIR FOLDER [--speed] [--write]

DATA_DIR holds programs/timings.csv. Its commands run in FOLDER, which holds their executables and inputs.
"""

import argparse
import csv
import functools
import itertools
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import mcasim
from benchmarks.peers import BRIEF, MCA
from benchmarks.record import record_scores
from benchmarks.speed import cost
from benchmarks.tables import markdown, show
from mcasim.base.processes import available_cores, map_in_order

# No figure of the model was fitted to these, nor a mechanism chosen for them.
HELD_OUT = {
    *("adi", "doitgen", "durbin", "fdtd-2d", "gesummv", "syrk", "trisolv"),
    *("depthconv", "md5sum", "qrduino", "ud"),
    *("awk", "bc", "gunzip", "sqlite"),
}
KINDS = {
    "kernel": "Loop nests (PolyBench)",
    "embedded": "Embedded programs (Embench)",
    "tool": "Whole tools",
    "probe": "Probes",
}
ENVIRONMENT = {"PATH": "/usr/bin:/bin", "LC_ALL": "C", "PYTHONHASHSEED": "1"}
TIMED = (
    "gzip -6 -c text.txt text.txt",
    "bzip2 -3 -c text.txt text.txt",
    "xz -d -T1 -c text.txt.xz",
    "python3 -S count.py",
    "flac -s -8 -c sound.wav",
    "true",
)
CACHEGRIND = (
    "valgrind",
    "-q",
    "--tool=cachegrind",
    "--cache-sim=yes",
    "--branch-sim=yes",
    "--cachegrind-out-file=/dev/null",
)
PEER_LOOP = """top: vmovups (%rsi,%rax), %ymm0
vaddps (%rdx,%rax), %ymm0, %ymm0
vmovups %ymm0, (%rdi,%rax)
add $32, %rax
dec %rcx
jnz top
"""
_QUIET = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
_CLEAR_RATIO = 1.1  # between two builds, for their order to count


class Scored(NamedTuple):
    kind: str
    case: str
    is_held_out: bool
    measured: int
    predicted: int

    @property
    def error(self) -> float:
        return 100 * abs(self.predicted / self.measured - 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--speed", action="store_true", help="time it, in place of scoring it")
    parser.add_argument("--write", action="store_true", help="update the docs")
    arguments = parser.parse_args()
    with (arguments.data / "programs" / "timings.csv").open(newline="") as file:
        rows = list(csv.DictReader(file))
    os.chdir(arguments.folder)
    if arguments.speed:
        show("runs", speed_table(), "performance.md" if arguments.write else None)
    else:
        scored = list(map_in_order(_scored, rows, available_cores()))
        show("programs", accuracy_table(scored), "accuracy.md" if arguments.write else None)
        held_out = {kind: [each.error for each in scored if each.kind == kind and each.is_held_out] for kind in KINDS}
        if arguments.write:
            record_scores(
                ("znver5", f"programs/{kind}", len(errors), statistics.mean(errors))
                for kind, errors in held_out.items()
                if errors
            )


def _scored(row: dict[str, str]) -> Scored:
    report = mcasim.run(
        shlex.split(row["command"]), "znver5", function=row["function"] or None, env=ENVIRONMENT, **_QUIET
    )
    print(f"{report.run.cycles / int(row['cycles']):.2f} {row['command']}", file=sys.stderr)
    return Scored(row["kind"], row["case"], row["program"] in HELD_OUT, int(row["cycles"]), report.run.cycles)


def accuracy_table(scored: Sequence[Scored]) -> str:
    rows = []
    for kind, label in KINDS.items():
        own = [each for each in scored if each.kind == kind]
        held_out = [each.error for each in own if each.is_held_out]
        pairs = [
            (a.predicted / b.predicted, a.measured / b.measured)
            for a, b in itertools.combinations(own, 2)
            if a.case == b.case
        ]
        turned = sum((ours - 1) * (real - 1) < 0 and max(real, 1 / real) > _CLEAR_RATIO for ours, real in pairs)
        rows.append(
            [
                label,
                f"{statistics.mean(held_out):.1f}% ({len(held_out)})" if held_out else "",
                f"{statistics.mean(each.error for each in own):.1f}% ({len(own)})",
                sum(each.error <= 15 for each in own),
                f"{statistics.mean(100 * abs(ours / real - 1) for ours, real in pairs):.1f}%" if pairs else "",
                f"{turned} of {len(pairs)}" if pairs else "",
            ]
        )
    header = ["Kind", "Mean error, held out (rows)", "All rows", "Within 15%", "Ratio of two builds", "Reversed"]
    return markdown(header, rows)


def speed_table() -> str:
    run, rows = [sys.executable, "-m", "mcasim", "run", "--cpu=znver5"], []
    commands, exact = list(map(shlex.split, TIMED)), shlex.split("gzip -6 -c short.txt")
    # These come first, since a child's peak of memory is never less than its parent's.
    timed = functools.partial(cost, environment=ENVIRONMENT)
    costs = [(timed(*run, "--", *command, runs=2), timed(*CACHEGRIND, *command, runs=1)) for command in commands]
    seconds, exact_memory = timed(*run, "--exact", "--", *exact, runs=1)
    with tempfile.TemporaryDirectory() as folder:
        saved, loop = Path(folder, "run.mcarun"), Path(folder, "loop.s")
        for command, ((ours, memory), (peer, _)) in zip(commands, costs, strict=True):
            instructions = mcasim.run(command, "znver5", save=saved, env=ENVIRONMENT, **_QUIET).run.instructions
            figures = f"{ours:.1f} s", f"{ours / peer:.2f} of cachegrind's time", f"{memory:.0f} MB"
            rows.append(
                [f"`{command[0]}`", f"{instructions / 1e6:,.1f} M", *figures, f"{saved.stat().st_size / 1e6:.1f} MB"]
            )
        loop.write_text(PEER_LOOP)
        peer_rate = 600_000 / timed(MCA, "-mcpu=znver5", *BRIEF, "-iterations=100000", loop, runs=2).seconds
    instructions = mcasim.run(exact, "znver5", env=ENVIRONMENT, **_QUIET).run.instructions
    rate = f"{instructions / seconds / peer_rate:.0f} times llvm-mca's rate"
    figures = f"{instructions / 1e6:,.1f} M", f"{seconds:.1f} s", rate, f"{exact_memory:.0f} MB"
    rows.append(["`gzip`, `--exact`", *figures, ""])
    return markdown(["Program", "Instructions", "Time", "Beside a peer", "Memory", "Recording"], rows)


if __name__ == "__main__":
    main()
