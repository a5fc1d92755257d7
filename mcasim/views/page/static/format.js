// Figures and words as every part of the page shows them.

import { h } from "./dom.js";

export const cycles = (value) => value.toFixed(2);
/** To go before a loop's figures, which may lack the time of a callee. */
export const atLeast = (brief, words = "at least ") => (brief.atLeast ? words : "");
export const short = (value) => String(Number(value.toFixed(2)));
export const sampled = (share) => `${(share * 100).toFixed(1)}%`;
export const percent = (share) => `${Math.round(share * 100)}%`;
export const count = (number, noun) => `${short(number)} ${noun}${number === 1 ? "" : "s"}`;

/** Of a loop's figures; null where the code does not show its elements. */
export function perElement({ cycles: figure, elements }) {
  return elements ? (figure / elements).toFixed(figure / elements < 0.2 ? 3 : 2) : null;
}

export const SIMD_NAMES = { packed: "packed SIMD", scalar: "scalar SIMD", other: "everything else" };

export function bottleneckChip(kind) {
  return h("span.chip", { title: `The bottleneck: ${kind}` }, kind);
}

export function simdMark(simd) {
  return h("span.simd-mark", { class: simd, role: "img", "aria-label": SIMD_NAMES[simd] });
}

export function bar(share, tone) {
  const width = `${100 * Math.max(0, Math.min(1, share))}%`;
  return h("span.bar", {}, h("span.bar-fill", { class: tone, style: { width } }));
}

export function note(...content) {
  return h("p.note", {}, content);
}

/** An analysis's sentence, whose `quoted` parts are code. */
export function prose(text) {
  return text
    .replaceAll(" -> ", " → ")
    .split(/`([^`]*)`/)
    .map((piece, index) => (index % 2 ? h("code", {}, piece) : piece));
}

export function warningList(warnings) {
  return warnings.map((warning) => h("p.warning", {}, prose(warning)));
}
