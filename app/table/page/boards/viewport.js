// A window on a board, which pans and zooms. Until someone moves it, it shows the whole board.

import { tool } from "../controls.js";
import { h } from "../dom.js";
import { change } from "../state.js";
import { t } from "../words.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box in the board's own units */
/** @typedef {{x: number, y: number, zoom: number}} Camera what is in the middle, and how near */

const DRAG = 7; // pixels that a click may slip
const ZOOMS = [0.5, 8];

/** @type {Map<string, Camera>} */
const cameras = new Map();
/** @type {Map<number, {x: number, y: number}>} */
const pointers = new Map();
let travelled = 0;

addEventListener("pointerup", (event) => pointers.delete(event.pointerId));
addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
addEventListener("pointerdown", forgetDrag, true);
addEventListener(
  "click",
  (event) => event.detail && travelled > DRAG && event.stopPropagation(),
  true,
);

function forgetDrag() {
  if (!pointers.size) travelled = 0;
}

/** The part of a window that the lens leaves free. @param {Element} element */
function frameOf(element) {
  return (element.querySelector(".world") ?? element).getBoundingClientRect();
}

/** The variables that put something on a board. @param {number} x @param {number} y */
export function at(x, y, width = 1, height = 1) {
  return { x, y, w: width, h: height };
}

/**
 * @param {Board} board @param {string} label @param {Box} whole
 * @param {Record<string, any>} vars @param {import("../dom.js").Content[]} contents
 */
export function viewport({ kind, name, owner }, label, whole, vars, ...contents) {
  const key = `${name}/${owner}`;
  const fitting = { x: whole.x + whole.width / 2, y: whole.y + whole.height / 2, zoom: 1 };
  const camera = cameras.get(key) ?? fitting;

  /** Zooms about a point of the screen, then pans by some pixels. */
  const move = (
    /** @type {Element} */ element,
    factor = 1,
    [dx, dy] = [0, 0],
    about = [NaN, NaN],
  ) => {
    const { x, y, zoom } = cameras.get(key) ?? fitting;
    const frame = frameOf(element);
    const unit = element.querySelector(".unit")?.getBoundingClientRect().width || 1;
    const next = Math.min(Math.max(zoom * factor, ZOOMS[0]), ZOOMS[1]);
    const pull = 1 - zoom / next;
    const [ax, ay] = [
      about[0] - frame.left - frame.width / 2 || 0,
      about[1] - frame.top - frame.height / 2 || 0,
    ];
    cameras.set(key, {
      x: Math.min(Math.max(x + (ax * pull - dx) / unit, whole.x), whole.x + whole.width),
      y: Math.min(Math.max(y + (ay * pull - dy) / unit, whole.y), whole.y + whole.height),
      zoom: next,
    });
    change();
  };
  const zoomBy = (/** @type {number} */ factor) => () => move(document.body, factor);
  const showAll = () => {
    cameras.delete(key);
    change();
  };
  const props = {
    key,
    is: { moved: cameras.has(key) },
    vars: {
      ...vars,
      across: whole.width,
      down: whole.height,
      cx: camera.x,
      cy: camera.y,
      zoom: camera.zoom,
    },
    "aria-label": label,
    ...gestures(move),
  };
  return h(
    `section.viewport.${kind}`,
    props,
    h("div.world", {}, h("div.unit", { vars: at(0, 0) }), contents),
    h(
      "div.lens",
      {},
      tool("more", t("zoomIn"), zoomBy(1.4)),
      tool("less", t("zoomOut"), zoomBy(1 / 1.4)),
      tool("fit", t("showAll"), showAll),
    ),
  );
}

/** @param {(element: Element, factor: number, by: [number, number], about?: number[]) => void} move */
function gestures(move) {
  const own = (/** @type {Event} */ event) => /** @type {Element} */ (event.currentTarget);
  return {
    onwheel: (/** @type {WheelEvent} */ event) => {
      event.preventDefault();
      const factor = Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002));
      move(own(event), factor, [0, 0], [event.clientX, event.clientY]);
    },
    onpointerdown: (/** @type {PointerEvent} */ event) => {
      if (!event.button) pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    },
    onpointermove: (/** @type {PointerEvent} */ event) => {
      const last = pointers.get(event.pointerId);
      if (!last) return;
      const now = { x: event.clientX, y: event.clientY };
      const other = [...pointers.values()].find((each) => each !== last);
      pointers.set(event.pointerId, now);
      travelled += Math.hypot(now.x - last.x, now.y - last.y);
      if (travelled <= DRAG) return;
      const span = (/** @type {typeof now} */ from) =>
        (other && Math.hypot(from.x - other.x, from.y - other.y)) || 1;
      const [dx, dy] = [(now.x - last.x) / pointers.size, (now.y - last.y) / pointers.size];
      move(
        own(event),
        span(now) / span(last),
        [dx, dy],
        other && [(now.x + other.x) / 2, (now.y + other.y) / 2],
      );
    },
    // What the keyboard reaches must come into sight.
    onkeyup: (/** @type {KeyboardEvent} */ event) => {
      if (/** @type {Element} */ (event.target).closest(".lens")) return;
      const frame = frameOf(own(event));
      const { left, right, top, bottom } = /** @type {Element} */ (
        event.target
      ).getBoundingClientRect();
      const dx = Math.max(frame.left - left, 0) + Math.min(frame.right - right, 0);
      const dy = Math.max(frame.top - top, 0) + Math.min(frame.bottom - bottom, 0);
      if (dx || dy) move(own(event), 1, [dx, dy]);
    },
  };
}
