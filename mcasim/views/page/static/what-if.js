// The What if tab: the cycles with each limit lifted, and with each limit alone.

import { h } from "./dom.js";
import { bar, cycles, note } from "./format.js";
import { view } from "./state.js";

export function whatIfTab(loop, { whatIf, noGain, bounds }) {
  const now = view.core.loops[loop.index].cycles;
  const row = (name, value, tone, remark) =>
    h(
      "tr",
      {},
      h("td", {}, name, remark && note(remark)),
      h("td.bar-cell", {}, bar(value / now, tone)),
      h("td.number", {}, cycles(value)),
    );
  const lifted = whatIf.map((each) =>
    row(`without ${each.without.join(" and ")}`, each.cycles, "good", remarkOn(each)),
  );
  return h(
    "div.columns",
    {},
    h(
      "div.stack",
      {},
      h("h3", {}, "Cycles if a limit were lifted"),
      h("table.ranking", {}, row("as it is", now, "hot"), lifted),
      !whatIf.length && note("Lifting a limit gains next to nothing here, and so does lifting several."),
      noGain.length > 0 && note(`No gain from lifting ${noGain.join(", ")}.`),
    ),
    h(
      "div.stack",
      {},
      h("h3", {}, "Cycles if this were the only limit"),
      h(
        "table.bounds",
        {},
        bounds.map((each) => row(each.name, each.cycles)),
      ),
    ),
  );
}

function remarkOn({ without, then_bound_by: next }) {
  const tie = without.length > 1 && `they tie, so ${without.length === 2 ? "both" : "all"} must go`;
  return [tie, next && `then bound by ${next}`].filter(Boolean).join("; ");
}
