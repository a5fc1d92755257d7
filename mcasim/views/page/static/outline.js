// The searchable list of functions and their loops.

import { byId, fill, h, reveal } from "./dom.js";
import { bottleneckChip, cycles, note } from "./format.js";
import { jumpTo, jumpToLoop } from "./navigation.js";
import { on, saved, setOption, view } from "./state.js";

export function startOutline() {
  const filter = byId("filter");
  filter.value = saved.filter;
  filter.addEventListener("input", () => setOption("filter", filter.value));
  filter.addEventListener("keydown", (event) => event.key === "Enter" && byId("entries").querySelector("button")?.click());
  on("figures option:filter", draw);
  on("loop", markChosen);
}

function draw() {
  if (!view.model) return;
  const entries = view.model.functions.map(functionEntry).filter(Boolean);
  fill(byId("entries"), entries.length ? entries : note("No function or loop matches."));
  markChosen();
}

function functionEntry(owner) {
  const query = saved.filter.trim().toLowerCase();
  const matches = (text) => text.toLowerCase().includes(query);
  const kind = (loop) => view.core.loops[loop.index].kind ?? "";
  const loops = owner.loops.filter((loop) => matches(owner.name) || matches(loop.name) || matches(kind(loop)));
  if (!loops.length && !matches(owner.name)) return null;
  const onclick = () => jumpTo(owner.row, owner.lastRow);
  return h(
    "div.entry",
    {},
    h("button.function-entry", { class: !owner.loops.length && "no-loops", title: owner.name, onclick }, owner.name),
    loops.map(loopEntry),
  );
}

function loopEntry(loop) {
  const figures = view.core.loops[loop.index];
  return h(
    "button.loop-entry",
    { id: `loop-entry-${loop.index}`, title: figures.error ?? figures.summary, onclick: () => jumpToLoop(loop) },
    h("span.name", {}, loop.name),
    figures.error
      ? h("span.failed", {}, "cannot run")
      : [bottleneckChip(figures.kind), h("b.cycles", {}, cycles(figures.cycles))],
  );
}

function markChosen() {
  byId("entries").querySelector("[aria-current]")?.removeAttribute("aria-current");
  const entry = byId(`loop-entry-${view.loop}`);
  if (!entry) return;
  entry.setAttribute("aria-current", "true");
  reveal(byId("entries"), entry);
}
