// Links from the panel to the listing.

import { h } from "./dom.js";
import { jumpTo } from "./navigation.js";
import { view } from "./state.js";

export function instructionLink(loop, position) {
  const { text, row } = view.model.instructions[loop.path[position]];
  return h("button.link.instruction", { title: text, onclick: () => jumpTo(row) }, text);
}
