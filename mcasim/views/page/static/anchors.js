// Names a row by the code around it, so that the same place can be found in another build.

const CONTEXT = 4;
const RECOGNISED = 4; // the score of a row whose own text is unchanged

export function anchorAt(model, index) {
  const row = model.rows[index];
  if (!row) return null;
  const around = [];
  for (let offset = -CONTEXT; offset <= CONTEXT; offset++) around.push(model.rows[index + offset]?.text ?? "");
  return {
    owner: row.owner.name,
    offset: index - row.owner.row,
    type: row.type,
    source: sourceText(model, row),
    around,
  };
}

/** The row that is most like the anchor's, and whether it is surely the same place. */
export function locate(model, anchor) {
  if (!Array.isArray(anchor?.around)) return { row: -1, isSure: false };
  const namesakes = model.functions.filter((each) => each.name === anchor.owner);
  const outlines = anchor.around.map(outline);
  let best = { row: -1, score: -Infinity };
  for (const owner of namesakes.length ? namesakes : model.functions) {
    for (let row = owner.row; row <= owner.lastRow; row++) {
      const distance = Math.abs(row - owner.row - anchor.offset);
      const score = likeness(model, row, anchor, outlines) + 0.1 / (1 + distance);
      if (score > best.score) best = { row, score };
    }
  }
  return { row: best.row, isSure: namesakes.length > 0 && best.score >= 2 * RECOGNISED };
}

function likeness(model, index, anchor, outlines) {
  const row = model.rows[index];
  let score = row.type === anchor.type ? 2 : 0;
  if (anchor.source && anchor.source === sourceText(model, row)) score += 3;
  for (let offset = -CONTEXT; offset <= CONTEXT; offset++) {
    const other = model.rows[index + offset];
    if (!other) continue;
    const weight = offset === 0 ? RECOGNISED : 1 / Math.abs(offset);
    other.outline ??= outline(other.text);
    if (other.text === anchor.around[offset + CONTEXT]) score += weight;
    else if (other.outline === outlines[offset + CONTEXT]) score += weight / 2;
  }
  return score;
}

/** What is left of a line when registers are renamed and labels renumbered. */
function outline(text) {
  return text.split(/\s/, 1)[0].replace(/\d+/g, "");
}

function sourceText(model, row) {
  return model.sourceLines[row.instruction.source]?.text.trim() ?? "";
}

export function loopAnchor(model, loop) {
  const { loops } = loop.owner;
  return { ...anchorAt(model, loop.row), ordinal: loops.indexOf(loop), among: loops.length };
}

/** Labels are renumbered freely, so a loop is known by its place among its function's loops, or else by its code. */
export function locateLoop(model, anchor) {
  const { row } = locate(model, anchor);
  const { name, loops } = model.rows[row]?.owner ?? { loops: [] };
  if (name === anchor?.owner && loops.length === anchor?.among) return loops[anchor.ordinal];
  const distance = (loop) => Math.abs(loop.row - row);
  return loops.toSorted((a, b) => distance(a) - distance(b))[0];
}
