// The keyboard. The help dialog in page.html lists these keys.

import { byId } from "./dom.js";
import { rowsInView, topRow } from "./listing.js";
import { followBranch, goBack, jumpToLoop, moveTo, select } from "./navigation.js";
import { nextMatch } from "./search.js";
import { saved, setOption, view } from "./state.js";

const step = (rows) => moveTo(view.selected < 0 ? topRow() : view.selected + rows);

function stepLoop(direction) {
  const { loops } = view.model;
  if (loops.length) jumpToLoop(loops.at((view.loop + direction) % loops.length));
}

const ANYWHERE = {
  j: () => step(1),
  k: () => step(-1),
  n: () => nextMatch(1),
  N: () => nextMatch(-1),
  "]": () => stepLoop(1),
  "[": () => stepLoop(-1),
  "/": () => byId("search").select(),
  g: () => byId("go-to").select(),
  f: () => {
    setOption("outline", true);
    byId("filter").select();
  },
  c: () => setOption("simd", !saved.simd),
  "?": () => byId("help").showModal(),
  Backspace: goBack,
  Escape: () => select(-1),
};

// The panel's tab scrolls with these keys, and Enter belongs to any button that has the focus.
const IN_LISTING = {
  ArrowDown: () => step(1),
  ArrowUp: () => step(-1),
  PageDown: () => step(rowsInView()),
  PageUp: () => step(-rowsInView()),
  Home: () => moveTo(0),
  End: () => moveTo(Infinity),
  Enter: followBranch,
};

export function startKeys() {
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || !view.model || byId("help").open) return;
    if (target.matches("input[type=search], input[type=text], select")) {
      if (key !== "Escape") return;
      event.preventDefault(); // which would empty a search box
      byId("listing").focus();
      return;
    }
    const isForListing = key === "Enter" ? target.matches("body, #listing") : !target.closest("#tab");
    const action = ANYWHERE[key] ?? (isForListing && IN_LISTING[key]);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
