// An instruction's figures on the chosen core.

import { detailsOf } from "./data.js";
import { loopOf } from "./model.js";
import { view } from "./state.js";

/** Its own figures, overlaid by those that it has in its loop: fusion, its share, the chain, live registers. */
export function costOf(instruction) {
  const loop = loopOf(instruction, view.loop);
  const details = loop && detailsOf(loop.index);
  const inLoop = details?.instructions[loop.positions.get(instruction.index)];
  return { ...view.core.costs[instruction.kind], ...inLoop, loop, available: details?.registers.available };
}
