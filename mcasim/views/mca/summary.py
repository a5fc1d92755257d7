"""The totals of the run."""

from typing import Any

from .block import Block


def data(block: Block) -> dict[str, Any]:
    region, simulation = block.region, block.simulation
    instructions = len(region.instructions) * region.iterations
    uops = sum(instruction.uops for instruction in region.instructions) * region.iterations
    return {
        "Iterations": region.iterations,
        "Instructions": instructions,
        "TotalCycles": region.total_cycles,
        "TotaluOps": uops,
        "DispatchWidth": simulation.core.settings.dispatch_width,
        "uOpsPerCycle": uops / region.total_cycles,
        "IPC": instructions / region.total_cycles,
        "BlockRThroughput": max(simulation.dispatch_bound, simulation.port_bound.cycles),
    }


def text(block: Block) -> list[str]:
    figures = data(block)
    return [
        f"Iterations:        {figures['Iterations']}",
        f"Instructions:      {figures['Instructions']}",
        f"Total Cycles:      {figures['TotalCycles']}",
        f"Total uOps:        {figures['TotaluOps']}",
        "",
        f"Dispatch Width:    {figures['DispatchWidth']}",
        f"uOps Per Cycle:    {figures['uOpsPerCycle']:.2f}",
        f"IPC:               {figures['IPC']:.2f}",
        f"Block RThroughput: {figures['BlockRThroughput']:.1f}",
    ]
