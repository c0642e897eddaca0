// All that the table's page knows. Views read it; `change` is the only way to have them redrawn.

export const state = {
  link: /** @type {import("./socket.js").Link} */ ("connecting"),
  // Nothing that reads these three is drawn until all have come.
  table: /** @type {TableMessage} */ (/** @type {unknown} */ (null)),
  now: /** @type {SceneMessage} */ (/** @type {unknown} */ (null)),
  box: /** @type {Catalogue & {base: string}} */ (/** @type {unknown} */ (null)),
  log: /** @type {LogLine[]} */ ([]),
  /** Where the lines start that came since this seat last moved. */
  newsFrom: 0,
  /** The zones and counters that have held something, and so keep their place when empty. */
  used: /** @type {Set<string>} */ (new Set()),

  /** A move is on its way, so no second one is taken. */
  sending: false,
  amount: /** @type {number | null} */ (null),
  search: "",
  hint: /** @type {{action: string, text: string} | "awaited" | null} */ (null),
  /** The tile in hand, and the way to lay it that is being tried. */
  tile: "",
  tried: /** @type {Choice | null} */ (null),
  hovered: /** @type {Choice | null} */ (null),

  panel: /** @type {"log" | "scores" | ""} */ (
    matchMedia("(min-width: 1100px)").matches ? "log" : ""
  ),
  dialog: /** @type {{name: string, card?: string, zone?: string, isLoaded?: true} | null} */ (
    null
  ),
  loupe: /** @type {{card: string, beside: DOMRect} | null} */ (null),
  spotlight: /** @type {{card: string, text: string} | null} */ (null),
  lit: /** @type {Place[]} */ ([]),
  toast: "",
  /** The notice of changed rules that has been put away. */
  dismissed: "",
  notes: /** @type {Note[]} */ ([]),
  isWatching: false,
  /** The cloth is scrolled past the top of the others' mats. */
  isScrolled: false,
};

let redraw = () => {};

/** @param {() => void} draw */
export function drawWith(draw) {
  redraw = draw;
}

/** @param {Partial<typeof state>} changes */
export function change(changes = {}) {
  Object.assign(state, changes);
  redraw();
}

let fading = 0;

/** Says something for a few seconds. @param {string} toast */
export function tell(toast) {
  clearTimeout(fading);
  fading = setTimeout(() => change({ toast: "" }), 6000);
  change({ toast });
}

/** @param {string} key a card's id, with `#2` for its second copy */
export function idOf(key) {
  return Object.hasOwn(state.box.cards, key) ? key : key.replace(/#\d+$/, "");
}

/** @param {string} key @returns {Listing} */
export function listing(key) {
  return state.box.cards[idOf(key)] ?? { name: key, kind: "", text: "", face: "", shape: 0.72 };
}
