// Pointing at a score, a name or an answer lights the places on the boards that it is about.

import { all } from "./dom.js";
import { inquired } from "./server.js";
import { change, state } from "./state.js";

/** @param {Item} item @returns {Place[]} */
export function countedBy(item) {
  return [...(item.lit ?? []), ...(item.parts ?? []).flatMap(countedBy)];
}

/** What makes an element light these places while it is pointed at. @param {Place[]} lit */
export function lightingUp(lit) {
  const light = (/** @type {Event} */ event) => {
    // What lies on a board must not slip from under the pointer.
    const isOnBoard = /** @type {Element} */ (event.currentTarget).closest(".boards");
    change({ lit });
    if (!isOnBoard) all(".boards")[0]?.scrollIntoView({ block: "nearest" });
  };
  // A finger leaves as soon as it lifts, so what it touched stays lit.
  const unlight = (/** @type {PointerEvent} */ event) =>
    event.pointerType !== "touch" && change({ lit: [] });
  return { onpointerenter: light, onfocus: light, onpointerleave: unlight, onblur: unlight };
}

/** Those of the line that is pointed at, or else of the card that is enlarged. */
export function litPlaces() {
  const score = state.loupe && inquired("card", state.loupe.card)?.score;
  return score && !state.lit.length ? countedBy(score) : state.lit;
}
