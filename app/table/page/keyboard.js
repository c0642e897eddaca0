// The keyboard and screen readers: arrows go from choice to choice or through a replay, and news is read out.

import { turnTile } from "./boards/laying.js";
import { all } from "./dom.js";
import { stepBy } from "./panels/replay.js";
import { change, state } from "./state.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
/** @type {Record<string, number>} */
const REPLAY_STEPS = { ArrowRight: 1, ArrowLeft: -1, Home: -Infinity, End: Infinity };
const LINES_KEPT = 20;

export function listenToKeys() {
  document.addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.key === "Escape") change({ loupe: null, lit: [] });
    if (event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
    if (target.closest("input, select, textarea, dialog, .panel")) return;
    if (state.now && state.table.replay && event.key in REPLAY_STEPS) {
      event.preventDefault();
      return stepBy(REPLAY_STEPS[event.key]);
    }
    if (event.key === "r") turnTile();
    const open = all("[data-choice]");
    if (!(event.key in STEPS) || !open.length) return;
    event.preventDefault();
    const step = STEPS[event.key];
    const at = open.includes(target) ? open.indexOf(target) + step : Math.min(step, 0);
    open.at(at % open.length)?.focus();
  });
}

/** Not a choice itself, so that pressing Enter twice makes no second move. */
export function focusQuestion() {
  if (document.activeElement?.closest("dialog, .panel, .replay")) return;
  all(".question")[0]?.focus({ preventScroll: true });
}

/** @param {string[]} lines */
export function announce(lines) {
  const [region] = all("#news");
  for (const line of lines) region.appendChild(document.createElement("p")).textContent = line;
  while (region.childElementCount > LINES_KEPT) region.firstElementChild?.remove();
}
