// Which things on the table answer the open question, and giving an answer.

import { withNames } from "./names.js";
import { send } from "./server.js";
import { change, idOf, state } from "./state.js";
import { t } from "./words.js";

/** The question that this page may answer now. */
export function question(now = state.now) {
  return now.ask === null ? null : now.scene.question;
}

export function choices(now = state.now) {
  return question(now)?.choices ?? [];
}

/** @param {Choice | string} choice or its key */
export async function choose(choice) {
  await answer("move", { action: typeof choice === "string" ? choice : choice.key });
}

/** @param {string} type @param {object} parts */
export async function answer(type, parts = {}) {
  if (state.sending) return;
  const { ask } = state.now;
  change({ sending: true, loupe: null, lit: [], toast: "", newsFrom: state.log.length });
  // After a move that is taken, the scene that follows it ends the wait.
  if (!(await send(type, { ask, ...parts })) && state.now.ask === ask) change({ sending: false });
}

/**
 * Of like cards in a zone only one is offered, but a click on any of them will do.
 * @param {string} card @param {Zone} [zone]
 */
export function choiceOfCard(card, zone) {
  const exact = choices().find((choice) => choice.card === card);
  if (exact || !zone || state.box.zones[zone.name].in_play || isPicked(card)) return exact;
  return choices().find(
    (choice) =>
      choice.card && idOf(choice.card) === idOf(card) && zone.cards?.includes(choice.card),
  );
}

/** Whether a card, a place or a cell is among the several chosen so far. @param {string} name */
export function isPicked(name) {
  return Boolean(puttingBack(name));
}

/** A second click takes such a one out of the choice again. @param {string} name */
export function puttingBack(name) {
  const picked = question()?.chosen.find(({ card, place, cell }) =>
    [card, place, cell].includes(name),
  );
  return picked && { onclick: () => answer("put_back", { action: picked.key }) };
}

/** @param {Zone} zone */
export function hasChoices(zone, now = state.now) {
  return choices(now).some(({ card, tile, place }) =>
    place ? place.startsWith(`${zone.key}:`) : zone.cards?.includes(card ?? tile ?? ""),
  );
}

/** Why a card cannot be chosen, if cards are being asked for. @param {string} card */
export function whyNot(card) {
  const asked = question();
  const zone = state.now.scene.zones.find((each) => each.cards?.includes(card));
  if (!asked || choiceOfCard(card, zone) || asked.choices.some(({ tile }) => tile === card))
    return "";
  if (isPicked(card)) return t("alreadyChosen");
  if (asked.choices.some((each) => each.tile))
    return zone && hasChoices(zone) ? t("fitsNowhere") : "";
  if (!asked.choices.some((each) => each.card ?? each.place)) return "";
  return asked.wants ? t("notAmong", { wants: withNames(asked.wants) }) : t("notNow");
}

/** @param {Choice} choice */
export function isHinted(choice) {
  return typeof state.hint === "object" && state.hint?.action === choice.key;
}

/** What marks an element as an answer, for the eye, the arrow keys and a click. @param {Choice} choice */
export function offering(choice) {
  return {
    "data-choice": choice.key,
    "data-hinted": isHinted(choice),
    onclick: () => choose(choice),
  };
}

/** The letter that ties a pin to its button in the prompt. @param {number} n */
export function pinName(n) {
  return String.fromCharCode(65 + (n % 26)) + (n >= 26 ? Math.floor(n / 26) : "");
}

export async function askForHint() {
  const { ask } = state.now;
  change({ hint: "awaited" });
  const hint = await send("hint", { ask });
  if (state.now.ask !== ask) return;
  const meant = choices().find((choice) => choice.key === hint?.action);
  if (meant?.tile) change({ tile: meant.tile, tried: meant });
  const isAmount = hint && question()?.amounts && /^-?\d+$/.test(hint.action);
  change({ hint, amount: isAmount ? Number(hint.action) : state.amount });
}
