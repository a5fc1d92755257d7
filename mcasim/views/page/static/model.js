// Lays a listing out as rows: functions, labels, the heads of loops and instructions.

import { assignLanes } from "./lanes.js";
import { shortNames } from "./names.js";

const models = new WeakMap();

/** It takes over the listing's own objects, since copying 20,000 of them would hold up every save. */
export function modelOf(listing) {
  if (!models.has(listing)) models.set(listing, buildModel(listing));
  return models.get(listing);
}

function buildModel(listing) {
  const model = { ...listing, rows: [], registers: new Map(Object.entries(listing.registers)) };
  model.instructions.forEach((each, index) => {
    const kind = listing.kinds[each.kind];
    each.index = index;
    each.flow = kind.flow;
    each.reads = kind.reads;
    each.writes = kind.writes;
    each.simd ??= kind.simd;
    each.description ??= kind.description;
    each.loops = [];
  });
  const names = shortNames(listing.functions.map((each) => each.name));
  model.functions = listing.functions.map((each, index) => ({ ...each, shortName: names[index], loops: [] }));
  for (const owner of model.functions) {
    for (let index = owner.start; index < owner.stop; index++) model.instructions[index].owner = owner;
  }
  model.loops = listing.loops.map((each, index) => placeLoop(model, { ...each, index }));
  for (const owner of model.functions) addRows(model, owner);
  model.arrows = assignLanes(jumps(model));
  return model;
}

function placeLoop(model, loop) {
  loop.positions = new Map(loop.path.map((index, position) => [index, position]));
  loop.owner = model.instructions[loop.first].owner;
  loop.owner.loops.push(loop);
  for (let index = loop.first; index <= loop.last; index++) model.instructions[index].loops.push(loop);
  return loop;
}

export const isLesserVersion = (loop) => Boolean(loop.version) && loop.version.main !== loop.index;

/** In their order, except that each main loop is followed by its other versions. */
export function mainFirst(loops) {
  const group = (loop) => loop.version?.main ?? loop.index;
  return loops.toSorted((one, other) => group(one) - group(other) || isLesserVersion(one) - isLesserVersion(other));
}

function addRows(model, owner) {
  const add = (row) => {
    row.owner = owner;
    return model.rows.push(row) - 1;
  };
  owner.row = add({ type: "function", text: owner.name, instruction: model.instructions[owner.start] });
  for (const instruction of model.instructions.slice(owner.start, owner.stop)) {
    const { index, label, otherLoop } = instruction;
    const starting = instruction.loops.filter((loop) => loop.first === index);
    for (const line of instruction.unreadable ?? []) add({ type: "unreadable", ...line, instruction });
    instruction.entry = index === owner.start && !starting.length ? owner.row : model.rows.length; // where jumps land
    const isNamedByLoop = starting.some((loop) => loop.name === label);
    if (otherLoop || (label && !isNamedByLoop)) add({ type: "label", text: label ?? otherLoop.name, instruction });
    for (const loop of starting) loop.row = add({ type: "loop", text: loop.name, instruction, loop });
    instruction.row = add({ type: "instruction", text: instruction.text, instruction });
  }
  owner.lastRow = model.rows.length - 1;
}

function jumps({ instructions }) {
  return instructions
    .filter((each) => each.target !== null && each.flow !== "call" && instructions[each.target].owner === each.owner)
    .map((each) => ({ from: each.row, to: instructions[each.target].entry }));
}

/** The loop whose figures an instruction shows: the chosen one if it runs there, else the first that it runs in. */
export function loopOf(instruction, chosen) {
  const running = instruction.loops.filter((loop) => loop.positions.has(instruction.index));
  return running.find((loop) => loop.index === chosen) ?? running[0];
}
