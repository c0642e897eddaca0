// What has happened. A card that a line names enlarges, and a tile lights up where it lies.

import { placesOn } from "../boards/boards.js";
import { h } from "../dom.js";
import { face } from "../felt/cards.js";
import { enlarging } from "../felt/enlarging.js";
import { lightingUp } from "../lighting.js";
import { partedAtCards, withoutBearings } from "../mentions.js";
import { withMarkedNames } from "../names.js";
import { change, listing, state } from "../state.js";
import { t } from "../words.js";

const FIRST_SHOWN = 150; // lines
let shown = FIRST_SHOWN;

export function logView() {
  const start = Math.max(0, state.log.length - shown);
  const showEarlier = () => {
    shown *= 4;
    change();
  };
  const lines = state.log.slice(start).map(({ text, note }, n) => {
    const is = { line: true, reason: note, fresh: start + n >= state.newsFrom };
    const told = (note ? text.replace(" -> ", " → ") : text).replace(
      / (?=\p{Sc}(?!\d))/gu,
      "\u00a0",
    );
    return h("li", { key: start + n, is }, withoutBearings(told, withMentions));
  });
  return h(
    "div",
    {},
    start > 0 && h("button.button", { type: "button", onclick: showEarlier }, t("earlier")),
    lines.length ? h("ol", {}, lines) : h("p", {}, t("nothingYet")),
  );
}

/** @param {string} line */
function withMentions(line) {
  return partedAtCards(line).map(({ text, card }) => {
    if (!card) return withMarkedNames(text);
    const picture = listing(card).parts && h("span.miniature", {}, face(card));
    return h("span.mention", pointingAt(card), picture, text);
  });
}

/** @param {string} card */
function pointingAt(card) {
  const lit = placesOn(state.now.scene.boards, card);
  if (lit.length) return lightingUp(lit);
  return {
    ...enlarging(card),
    onclick: () => change({ dialog: { name: "card", card }, loupe: null }),
  };
}

/** The lines since this seat last moved, or else the very last. @param {number} most */
export function newsView(most) {
  const news = state.log
    .slice(Math.min(state.newsFrom, state.log.length - 1))
    .filter((line) => !line.note);
  const props = { "aria-hidden": true, onclick: () => change({ panel: "log" }) };
  const lines = news
    .slice(-most)
    .map(({ text }) => h("li", {}, withoutBearings(text, withMarkedNames)));
  return h("ul.news", props, lines);
}
