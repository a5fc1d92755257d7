"""The entry point of the compiled code that every command needs."""

from .chains import find_chain
from .kernel.runs import simulate
from .lowering.regions import lower
from .sections import LOWER, SIMULATE
from .workspace import Workspace


def run_task(block: Workspace) -> None:
    if block.task == SIMULATE:
        simulate(block.simulation)
    elif block.task == LOWER:
        lower(block.lowering)
    else:
        find_chain(block.chains)
