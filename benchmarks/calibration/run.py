"""Shows what `mcasim calibrate` is worth on this processor, on the inner loops of libraries. It takes ten minutes.

python -m benchmarks.calibration.run LIBRARY...
"""

import argparse
import csv
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import mcasim
from mcasim.model.choice import host_core

from ..tables import markdown

WRONG_START = "haswell"


def run(*words: object) -> None:
    subprocess.run([sys.executable, "-m", *map(str, words)], check=True, stdout=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("libraries", nargs="+", metavar="LIBRARY")
    libraries = parser.parse_args().libraries
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        models: dict[str, str | Path] = {}
        for start in (WRONG_START, host_core()):
            models |= {start: start, f"{start}, calibrated": folder / f"{start}.yaml"}
            run("mcasim", "calibrate", "--cpu", start, "-o", folder / f"{start}.yaml")
        run("benchmarks.library_loops", *libraries, "--most", 40, "-o", folder / "loops.csv")
        run("mcasim", "batch", folder / "loops.csv", "--measure", "--seconds", 0.7, "-o", folder / "timed.csv")
        with (folder / "timed.csv").open(newline="") as file:
            timed = {bytes.fromhex(row["hex"]): float(row["cycles"]) for row in csv.DictReader(file) if row["cycles"]}
        predicted = {name: mcasim.predict(list(timed), cpu, align=0).cycles for name, cpu in models.items()}
    shared = sum(predicted.values()) > 0  # a loop that one of them cannot run is NaN
    rows = []
    for name, cycles in predicted.items():
        errors = abs(cycles / list(timed.values()) - 1)[shared]
        rows.append([name, f"{errors.mean():.1%}", f"{statistics.median(errors):.1%}", f"{(errors <= 0.1).mean():.0%}"])
    print(markdown([f"Model, on {shared.sum()} loops", "Mean error", "Median", "Within 10%"], rows))


if __name__ == "__main__":
    main()
