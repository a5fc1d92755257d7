"""Runs llvm-mca 22, the peer that the benchmarks stand beside."""

import json
import subprocess
from collections.abc import Sequence

MCA = "llvm-mca-22"
BRIEF = ["-instruction-info=0", "-resource-pressure=0"]
_TRIPLES = {"x86-64": "x86_64-unknown-linux-gnu", "aarch64": "aarch64-unknown-linux-gnu"}
# An instruction that no block holds, to tell them apart after disassembly.
_SEPARATORS = {"x86-64": ("0f0b", "\tud2\n"), "aarch64": ("00000000", "\tudf\t#0\n")}


def marked_regions(blocks: Sequence[str], isa: str) -> str:
    """Blocks of hex as assembly text, each a region named by its number."""
    separator, spelled = _SEPARATORS[isa]
    lines = "".join("0x" + bytes.fromhex(block + separator).hex(" ").replace(" ", " 0x") + "\n" for block in blocks)
    command = ["llvm-mc-22", "-disassemble", f"-triple={_TRIPLES[isa]}"]
    text = subprocess.run(command, input=lines, capture_output=True, text=True, check=True).stdout
    parts = text.replace("\t.text\n", "").split(spelled)[:-1]
    if len(parts) != len(blocks):
        raise ValueError("a block holds the instruction that separates blocks")
    comment = "#" if isa == "x86-64" else "//"
    return "".join(f"{comment} LLVM-MCA-BEGIN {n}\n{part}{comment} LLVM-MCA-END\n" for n, part in enumerate(parts))


def llvm_mca_cycles(blocks: Sequence[str], isa: str, cpu: str) -> list[float]:
    """Cycles per iteration over its default of 100; 0 where it gives none."""
    options = [f"-mtriple={_TRIPLES[isa]}", f"-mcpu={cpu}", "-json", "-skip-unsupported-instructions=any", *BRIEF]
    done = subprocess.run(
        [MCA, *options], input=marked_regions(blocks, isa), capture_output=True, text=True, check=True
    )
    summaries = {int(region["Name"]): region["SummaryView"] for region in json.loads(done.stdout)["CodeRegions"]}
    cycles = {number: summary["TotalCycles"] / summary["Iterations"] for number, summary in summaries.items()}
    return [cycles.get(number, 0.0) for number in range(len(blocks))]
