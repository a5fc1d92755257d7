"""The entry point of all compiled code."""

from .jit import Block
from .joining.join import join
from .kernel.pipeline import simulate
from .sections import JOIN, SIMULATE
from .tracking.track import track


def run_task(block: Block) -> None:
    if block.task == SIMULATE:
        simulate(block.simulation)
    elif block.task == JOIN:
        join(block.joining)
    else:
        track(block.tracking)
