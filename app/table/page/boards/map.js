// The tile map: laid tiles, the places for the next, pieces, and the areas that are lit.

import { choiceOfCard, choices, choose, offering, pinName } from "../choosing.js";
import { icon } from "../controls.js";
import { h } from "../dom.js";
import { face } from "../felt/cards.js";
import { lightingUp, litPlaces } from "../lighting.js";
import { nameOf } from "../names.js";
import { inquired } from "../server.js";
import { change, idOf, listing, state, tell } from "../state.js";
import { capitalised, signed, t } from "../words.js";
import { cellOf, layOf, tryWay, turnTile, wayInWords, waysByCell } from "./laying.js";
import { at, viewport } from "./viewport.js";

const BESIDE = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const MARGIN = 1.15; // tiles, so that every place beside the map is in sight
const PAWN = 0.3;

/** @param {MapBoard} board */
export function mapCards({ tiles, pieces }) {
  return [...tiles.map(([card]) => card), ...pieces.map(({ card }) => card)];
}

/** @param {MapBoard} board @param {Choice} choice */
export function mapOffers(board, { card, tile }) {
  return card ? mapCards(board).includes(card) : Boolean(tile);
}

/** @param {MapBoard} board @param {string} id */
export function mapPlaces({ tiles }, id) {
  return tiles.flatMap(([card, x, y]) => (idOf(card) === id ? [[x, y]] : []));
}

/** @param {MapBoard} board */
export function mapView(board) {
  const xs = [0, ...board.tiles.map(([, x]) => x)];
  const ys = [0, ...board.tiles.map(([, , y]) => y)];
  const [x, y] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  const whole = {
    x,
    y,
    width: Math.max(...xs) + 1 + MARGIN - x,
    height: Math.max(...ys) + 1 + MARGIN - y,
  };
  const lit = litPlaces().filter((place) => typeof place !== "string");
  return viewport(
    board,
    capitalised(state.box.zones[board.name].label),
    whole,
    { sea: state.box.colours.sea },
    board.tiles.map(([card, x, y]) => h("div.shallows", { key: card, vars: at(x, y) })),
    board.tiles.map((laid, n) => tileView(laid, n > 0 && n === board.tiles.length - 1, lit)),
    board.pieces.map((piece) => pieceView(board, piece)),
    choices().map((choice, n) => choice.at && pinView(board, choice, choice.at, n)),
    state.tile && state.now.ask !== null && placesView(board),
  );
}

/** @param {MapBoard["tiles"][0]} laid @param {boolean} isLast @param {number[][]} lit */
function tileView([card, x, y, turn], isLast, lit) {
  const { name, text, parts = [] } = listing(card);
  const here = lit.filter((place) => place[0] === x && place[1] === y);
  const shapes = here.map(([, , part]) => parts[part] ?? { area: "M0 0H100V100H0z", line: "" });
  const choice = choiceOfCard(card);
  const props = {
    key: card,
    is: { last: isLast, dimmed: lit.length && !here.length },
    vars: { ...at(x, y), turn },
    "aria-label": `${t("tileAt", { name, x, y, degrees: turn * 90 })}: ${text}`,
    "data-card": card,
    ...(choice ? { type: "button", ...offering(choice) } : { role: "img" }),
  };
  const glow = shapes.map(({ area, line }) => [
    h("path.area", { d: area }),
    h("path.line", { d: line }),
  ]);
  return h(
    `${choice ? "button" : "div"}.tile`,
    props,
    face(card),
    here.length > 0 && h("svg.lit", { viewBox: "0 0 100 100" }, glow),
  );
}

/** The box of something that stands on a part of a tile. @param {MapBoard} board @param {number[]} place */
function standingAt(board, [x, y, part]) {
  const [card, , , turn] = board.tiles.find((laid) => laid[1] === x && laid[2] === y) ?? [
    "",
    0,
    0,
    0,
  ];
  let [across, down] = listing(card).parts?.[part]?.at ?? [50, 50];
  for (let n = 0; n < turn; n++) [across, down] = [100 - down, across];
  return at(x + across / 100 - PAWN / 2, y + down / 100 - PAWN / 2, PAWN, PAWN);
}

/** @param {MapBoard} board @param {MapBoard["pieces"][0]} piece */
function pieceView(board, { card, owner, at: place }) {
  const choice = choiceOfCard(card);
  const label = t("pieceAt", {
    piece: listing(card).name,
    name: nameOf(owner),
    x: place[0],
    y: place[1],
  });
  const props = {
    key: card,
    vars: standingAt(board, place),
    title: label,
    "aria-label": label,
    "data-card": card,
    ...(choice ? { type: "button", ...offering(choice) } : { role: "img" }),
  };
  return h(`${choice ? "button" : "div"}.pawn.seat-${owner % 8}`, props, owner + 1);
}

/** The prompt has a button for each, which serves the keyboard. @param {MapBoard} board @param {Choice} choice @param {number[]} place @param {number} n */
function pinView(board, choice, place, n) {
  const props = { key: choice.key, vars: standingAt(board, place), "aria-hidden": true };
  const pointing = { ...lightingUp(choice.lit ?? []), onclick: () => choose(choice) };
  return h("div.pin", { ...props, ...pointing }, pinName(n));
}

/** @param {MapBoard} board */
function placesView(board) {
  const ways = waysByCell();
  const laid = new Set(board.tiles.map(([, x, y]) => `${x},${y}`));
  const shore = new Set(
    board.tiles.flatMap(([, x, y]) => BESIDE.map(([dx, dy]) => `${x + dx},${y + dy}`)),
  );
  const barred = [...shore].filter((cell) => !laid.has(cell) && !ways.has(cell));
  return [
    barred.map((cell) => {
      const [x, y] = cell.split(",").map(Number);
      return h("div.barred", {
        key: cell,
        vars: at(x, y),
        title: t("noFit"),
        onclick: () => tell(t("noFit")),
      });
    }),
    [...ways].map(([cell, here]) => placeView(cell, here)),
  ];
}

/** A click tries the tile here, and each further one turns it. @param {string} cell @param {Choice[]} ways */
function placeView(cell, ways) {
  const isTried = state.tried !== null && cellOf(state.tried) === cell;
  const shown = isTried ? state.tried : state.hovered === ways[0] && ways[0];
  const { x, y, turn } = layOf(shown || ways[0]);
  const hover = (/** @type {Choice | null} */ hovered) =>
    hovered !== state.hovered && change({ hovered });
  const props = {
    type: "button",
    key: cell,
    is: { tried: isTried },
    vars: { ...at(x, y), turn },
    "aria-label": shown ? wayInWords(shown) : t("placeAt", { x, y }),
    "aria-pressed": isTried,
    "data-choice": cell,
    onclick: () => (isTried ? turnTile() : tryWay(ways[0])),
    onpointerenter: (/** @type {PointerEvent} */ event) =>
      event.pointerType === "mouse" && hover(isTried ? null : ways[0]),
    onpointerleave: () => hover(null),
  };
  const gain =
    shown && state.now.seat !== null && inquired("move", shown.key)?.seats[state.now.seat];
  return h(
    "button.place",
    props,
    shown ? face(state.tile) : icon("more"),
    isTried && ways.length > 1 && h("span.turns", {}, icon("turn")),
    Boolean(gain) && h("span.gain", {}, signed(Number(gain))),
  );
}
