// The kinds of board, and what the rest of the page asks of any board.

import { gridCards, gridOffers, gridView } from "./grid.js";
import { mapCards, mapOffers, mapPlaces, mapView } from "./map.js";

/**
 * @typedef {object} Kind
 * @property {(board: any) => import("../dom.js").Sketch} view
 * @property {(board: any) => string[]} cards those that it shows
 * @property {(board: any, choice: Choice) => boolean} offers whether a click on it gives that answer
 * @property {(board: any, id: string) => Place[]} [places] what to light for a card that is named
 */

/** @type {Record<Board["kind"], Kind>} */
const KINDS = {
  map: { view: mapView, cards: mapCards, offers: mapOffers, places: mapPlaces },
  grid: { view: gridView, cards: gridCards, offers: gridOffers },
};

/** @param {Board} board */
export function boardView(board) {
  return KINDS[board.kind].view(board);
}

/** @param {Board[]} boards */
export function cardsOn(boards) {
  return boards.flatMap((board) => KINDS[board.kind].cards(board));
}

/** @param {Board[]} boards @param {Choice} choice */
export function isOfferedOn(boards, choice) {
  return boards.some((board) => KINDS[board.kind].offers(board, choice));
}

/** @param {Board[]} boards @param {string} id a card's */
export function placesOn(boards, id) {
  return boards.flatMap((board) => KINDS[board.kind].places?.(board, id) ?? []);
}
