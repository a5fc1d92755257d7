"""What each source says about an x86 core, untouched by the generator's rules, and why it may differ from the table."""

from pathlib import Path

from mcasim.isa.x86.samples import samples

from ..audit.disagreements import Excuse, Witness
from ..audit.figures import Figures, figures_of
from ..output import read_table
from .instlatx64 import read_instlatx64
from .llvm import PLACEHOLDER_CYCLES, read_llvm
from .newer import remeasured
from .tables import RECIPES, forms_of
from .timed_forms import read_timed_forms
from .uops_info import read_uops_info
from .winic import read_winic

_NEIGHBOURS = {
    "haswell": "skylake",
    "skylake": "skylake-avx512",
    "skylake-avx512": "cascadelake",
    "cascadelake": "skylake-avx512",
    "icelake-client": "tigerlake",
    "icelake-server": "cascadelake",
    "tigerlake": "icelake-client",
    "alderlake": "tigerlake",
    "sapphirerapids": "icelake-server",
    "meteorlake": "alderlake",
    "arrowlake": "meteorlake",
    "crestmont": "gracemont",
    "skymont": "crestmont",
    "znver2": "znver3",
    "znver3": "znver4",
    "znver4": "znver3",
    "znver5": "znver4",
}
_MEASURED_AS_ANOTHER = ("icelake-server", "sapphirerapids", "znver5")

_EXCUSES = (
    Excuse(r"\w*(div|sqrt|fprem|fscale)\w* ?.*", ".*", ".*", "The time depends on the operands"),
    Excuse(r"[kv]?mov\w* (\w+)(\{kz?\})?, \1", ".*", ".*", "The model decides whether a move is eliminated"),
    Excuse(r"(ad[co]x?|sbb|rc[lr]|cmc) ?.*", "timed|instlatx64", "throughput", "The copies wait for the flags"),
    Excuse(r"i?mul r\w+|cmpxchg .*|cbw|cwde?|cdqe", "timed", "throughput", "The copies wait for rax"),
    Excuse(r"(in|out|cli|sti|cpuid|rd\w+|ver[rw]|l(ar|sl))\b.*|.*sreg.*", ".*", ".*", "The system decides the time"),
    Excuse(r".*\br8h\b.*", ".*", ".*", "With four high bytes, the copies wait for each other"),
    Excuse(r"j\w+ .*|loop\w* .*", ".*", ".*", "A branch takes the time of the code around it"),
    Excuse(r".*\{k\}.*", "uops.info", "throughput", "The copies wait for the destinations that they merge into"),
)


def excuses(core: str) -> list[Excuse]:
    found = list(_EXCUSES)
    if core in ("icelake-server", "sapphirerapids"):
        found.append(Excuse(".*zmm.*", "uops.info|instlatx64|llvm", "throughput", "They have one 512-bit FMA unit"))
    if core in ("arrowlake", "skymont"):
        found.append(Excuse(".*", "llvm", ".*", "LLVM gives them Golden Cove's figures"))
    if core == "znver5":
        found.append(Excuse(".*[xyz]mm.*", "instlatx64|llvm|znver4", "latency", "No timed chain of vectors takes 1", 1))
        found.append(Excuse(".*zmm.*", "llvm|znver4", "throughput", "Their pipes are 256 bits wide"))
    return found


def witnesses(data: Path, core: str) -> list[Witness]:
    recipe = RECIPES[core]
    forms = [form for form in forms_of(core) if not samples()[form].memory]
    scheduled = {
        form: each for form, each in read_llvm(recipe.llvm, forms).items() if each.latency != PLACEHOLDER_CYCLES
    }
    found = [Witness("llvm", False, {form: Figures(each.latency, each.throughput) for form, each in scheduled.items()})]
    rows = read_uops_info(data, recipe.uops_info)
    if recipe.newer:  # only its latencies are the core's own
        rows = {form: row._replace(throughput=None) for form, row in remeasured(rows, data, recipe.newer).items()}
        rows = {form: row for form, row in rows.items() if row.source == "uops.info"}
    if core != "znver5":  # for which these rows are the neighbour's
        ranges = {
            form: Figures(row.high, row.throughput, 1 if row.low_is_bound else row.low) for form, row in rows.items()
        }
        found.append(Witness("uops.info", core not in _MEASURED_AS_ANOTHER, ranges))
    if recipe.instlatx64:
        dump = read_instlatx64(data, recipe.instlatx64)
        figures = {form: Figures(each.latency, each.throughput) for form, each in dump.items()}
        found.append(Witness("instlatx64", core != "sapphirerapids", figures))
    if core == "znver4":
        found.append(Witness("winic", True, read_winic(data, "zen4", scheduled)))
    if core == "znver5":
        figures = {form: _timed(each.throughput, each.chains) for form, each in read_timed_forms(data, "zen5").items()}
        found.append(Witness("timed", True, figures))
    if neighbour := _NEIGHBOURS.get(core):
        figures = {form: figures_of(samples()[form], entry) for form, entry in read_table(neighbour).items()}
        found.append(Witness(neighbour, False, figures))
    return found


def _timed(throughput: float, chains: dict[str, float]) -> Figures:
    slowest = max(chains.values(), default=0)
    return Figures(round(slowest) if slowest > 1.1 * throughput else None, throughput)
