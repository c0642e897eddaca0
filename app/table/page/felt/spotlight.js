// A card that is played and put away in one move, as the last of a trick is, is held up first.

import { all, h } from "../dom.js";
import { cardsNamedIn, withoutBearings } from "../mentions.js";
import { withMarkedNames } from "../names.js";
import { idOf, listing, state } from "../state.js";
import { face } from "./cards.js";
import { LONGEST_OTHERS_ROW } from "./zones.js";

/** @param {SceneMessage} next @returns {typeof state.spotlight} */
export function spotlightFor(next) {
  const near = all(":is(.mine, .middle, .boards) [data-card]").map((each) => each.dataset.card);
  const laid = next.scene.boards.flatMap((board) =>
    board.kind === "map"
      ? [...board.tiles.map(([card]) => card), ...board.pieces.map(({ card }) => card)]
      : board.cells.map(([, , top]) => top),
  );
  const spread = next.scene.zones.flatMap((zone) => inPlainSight(zone, next.seat));
  const seen = new Set([...near, ...laid, ...spread].map((card) => card && idOf(card)));
  for (const { text, note } of next.log.lines) {
    const card = !note && cardsNamedIn(text).find((id) => !seen.has(id));
    if (card) return { card, text };
  }
  return null;
}

/** @param {Zone} zone @param {number | null} seat */
function inPlainSight({ name, owner, size, cards = [] }, seat) {
  const { layout } = state.box.zones[name];
  if (layout === "pile") return cards.slice(0, 1);
  const isShort = owner === null || size <= LONGEST_OTHERS_ROW;
  const isHand = owner === seat && state.box.zones[name].private;
  return layout === "row" || (layout === "auto" && (isShort || isHand)) ? cards : [];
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
