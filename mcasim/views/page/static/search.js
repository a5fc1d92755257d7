// Searching the listing, and going to a label, function, line or address.

import { byId, fill, h } from "./dom.js";
import { revealRows, topRow } from "./listing.js";
import { searchPattern } from "./marks.js";
import { jumpTo, select } from "./navigation.js";
import { on, saved, setOption, view } from "./state.js";

const SUGGESTIONS = 50;
const NEARBY = [0, 1, -1, 2, -2, 3, -3, 4, -4];

export function startSearch() {
  const [search, goTo] = [byId("search"), byId("go-to")];
  search.value = saved.search;
  search.addEventListener("input", () => {
    setOption("search", search.value);
    showMatch(view.matches.find((row) => row >= start()) ?? view.matches[0]);
  });
  search.addEventListener("keydown", (event) => event.key === "Enter" && nextMatch(event.shiftKey ? -1 : 1));
  goTo.addEventListener("input", suggest);
  goTo.addEventListener("keydown", (event) => event.key === "Enter" && go());
  on("build option:search", findMatches);
  on("selection figures", showCount);
}

export function nextMatch(direction) {
  const { matches } = view;
  if (direction > 0) showMatch(matches.find((row) => row > start()) ?? matches[0]);
  else showMatch(matches.findLast((row) => row < start()) ?? matches.at(-1));
}

const start = () => (view.selected >= 0 ? view.selected : topRow());

function findMatches() {
  const pattern = view.model && searchPattern();
  const isFound = (text) => text.search(pattern) >= 0;
  const inSource = pattern ? rowsOfSource(isFound) : null;
  const rows = pattern ? view.model.rows : [];
  view.matches = rows.flatMap((row, index) => (isFound(row.text) || inSource.has(index) ? [index] : []));
  showCount();
}

/** For each source line that is found, a row in each function that has code from it, or else from a line near it. */
function rowsOfSource(isFound) {
  const { sourceLines, instructions } = view.model;
  const code = Map.groupBy(instructions, (each) => each.source);
  const rows = new Set();
  sourceLines.forEach(({ file, line, text }, index) => {
    if (!isFound(text)) return;
    const isNear = (other) => sourceLines[other].file === file && Math.abs(sourceLines[other].line - line) <= 4;
    const nearest = NEARBY.map((offset) => index + offset).find((other) => code.has(other) && isNear(other));
    for (const own of Map.groupBy(code.get(nearest) ?? [], (each) => each.owner).values()) {
      rows.add((own.find((each) => each.loops.length) ?? own[0]).row);
    }
  });
  return rows;
}

function showMatch(row) {
  if (row === undefined) return;
  revealRows(row, row);
  select(row);
}

function showCount() {
  const position = view.matches.indexOf(view.selected) + 1;
  const total = view.matches.length;
  byId("match-count").textContent = saved.search.trim() && (position ? `${position} of ${total}` : `${total} found`);
}

/** Rows that the text names: exact names first, and those of the function in view before others. */
function destinations(text) {
  const { rows } = view.model;
  const query = text.trim().replace(/:$/, "").toLowerCase();
  if (/^0x[\da-f]+$/.test(query)) return atAddress(query.replace(/^0x0*(?=.)/, ""));
  const isExact = (row) => (row.type === "instruction" ? row.instruction.place : row.text.toLowerCase()) === query;
  const isPartial = (row) => row.type !== "instruction" && row.text.toLowerCase().includes(query);
  const rank = (index) => 2 * isExact(rows[index]) + (rows[index].owner === rows[start()].owner);
  const found = rows.flatMap((row, index) => (query && (isExact(row) || isPartial(row)) ? [index] : []));
  return found.sort((a, b) => rank(b) - rank(a));
}

/** Where places are lines, an address is known from the jumps that name it. */
function atAddress(digits) {
  const { instructions, hasAddresses } = view.model;
  const placed = hasAddresses ? instructions.filter((each) => each.place === digits && !each.depth) : [];
  if (placed.length) return placed.map((each) => each.row);
  const named = new RegExp(`\\s#?(0x)?0*${digits}h?\\b`, "i");
  const jumps = instructions.filter((each) => each.target !== null && named.test(each.text));
  return jumps.map((each) => instructions[each.target].row);
}

function suggest({ target }) {
  if (!view.model) return;
  const rows = destinations(target.value).map((index) => view.model.rows[index]);
  const names = new Set(rows.filter((row) => row.type !== "instruction").map((row) => row.text));
  target.setAttribute("aria-invalid", String(target.value !== "" && !rows.length));
  fill(
    byId("destinations"),
    [...names].slice(0, SUGGESTIONS).map((value) => h("option", { value })),
  );
}

function go() {
  const [row] = view.model ? destinations(byId("go-to").value) : [];
  if (row === undefined) return;
  byId("go-to").value = "";
  jumpTo(row);
}
