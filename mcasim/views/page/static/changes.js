// The Changes tab: the semantic difference from an earlier build.

import { figuresPart } from "./data.js";
import { h } from "./dom.js";
import { bottleneckChip, count, cycles, note, perElement, prose } from "./format.js";
import { instructionLink } from "./links.js";
import { jumpToLoop } from "./navigation.js";
import { emit, saved, setOption, view } from "./state.js";
import { buildName, trendChart } from "./trend.js";

const SIGNS = { same: "", added: "+", removed: "−", changed: "~" };

function chosenBuild() {
  const earlier = view.manifest.builds.slice(0, -1);
  return earlier.find((build) => String(build.number) === saved.against) ?? earlier.at(-1);
}

const hasOwnCode = (core) => core.listing !== "listing";
const comparisonWith = (build) => figuresPart(`changes/${view.core.number}/${build.number}`);

export async function changesTab(loop) {
  const { core } = view;
  const build = chosenBuild();
  if (hasOwnCode(core)) {
    return note(`Builds are kept as compiled for ${view.manifest.cores[0]}. Choose that core to compare them.`);
  }
  if (!build) return note("This is the first build. Save a change, and this tab compares the two.");
  const [changes, trend] = await Promise.all([comparisonWith(build), figuresPart(`trend/${core.number}/${loop.index}`)]);
  if (core !== view.core) return null;
  return h(
    "div.columns.changes",
    {},
    h(
      "div.stack",
      {},
      buildMenu(),
      build.otherTarget && h("p.warning", {}, prose(build.otherTarget)),
      changes ? difference(loop, changes) : note("That build cannot be compared with this one."),
    ),
    h("div.stack", {}, trend && trendChart(loop, trend.points, build), changes && elsewhere(loop, changes)),
  );
}

/** Colours the listing too, while the tab is open. */
export async function markChanges() {
  const { core, model, manifest, changes: before } = view;
  view.changes = new Map();
  if (before.size) emit("changes");
  const marks = view.changes;
  const build = manifest?.live && saved.tab === "changes" && !hasOwnCode(core) && chosenBuild();
  const changes = build && (await comparisonWith(build));
  if (!changes || core !== view.core || marks !== view.changes) return;
  for (const pair of changes.pairs) {
    const differing = pair.rows.filter((row) => row.kind === "added" || row.kind === "changed");
    for (const row of differing) marks.set(model.loops[pair.loop].path[row.new], row.kind);
  }
  emit("changes");
}

function buildMenu() {
  const earlier = view.manifest.builds.slice(0, -1).reverse();
  const option = (value, name) => h("option", { value, selected: value === saved.against && "" }, name);
  const menu = h(
    "select",
    { id: "against", onchange: (event) => setOption("against", event.target.value) },
    option("previous", "the previous build"),
    earlier.map((build) => option(String(build.number), buildName(build))),
  );
  return h("label", {}, "Compare to ", menu);
}

function difference(loop, { pairs, fresh, leftOut }) {
  const whole = pairs.find((each) => each.fused.includes(loop.index));
  if (whole) return note(`That build did this work in one loop with ${view.model.loops[whole.loop].name}.`);
  if (fresh.includes(loop.index)) return note("That build has no such loop.");
  const now = view.core.loops[loop.index];
  if (now.error) return note("This core cannot run the loop.");
  if (leftOut.includes(loop.index)) return note("That build has no figures for this loop on this core.");
  const pair = pairs.find((each) => each.loop === loop.index);
  if (!pair) return h("p.outcome", {}, "No change in this loop.");
  const side = (name, figures, { spills, reloads }) =>
    h(
      "th",
      {},
      [`${name}: `, h("b", {}, cycles(figures.cycles)), " cycles ", bottleneckChip(figures.kind)],
      figures.elements > 1 && note(`${perElement(figures)} per element`),
      spills + reloads > 0 && note(`${count(spills, "spill")}, ${count(reloads, "reload")}`),
    );
  const row = ({ kind, old, new: position }) =>
    h(
      "tr",
      { class: kind },
      h("td.sign", { title: kind }, SIGNS[kind]),
      h("td", {}, old !== null && pair.old.texts[old]),
      h("td", {}, position !== null && instructionLink(loop, position)),
    );
  return [
    h("p.outcome", { class: tone(pair.comparison) }, prose(pair.comparison.summary)),
    pair.addresses && h("p.note.addresses", {}, prose(pair.addresses)),
    h(
      "table.difference",
      {},
      h("tr", {}, h("th.sign"), side("then", pair.old, pair.registers.old), side("now", now, pair.registers.new)),
      pair.rows.map(row),
    ),
  ];
}

function tone({ verdict }) {
  return verdict === "faster" || verdict === "slower" ? verdict : null;
}

function elsewhere(loop, { pairs, fresh, gone }) {
  const isChanged = (pair) => pair.comparison.verdict !== "same" || pair.rows.some((row) => row.kind !== "same");
  const others = [
    ...pairs.filter(isChanged).map((pair) => [view.model.loops[pair.loop], pair.comparison.summary]),
    ...fresh.map((index) => [view.model.loops[index], "new"]),
  ].filter(([other]) => other !== loop);
  if (!others.length && !gone.length) return null;
  const link = (other) =>
    h("button.link", { onclick: () => jumpToLoop(other) }, `${other.name} in ${other.owner.shortName}`);
  return [
    h("h3", {}, "Other loops"),
    others.map(([other, summary]) => h("p", {}, link(other), h("span.note", {}, " ", prose(summary)))),
    gone.map((name) => note(`${name} is gone`)),
  ];
}
