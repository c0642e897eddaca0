// A card that is played and put away in one move, as the last of a trick is, is held up first.

import { cardsOn } from "../boards/boards.js";
import { all, h } from "../dom.js";
import { cardsNamedIn, withoutBearings } from "../mentions.js";
import { withMarkedNames } from "../names.js";
import { idOf, listing, state } from "../state.js";
import { face } from "./cards.js";
import { inPlainSight } from "./zones.js";

/** @param {SceneMessage} next @returns {typeof state.spotlight} */
export function spotlightFor(next) {
  const near = all(":is(.mine, .middle, .boards) [data-card]").map((each) => each.dataset.card);
  const laid = cardsOn(next.scene.boards);
  const spread = next.scene.zones.flatMap((zone) => inPlainSight(zone, next));
  const seen = new Set([...near, ...laid, ...spread].map((card) => card && idOf(card)));
  for (const { text, note } of next.log.lines) {
    const card = !note && cardsNamedIn(text).find((id) => !seen.has(id));
    if (card) return { card, text };
  }
  return null;
}

export function spotlightView() {
  if (!state.spotlight) return null;
  const { card, text } = state.spotlight;
  return h(
    "div.spotlight",
    { key: card, "aria-hidden": true },
    h("div.card.large", { vars: { shape: listing(card).shape } }, face(card)),
    h("p", {}, withoutBearings(text, withMarkedNames)),
  );
}
