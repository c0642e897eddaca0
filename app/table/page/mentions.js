// The cards and the places that a line of text names.

import { h } from "./dom.js";
import { state } from "./state.js";

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]/u;
const LETTER = "[\\p{sc=Latin}\\p{sc=Greek}\\p{sc=Cyrillic}\\p{N}]";

let known = { box: /** @type {unknown} */ (null), ids: new Map(), pattern: /$^/ };

/** @param {string} text */
function literally(text) {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}

/** Of “Old Mill” and “Mill”, the longer is found. A die or a bare number names no card. */
function names() {
  if (known.box === state.box) return known;
  const cards = Object.entries(state.box.cards).filter(
    ([, { name, die }]) => !die && (/\p{L}./u.test(name) || UNSPACED.test(name)),
  );
  const ids = new Map(cards.reverse().map(([id, { name }]) => [name, id]));
  const any = [...ids.keys()]
    .sort((a, b) => b.length - a.length)
    .map(literally)
    .join("|");
  const pattern = new RegExp(`(?<!${LETTER})(${any || "(?!)"})(?!${LETTER})`, "u");
  known = { box: state.box, ids, pattern };
  return known;
}

/** @param {string} text @returns {{text: string, card?: string}[]} */
export function partedAtCards(text) {
  const { ids, pattern } = names();
  return text.split(pattern).map((text, at) => (at % 2 ? { text, card: ids.get(text) } : { text }));
}

/**
 * The eye has the board, so coordinates are left to screen readers.
 * @template T @param {string} text @param {(text: string) => T} drawn draws the rest
 */
export function withoutBearings(text, drawn) {
  const any = state.box.bearings.map((each) => each.split("{}").map(literally).join("-?\\d+"));
  return text
    .split(new RegExp(`(${any.join("|") || "(?!)"})`))
    .map((part, at) => (at % 2 ? h("span.unseen", {}, part) : drawn(part)));
}

/** Their ids. @param {string} text */
export function cardsNamedIn(text) {
  return partedAtCards(text).flatMap(({ card }) => card ?? []);
}
