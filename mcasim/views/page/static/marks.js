// What the search looks for, whatever its case and spacing, and how that is marked in a text.

import { h } from "./dom.js";
import { saved } from "./state.js";

let known = { query: "", pattern: null };

/** Null while there is no search. */
export function searchPattern() {
  if (known.query !== saved.search) {
    const letters = [...saved.search.replace(/\s/g, "")].map((letter) => letter.replace(/[$()*+.?[\\\]^{|}]/, "\\$&"));
    known = { query: saved.search, pattern: letters.length ? new RegExp(letters.join("\\s*"), "gi") : null };
  }
  return known.pattern;
}

/** A stretch of a text, with whatever the search finds in it marked. */
export function marked(text, start = 0, stop = text.length) {
  const pattern = searchPattern();
  if (!pattern) return text.slice(start, stop);
  const pieces = [];
  let done = start;
  for (const { index, 0: found } of text.matchAll(pattern)) {
    const [from, to] = [Math.max(index, done), Math.min(index + found.length, stop)];
    if (from >= to) continue;
    pieces.push(text.slice(done, from), h("mark", {}, text.slice(from, to)));
    done = to;
  }
  return [...pieces, text.slice(done, stop)];
}
