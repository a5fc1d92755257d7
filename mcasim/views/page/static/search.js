// Searching the listing, and going to a label, function, line or address.

import { byId, fill, h } from "./dom.js";
import { revealRows, topRow } from "./listing.js";
import { jumpTo, select } from "./navigation.js";
import { on, saved, setOption, view } from "./state.js";

const SUGGESTIONS = 50;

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
  const query = saved.search.trim().toLowerCase();
  const rows = query && view.model ? view.model.rows : [];
  view.matches = rows.flatMap((row, index) => (row.text.toLowerCase().includes(query) ? [index] : []));
  showCount();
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
  const isExact = (row) => (row.type === "instruction" ? row.instruction.place : row.text.toLowerCase()) === query;
  const isPartial = (row) => row.type !== "instruction" && row.text.toLowerCase().includes(query);
  const rank = (index) => 2 * isExact(rows[index]) + (rows[index].owner === rows[start()].owner);
  const found = rows.flatMap((row, index) => (query && (isExact(row) || isPartial(row)) ? [index] : []));
  return found.sort((a, b) => rank(b) - rank(a));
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
