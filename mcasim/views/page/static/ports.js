// The Ports tab: the cycles of an iteration for which each instruction holds each port and unit.

import { h } from "./dom.js";
import { bar, cycles, note, percent } from "./format.js";
import { instructionLink } from "./links.js";
import { view } from "./state.js";

const LISTED_INSTRUCTIONS = 500;

export function portsTab(loop, { ports: { resources, byInstruction } }) {
  const total = view.core.loops[loop.index].cycles;
  const used = resources.map((each, column) => ({ ...each, column })).filter((each) => each.cycles >= 0.005);
  const most = byInstruction.reduce((found, row) => Math.max(found, ...row), 1);
  const cell = (value) =>
    h("td.heat", { style: { "--heat": percent((0.7 * value) / most) } }, value > 0 ? cycles(value) : "");
  const line = (heading, cells) => h("tr", {}, h("th", { scope: "row" }, heading), cells);
  const table = h(
    "table.matrix",
    {},
    line(
      "",
      used.map(({ name, purpose }) => h("th", { title: purpose }, name)),
    ),
    line(
      "busy",
      used.map((each) =>
        h("td", {}, bar(each.cycles / total, each.cycles > 0.9 * total && "hot"), percent(each.cycles / total)),
      ),
    ),
    line(
      "cycles per iteration",
      used.map((each) => h("td", {}, h("b", {}, cycles(each.cycles)))),
    ),
    byInstruction.slice(0, LISTED_INSTRUCTIONS).map((row, position) =>
      line(
        instructionLink(loop, position),
        used.map(({ column }) => cell(row[column])),
      ),
    ),
  );
  return h(
    "div.stack",
    {},
    table,
    byInstruction.length > LISTED_INSTRUCTIONS &&
      note(`Only the first ${LISTED_INSTRUCTIONS} instructions are listed.`),
    h(
      "dl.purposes",
      {},
      used.map(({ name, purpose }) => [h("dt", {}, name), h("dd", {}, purpose)]),
    ),
  );
}
