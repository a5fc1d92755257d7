"""`mcasim-mca`: llvm-mca's command line and report layout over the same analysis."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path

from ...api.mca import report_as_mca
from ...api.reading import read_code
from ...api.settings import make_settings
from ...base.files import write_atomically
from ...isa import NAMES
from ...model.catalog import shipped_cores
from ...model.choice import host_core
from ...model.load import load_machine
from ...version import __version__
from ...views.mca.block import PrintOptions, make_block
from ...views.mca.report import report_data, report_lines
from ..main import FAILED, MISUSED, guarded
from ..options.input import code_named
from ..output import print_lines, print_warnings, warn
from ..signals import unwind_on_termination
from . import target as mca_target
from .flags import FLAGS, VIEWS, CommandLine, help_lines, option_lines, parse


def main(words: Sequence[str] | None = None) -> int:
    if words is None:  # the installed program
        unwind_on_termination()
    status = guarded(lambda: _run(parse(sys.argv[1:] if words is None else words)))
    return FAILED if status == MISUSED else status  # llvm-mca has one status for both


def _run(command: CommandLine) -> int:
    if lines := _information(command):
        print_lines(lines)
        return 0
    for name in command.given:
        if FLAGS[name].ignored:
            warn(f"note: -{name} has no effect here: {FLAGS[name].ignored}")
    print_lines(option_lines(command))
    lines = _report(command)
    if command.text("o") in ("", "-"):
        print_lines(lines)
    else:
        write_atomically(Path(command.text("o")), "".join(f"{line}\n" for line in lines).encode())
    return 0


def _information(command: CommandLine) -> list[str]:
    """The answer to a flag that needs no input."""
    with_hidden = command.is_on("help-hidden") or command.is_on("help-list-hidden")
    if with_hidden or command.is_on("help") or command.is_on("help-list"):
        return help_lines(with_hidden=with_hidden)
    if command.is_on("version"):
        targets = [f"    {name}" for name in NAMES]
        return [
            f"mcasim-mca version {__version__}",
            f"  Host CPU: {host_core()}",
            "",
            "  Registered Targets:",
            *targets,
        ]
    isa = mca_target.chosen_isa(command)
    if command.text("mcpu") == "help":
        cores = [f"  {core:16} - {load_machine(core).parameters.description}" for core in shipped_cores(isa)]
        return ["Available CPUs for this target:", "", *cores]
    if command.text("mattr") in ("help", "+help"):
        return ["Available features for this target:", "", *(f"  {name}" for name in mca_target.feature_names(isa))]
    return []


def _report(command: CommandLine) -> list[str]:
    skipped = command.text("skip-unsupported-instructions")
    keywords = {
        "isa": mca_target.chosen_isa(command),
        "skip_unsupported": skipped in ("parse-failure", "any"),
        "iterations": command.number("iterations") or 100,
    }
    settings = make_settings(command.text("mcpu") or None, keywords)
    program = read_code(code_named(command.input), settings.with_reading({"without_nops": True}))
    choice = mca_target.choose(command, settings, program.isa)
    report, marks = report_as_mca(
        program,
        choice,
        settings,
        obeys_latency_comments=not command.is_on("disable-im"),
        drops_unrunnable=skipped in ("lack-sched", "any"),
    )
    print_warnings(report)
    options, isa = _options(command), choice.machine.isa
    blocks = [make_block(each, each.name if each.name in marks else "", isa, options) for each in report.regions]
    if command.is_on("json"):
        data = report_data(blocks, choice.machine.name, mca_target.parameters(command, choice.machine))
        return [json.dumps(data, indent=2, sort_keys=True)]
    return report_lines(blocks, is_marked=bool(marks))


def _options(command: CommandLine) -> PrintOptions:
    variant = command.text("output-asm-variant")
    return PrintOptions(
        views=frozenset(filter(command.is_on, VIEWS)),
        tables=command.text("instruction-tables"),
        show_encoding=command.is_on("show-encoding"),
        show_barriers=command.is_on("show-barriers"),
        timeline_iterations=command.number("timeline-max-iterations") or 10,
        timeline_cycles=command.number("timeline-max-cycles"),
        intel=variant == "1" if variant else None,
        hexadecimal=command.is_on("print-imm-hex"),
    )
