// A grid: letters across, numbers down, and the top card of each cell.

import { choices, isPicked, offering, puttingBack, question } from "../choosing.js";
import { h } from "../dom.js";
import { back, described, face } from "../felt/cards.js";
import { enlarging } from "../felt/enlarging.js";
import { chip } from "../felt/numbers.js";
import { litPlaces } from "../lighting.js";
import { withNames, zoneName } from "../names.js";
import { change, state, tell } from "../state.js";
import { t } from "../words.js";
import { at, viewport } from "./viewport.js";

const RULER = 0.4;

/** @param {GridBoard} board */
export function gridCards({ cells }) {
  return cells.flatMap(([, , top]) => top ?? []);
}

/** A click on a cell can mean only one thing. @param {GridBoard} board @param {Choice} choice */
export function gridOffers({ cells }, { cell }) {
  const meant = [...choices(), ...(question()?.chosen ?? [])].filter((each) => each.cell === cell);
  return meant.length === 1 && cells.some(([, key]) => key === cell);
}

/** @param {GridBoard} board */
export function gridView(board) {
  const { columns, cells } = board;
  const tall = 1 / state.box.zones[board.name].shape;
  const height = (cells.length / columns) * tall;
  const whole = {
    x: -RULER,
    y: -2 * RULER,
    width: columns + 2 * RULER,
    height: height + 2.5 * RULER,
  };
  const ruled = (/** @type {string} */ text, /** @type {object} */ vars) =>
    h("div.ruler", { vars, "aria-hidden": true }, text);
  return viewport(
    board,
    zoneName(board),
    whole,
    { frame: state.box.colours.accent },
    ruled(zoneName(board), at(0, -2 * RULER, columns, RULER)),
    h("div.frame", { vars: at(0, 0, columns, height) }),
    cells.map((cell, n) => {
      const [x, y] = [n % columns, Math.floor(n / columns) * tall];
      return [
        y === 0 && ruled(cell[0][0], at(x, -RULER, 1, RULER)),
        x === 0 && ruled(cell[0].slice(1), at(-RULER, y, RULER, tall)),
        cellView(board, cell, at(x, y, 1, tall)),
      ];
    }),
  );
}

/** @param {GridBoard} board @param {GridBoard["cells"][0]} cell @param {object} vars */
function cellView(board, [name, key, ...pile], vars) {
  const [top] = pile;
  const isTaken = isPicked(key);
  const choice = !isTaken && choices().find((each) => each.cell === key);
  const holds = top ? described(top) : t(pile.length ? "faceDown" : "empty");
  const wants = choices().some((each) => each.cell) && question()?.wants;
  const explain = () => {
    if (wants) tell(t("notAmong", { wants: withNames(wants) }));
    else if (top) change({ dialog: { name: "card", card: top }, loupe: null });
  };
  const props = {
    type: "button",
    key,
    is: { lit: litPlaces().includes(key), taken: isTaken },
    vars,
    tabindex: choice || isTaken || top ? null : -1,
    "aria-label": `${choice ? t("choose") : ""} ${name}: ${holds}`,
    "aria-pressed": isTaken || null,
    onclick: explain,
    ...(top && enlarging(top)),
    ...(choice ? offering(choice) : puttingBack(key)),
  };
  const numbers = (top && state.now.scene.cards[top]?.numbers) || [];
  return h(
    "button.cell",
    props,
    pile.length > 0 &&
      h("span.card", { key: top, "data-card": top }, top ? face(top) : back(board.name)),
    pile.length > 1 && h("span.count", {}, pile.length),
    top &&
      h(
        "ul.chips",
        { "aria-hidden": true },
        numbers.map((each) => chip(each, top)),
      ),
  );
}
