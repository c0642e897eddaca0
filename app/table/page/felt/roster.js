// Once the others' mats have scrolled away, their main numbers stay in sight along the top.

import { token } from "../controls.js";
import { h } from "../dom.js";
import { nameOf } from "../names.js";
import { state } from "../state.js";
import { hasCounted, inWords, marksOn } from "./numbers.js";

/** @param {number[]} seats */
export function rosterView(seats) {
  // Screen readers have the mats.
  return h("div.roster", { "aria-hidden": true }, h("ul", {}, seats.map(lineOf)));
}

/** @param {number} seat */
function lineOf(seat) {
  const { numbers } = state.now.scene.players[seat];
  const { has_points, keeps_score } = state.box;
  const points = has_points && keeps_score && numbers.find(({ name }) => name === "points");
  const counters = numbers.filter((each) => !each.derived && hasCounted(each));
  return h(
    "li",
    { key: seat },
    token(seat),
    h("bdi", {}, nameOf(seat)),
    points && h("b", {}, `★ ${points.text}`),
    h("span.told", {}, counters.map(inWords).join(" · ")),
    marksOn("player", seat).map((mark) => h("span.call", {}, mark)),
  );
}
