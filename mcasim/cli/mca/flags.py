"""llvm-mca's flags, read by LLVM's rules: one dash or two, `-flag=value` or `-flag value`, and the last one counts.

argparse cannot do that: a switch takes a value only after `=`, so `-timeline file.s` is a switch and a file.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ...base.errors import UsageError
from ...model.validate import nearest

Value = bool | int | str


class Flag(NamedTuple):
    default: Value  # its type is the flag's
    meaning: str
    choices: tuple[str, ...] = ()
    alone: str = ""  # what a choice is without a value
    is_hidden: bool = False
    ignored: str = ""  # why it has no effect here


STATISTICS = ("dispatch-stats", "scheduler-stats", "retire-stats", "register-file-stats")
VIEWS = ("summary-view", "bottleneck-analysis", "instruction-info", "resource-pressure", "timeline", *STATISTICS)
FLAGS = {
    "o": Flag("-", "Write the report to this file"),
    "json": Flag(False, "Print the views as JSON"),
    "mtriple": Flag("", "The target, x86_64, aarch64 or riscv64; default: recognised from the code"),
    "march": Flag("", "The same, without vendor and system"),
    "mcpu": Flag("native", "The core, or a model file; `help` lists the cores"),
    "mattr": Flag("", "Extensions to add or take away, such as +avx2,-fma; `help` lists them"),
    "iterations": Flag(100, "How often the code is repeated"),
    "dispatch": Flag(0, "The dispatch width, in place of the model's"),
    "register-file-size": Flag(0, "Registers free for renaming in each register file"),
    "lqueue": Flag(0, "The size of the load queue"),
    "squeue": Flag(0, "The size of the store queue"),
    "noalias": Flag(False, "No load waits for a store; otherwise it waits for one to the same address"),
    "micro-op-queue-size": Flag(0, "The size of the queue before dispatch", is_hidden=True),
    "decoder-throughput": Flag(0, "Instructions decoded per cycle", is_hidden=True),
    "call-latency": Flag(100, "Ignored", is_hidden=True, ignored="a call costs its own uops and is not followed"),
    "skip-unsupported-instructions": Flag(
        "none", "Leave out what cannot be read, or run on the core", ("none", "lack-sched", "parse-failure", "any")
    ),
    "disable-cb": Flag(False, "Ignored", ignored="there is no custom behaviour to switch off"),
    "disable-im": Flag(False, "Ignore LLVM-MCA-LATENCY comments"),
    "x86-asm-syntax": Flag("att", "Ignored", ("att", "intel"), is_hidden=True, ignored="the syntax is recognised"),
    "output-asm-variant": Flag("", "Print x86 in AT&T (0) or Intel (1) syntax", ("0", "1")),
    "print-imm-hex": Flag(False, "Print constants in hexadecimal"),
    "summary-view": Flag(True, "The totals of the run", is_hidden=True),
    "instruction-info": Flag(True, "Uops, latency and throughput of each instruction"),
    "show-encoding": Flag(False, "Add the machine code to that view"),
    "show-barriers": Flag(False, "Add marks for memory barriers to that view"),
    "resource-pressure": Flag(True, "Cycles on each port and unit"),
    "timeline": Flag(False, "Each instruction's state, cycle by cycle"),
    "timeline-max-iterations": Flag(10, "Iterations in the timeline"),
    "timeline-max-cycles": Flag(80, "Cycles in the timeline; 0 is no limit"),
    "bottleneck-analysis": Flag(False, "Time lost to ports and dependencies, and the critical chain"),
    "dispatch-stats": Flag(False, "Stalls, and uops dispatched per cycle"),
    "scheduler-stats": Flag(False, "Uops issued per cycle, and the use of the schedulers"),
    "retire-stats": Flag(False, "Uops retired per cycle, and the use of the reorder buffer"),
    "register-file-stats": Flag(False, "Physical registers in use"),
    "all-stats": Flag(False, "The four statistics"),
    "all-views": Flag(False, "Every view"),
    "instruction-tables": Flag("none", "Static tables in place of a run", ("none", "normal", "full"), "normal"),
    "print-options": Flag(False, "Print the options that were given", is_hidden=True),
    "print-all-options": Flag(False, "Print all options", is_hidden=True),
    "help": Flag(False, "List the options (-help-hidden for more)"),
    "help-hidden": Flag(False, "List the rare ones too"),
    "help-list": Flag(False, "As -help"),
    "help-list-hidden": Flag(False, "As -help-hidden", is_hidden=True),
    "version": Flag(False, "Print the version, the targets and this computer's core"),
}
_GROUPS = {"all-stats": STATISTICS, "all-views": VIEWS}
_TRUTH = {"": True, "true": True, "1": True, "false": False, "0": False}


class CommandLine(NamedTuple):
    input: str
    given: dict[str, Value]

    def value(self, name: str) -> Value:
        return self.given.get(name, FLAGS[name].default)

    def text(self, name: str) -> str:
        return str(self.value(name))

    def number(self, name: str) -> int:
        return int(self.value(name))

    def is_on(self, name: str) -> bool:
        return bool(self.value(name))


def parse(words: Sequence[str]) -> CommandLine:
    inputs: list[str] = []
    given: dict[str, Value] = {}
    rest = iter(words)
    for word in rest:
        if word == "--":
            inputs += rest
        elif word == "-" or not word.startswith("-"):
            inputs.append(word)
        else:
            name, equals, text = word.removeprefix("-").removeprefix("-").partition("=")
            name = "help" if name == "h" else name
            if name not in FLAGS:
                raise UsageError(f"unknown option {word}{nearest(name, FLAGS)} (see `mcasim-mca -help`)")
            flag = FLAGS[name]
            value = text if equals or flag.alone or isinstance(flag.default, bool) else next(rest, None)
            if value is None:
                raise UsageError(f"-{name} needs a value")
            if name == "mattr" and name in given:
                value = f"{given[name]},{value}"
            given |= dict.fromkeys((name, *_GROUPS.get(name, ())), _converted(name, value or flag.alone))
    if len(inputs) > 1:
        raise UsageError(f"there can be one input, not {len(inputs)}: {' '.join(inputs)}")
    return CommandLine(inputs[0] if inputs else "-", given)


def _converted(name: str, text: str) -> Value:
    flag = FLAGS[name]
    if isinstance(flag.default, bool):
        if text.lower() not in _TRUTH:
            raise UsageError(f"-{name} is true or false, not {text!r}")
        return _TRUTH[text.lower()]
    if isinstance(flag.default, int):
        if not (text.isascii() and text.isdecimal() and len(text) < 20):
            raise UsageError(f"-{name} needs a whole number from 0, not {text!r}")
        return int(text)
    if flag.choices and text not in flag.choices:
        raise UsageError(f"-{name} is one of {', '.join(flag.choices)}, not {text!r}")
    return text


def help_lines(*, with_hidden: bool) -> list[str]:
    lines = ["OVERVIEW: mcasim behind llvm-mca's command line.", "", "USAGE: mcasim-mca [options] <input file>"]
    lines += ["", "OPTIONS:"]
    for name, flag in FLAGS.items():
        if with_hidden or not flag.is_hidden:
            kind = "|".join(flag.choices) or {bool: "", int: "uint", str: "string"}[type(flag.default)]
            spelling = f"--{name}=<{kind}>" if kind else f"--{name}"
            lines.append(f"  {spelling:36} - {flag.meaning}")
    return lines


def option_lines(command: CommandLine) -> list[str]:
    """For -print-options and -print-all-options."""
    names = FLAGS if command.is_on("print-all-options") else command.given if command.is_on("print-options") else ()
    return [f"  --{name:30} = {command.value(name)} (default: {FLAGS[name].default})" for name in sorted(names)]
