// The Cores tab: the loop on every core, side by side.

import { onlyAsWritten } from "./conditions.js";
import { figuresPart, part } from "./data.js";
import { h } from "./dom.js";
import { atLeast, bar, cycles, note, perElement, short } from "./format.js";
import { instructionLink } from "./links.js";
import { setOption, view } from "./state.js";

const LISTED_INSTRUCTIONS = 300;

export async function coresTab(loop) {
  const { model, manifest } = view;
  if (loop.partner === null) {
    return note(`The code for ${manifest.cores[0]} has no such loop, so there is nothing to set it beside.`);
  }
  // One compilation a request, so that a save never waits for them all.
  for (const number of model.isBuiltByCore && manifest.live ? manifest.cores.keys() : []) {
    if (model === view.model) await part(`core/${number}`, manifest);
  }
  const cores = model === view.model && (await figuresPart(`across/${loop.partner}`));
  if (!cores && !manifest.live) return onlyAsWritten("the other cores");
  if (!cores || model !== view.model) return note("The server did not answer.");
  const current = cores.find((core) => core.core === view.core.name);
  const content = [coreGrid(loop, cores), note(explanation(loop, cores)), costTable(loop, cores, current)];
  return h("div.stack.cores", {}, content);
}

/** Cycles for the same work on every core; null where an iteration's work is not known. */
const cost = (core) => (core.work ? core.cycles / core.work : null);

function coreGrid(loop, cores) {
  const costs = cores.map(cost).filter((each) => each !== null);
  const [least, most] = [Math.min(...costs), Math.max(...costs)];
  const cell = (core) =>
    h(
      "div.core",
      { class: core.core === view.core.name && "current", title: core.error ?? core.summary },
      h("button.core-name", { onclick: () => setOption("core", core.core) }, core.core),
      core.error
        ? h("span.failed", {}, core.isAbsent ? "has no such loop" : "cannot run it")
        : [
            h("b", {}, atLeast(core, "≥ ") + cycles(core.cycles)),
            cost(core) === null ? h("span", {}, "other work") : bar(cost(core) / most, cost(core) === least && "good"),
            h("span.remarks", {}, remarks(loop, core)),
          ],
    );
  return h("div.core-grid", {}, cores.map(cell));
}

function remarks(loop, core) {
  const words = [
    core.estimated && "estimated",
    core.elements > 1 && `${perElement(core)} per element`,
    loop.mode !== "loop" && `latency ${atLeast(core, "≥ ")}${cycles(core.latency)}`,
    core.nanoseconds && `${core.nanoseconds} ns`,
    core.kind,
  ];
  return words.filter(Boolean).join(" · ");
}

function explanation(loop, cores) {
  const isUneven = cores.some((core) => !core.error && core.work !== 1);
  return [
    `Cycles per ${loop.isFunction ? "call" : "iteration"}, and what limits them; a shorter bar is fewer cycles.`,
    view.model.isBuiltByCore ? "The source is compiled for each core." : "Every core runs the same instructions.",
    isUneven && "Iterations differ in how much they do, so the bars compare equal amounts of work.",
    "Clocks differ between cores, so fewer cycles need not be less time.",
  ]
    .filter(Boolean)
    .join(" ");
}

function costTable(loop, cores, current) {
  // Where this core cannot run the loop, the others' code is its code only if nothing was compiled for them.
  const alike = cores.filter((core) => core.code && (core.code === current?.code || !view.model.isBuiltByCore));
  if (!alike.length) return null;
  const cell = (core, content) => h("td", { class: core === current && "current" }, content);
  const line = (_, position) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, instructionLink(loop, position)),
      alike.map((core) => cell(core, core.costs[position].map(short).join(" / "))),
    );
  const heads = alike.map((core) => cell(core, h("b", {}, core.core)));
  return [
    note("On the cores that run these very instructions, each one's latency / cycles between independent copies:"),
    h(
      "div.wide",
      {},
      h("table.matrix", {}, h("tr", {}, h("th"), heads), loop.path.slice(0, LISTED_INSTRUCTIONS).map(line)),
    ),
  ];
}
