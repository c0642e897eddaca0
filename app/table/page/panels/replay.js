// Stepping through a save.

import { button, tool } from "../controls.js";
import { entered, h } from "../dom.js";
import { nameOf } from "../names.js";
import { send } from "../server.js";
import { change, state } from "../state.js";
import { t } from "../words.js";

const PACE = 1100; // milliseconds

let playing = 0;
/** The move that has been asked for and is not yet on show. @type {number | null} */
let goal = null;

/** @param {number} to */
export async function stepTo(to) {
  goal = to;
  if (!(await send("step", { to }))) goal = null;
}

/** Quick steps add up, though their scenes come one by one. @param {number} moves */
export function stepBy(moves) {
  const from = goal ?? state.now.at ?? 0;
  const to = Math.min(Math.max(from + moves, 0), state.table.replay?.decisions ?? 0);
  if (to !== from) stepTo(to);
}

/** @param {number} decisions */
function playOrPause(decisions) {
  const onward = () => {
    const at = state.now.at ?? 0;
    if (at < decisions) stepTo(at + 1);
    else playOrPause(decisions);
  };
  clearInterval(playing);
  playing = playing ? 0 : setInterval(onward, PACE);
  change();
}

/** @param {number} decisions */
export function replayControls(decisions) {
  const at = state.now.at ?? 0;
  if (at === goal) goal = null;
  const slider = {
    type: "range",
    min: 0,
    max: decisions,
    value: at,
    onchange: (/** @type {Event} */ event) => stepTo(Number(entered(event))),
  };
  const eyes = {
    "aria-label": t("seenBy"),
    value: state.now.seat ?? "",
    onchange: (/** @type {Event} */ event) =>
      send("look", { seat: entered(event) ? Number(entered(event)) : null }),
  };
  return h(
    "div.replay",
    {},
    tool("back", t("stepBack"), () => stepBy(-1), { "aria-disabled": at === 0 }),
    button(t(playing ? "pause" : "play"), () => playOrPause(decisions), { is: { primary: true } }),
    tool("next", t("stepOn"), () => stepBy(1), {
      "aria-disabled": at === decisions,
    }),
    h("label.slider", {}, h("input", slider), h("small", {}, t("moveOf", { at, of: decisions }))),
    h(
      "select",
      eyes,
      h("option", { value: "" }, t("onlooker")),
      state.table.seats.map((_, seat) => h("option", { value: seat }, nameOf(seat))),
    ),
  );
}
