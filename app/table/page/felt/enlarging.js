// Hovering over a card enlarges it. Holding it, or the menu key, opens it.

import { change, state } from "../state.js";

const HOVER = 220; // milliseconds
const HOLD = 450;

let timer = 0;
let wasHeld = false;

// The finger that held a card must not choose it, nor shut its dialog, when it lifts.
addEventListener("pointerdown", forgetHold, true);
addEventListener("keydown", forgetHold, true);
addEventListener("click", (event) => wasHeld && event.stopPropagation(), true);

function forgetHold() {
  wasHeld = false;
}

function leave() {
  clearTimeout(timer);
  if (state.loupe) change({ loupe: null });
}

/** @param {string} card */
function open(card) {
  clearTimeout(timer);
  change({ dialog: { name: "card", card }, loupe: null });
}

/** @param {string} card @param {Event} event */
function enlargeSoon(card, event) {
  const element = /** @type {HTMLElement} */ (event.currentTarget);
  clearTimeout(timer);
  timer = setTimeout(() => {
    if (!element.isConnected || state.dialog) return;
    change({ loupe: { card, beside: element.getBoundingClientRect() } });
  }, HOVER);
}

/** The handlers for a card's element. @param {string} card */
export function enlarging(card) {
  return {
    // Not on entering, or each card that slid under a resting pointer would cover the table.
    onpointermove: (/** @type {PointerEvent} */ event) => {
      if (event.pointerType === "mouse" && state.loupe?.card !== card) enlargeSoon(card, event);
    },
    onfocus: (/** @type {FocusEvent} */ event) => {
      if (/** @type {Element} */ (event.target).matches(":focus-visible")) enlargeSoon(card, event);
    },
    onpointerdown: (/** @type {PointerEvent} */ event) => {
      clearTimeout(timer);
      if (event.pointerType === "mouse") return;
      timer = setTimeout(() => {
        wasHeld = true;
        open(card);
      }, HOLD);
    },
    oncontextmenu: (/** @type {Event} */ event) => {
      event.preventDefault();
      open(card);
    },
    onpointerup: () => clearTimeout(timer),
    onpointerleave: leave,
    onpointercancel: leave,
    onblur: leave,
  };
}
