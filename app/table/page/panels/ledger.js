// Points with their reasons. Pointing at a line lights what it counted.

import { token } from "../controls.js";
import { h } from "../dom.js";
import { countedBy, lightingUp } from "../lighting.js";
import { withoutBearings } from "../mentions.js";
import { nameOf, withNames } from "../names.js";
import { inquired } from "../server.js";
import { state } from "../state.js";
import { capitalised, t } from "../words.js";

export function ledgerView() {
  const { scene, ending } = state.now;
  const seats = scene.players.map((_, seat) => seat);
  const rank = (/** @type {number} */ seat) => {
    if (!ending) return Number(seat === state.now.seat);
    const { winners, scores } = ending;
    return winners.includes(seat) ? 1 : -Math.abs(scores[seat] - (scores[winners[0]] ?? 0));
  };
  return [
    !ending && h("p.aside", {}, t("inSight")),
    seats.sort((a, b) => rank(b) - rank(a)).map(accountView),
  ];
}

/** @param {number} seat */
function accountView(seat) {
  const account = inquired("points", seat);
  const hasWon = state.now.ending?.winners.includes(seat);
  return h(
    "section.account",
    { key: seat, is: { won: hasWon } },
    h(
      "h3",
      {},
      token(seat),
      h("bdi", {}, nameOf(seat)),
      hasWon && h("span.call", {}, t("winner")),
      h("b", {}, account?.points),
    ),
    account?.title && h("p.aside", {}, account.title),
    account && itemsView(account.items, true),
    account?.tiebreaks.map(({ text, points }) =>
      h("p.aside", {}, t("tiebreak", { text, number: points })),
    ),
  );
}

/** @param {Item[]} items @param {boolean} isOpen @returns {import("../dom.js").Sketch} */
export function itemsView(items, isOpen) {
  return h(
    "ul.items",
    {},
    items.map((item) => h("li", {}, itemView(item, isOpen))),
  );
}

/** @param {Item} item @param {boolean} isOpen */
function itemView(item, isOpen) {
  const lit = countedBy(item);
  const pointing = lit.length ? lightingUp(lit) : {};
  const text = capitalised(withNames(item.text));
  const told = lit.length ? withoutBearings(text, String) : text;
  const line = [h("span", {}, told), h("b", {}, item.points)];
  if (!item.parts) return h(lit.length ? "button.item" : "div.item", pointing, line);
  return h(
    "details",
    { open: isOpen },
    h("summary.item", pointing, line),
    itemsView(item.parts, false),
  );
}
