// One card on the table: its printed face or its back, and what is true of it now.

import { takeTile } from "../boards/laying.js";
import { choiceOfCard, choices, isPicked, offering, puttingBack, whyNot } from "../choosing.js";
import { h } from "../dom.js";
import { nameOf, zoneName } from "../names.js";
import { change, listing, state, tell } from "../state.js";
import { t } from "../words.js";
import { dieFace } from "./dice.js";
import { enlarging } from "./enlarging.js";
import { chip, inWords, marksOn } from "./numbers.js";

/** @param {string} picture */
function printed(picture) {
  return h("img", { src: state.box.base + picture, alt: "", draggable: "false" });
}

/** @param {string} card */
export function face(card) {
  const { face: picture, name, text, die } = listing(card);
  if (die) return dieFace(die);
  return picture ? printed(picture) : h("span.written", {}, h("b", {}, name), text);
}

/** For where the printed text would be too small. @param {string} card */
function wording(card) {
  const { name, parts, die } = listing(card);
  const text = state.now.scene.cards[card]?.text ?? listing(card).text;
  return text && !parts && !die && h("span.wording", {}, h("b", {}, name), h("span", {}, text));
}

/** @param {string} zone its name */
export function back(zone) {
  const picture = state.box.zones[zone].back;
  return picture ? printed(picture) : h("span.plain-back");
}

/** @param {string | number} host */
export function bindingsTo(host) {
  const bound = Object.entries(state.now.scene.cards).filter(([, each]) => each.host === host);
  return bound.map(([card]) => `+ ${listing(card).name}`);
}

/** What it is bound to, and what is bound to it. @param {string} card */
export function bindingsOf(card) {
  const host = state.now.scene.cards[card]?.host;
  if (host === undefined) return bindingsTo(card);
  const name = typeof host === "number" ? nameOf(host) : listing(host).name;
  return [t("boundTo", { name }), ...bindingsTo(card)];
}

/** All of it, for a screen reader. @param {string} card */
export function described(card) {
  const { name, facts = [] } = listing(card);
  const { numbers = [], text = listing(card).text } = state.now.scene.cards[card] ?? {};
  const fixed = facts.filter(([label]) => numbers.every((each) => each.label !== label));
  const parts = [name, ...marksOn("card", card), ...fixed.map((fact) => fact.join(" "))];
  return [...parts, ...numbers.map(inWords), ...bindingsOf(card), text].filter(Boolean).join(", ");
}

/** @param {string} card @param {{zone?: Zone, count?: number, clue?: string}} where */
export function cardView(card, { zone, count = 1, clue } = {}) {
  const choice = choiceOfCard(card, zone);
  const isTile = choices().some(({ tile }) => tile === card);
  const isTaken = isTile ? state.tile === card : isPicked(card);
  const refusal = whyNot(card);
  const label = [
    choice || isTile ? t("choose") : "",
    count > 1 && `${count} ×`,
    described(card),
    clue,
  ];
  const props = {
    type: "button",
    is: { taken: isTaken, refused: refusal && !isTaken },
    "aria-label": label.filter(Boolean).join(" "),
    "aria-description": refusal || null,
    "aria-pressed": isTile || isTaken ? isTaken : null,
    "data-card": card,
    onclick: () => change({ dialog: { name: "card", card }, loupe: null }),
    ...enlarging(card),
    ...(choice ? offering(choice) : puttingBack(card)),
    ...(isTile && { "data-choice": card, onclick: () => takeTile(card) }),
  };
  const numbers = state.now.scene.cards[card]?.numbers ?? [];
  const marks = [
    ...bindingsOf(card),
    ...(state.now.scene.cards[card]?.text ? [t("reworded")] : []),
  ];
  const calls = marksOn("card", card);
  return h(
    "li.slot",
    {
      key: card,
      is: { stacked: count > 1, small: listing(card).die },
      vars: { shape: listing(card).shape },
    },
    h("button.card", props, face(card), zone?.owner === state.now.seat && wording(card)),
    count > 1 && h("span.count", { "aria-hidden": true }, count),
    h(
      "ul.chips",
      { "aria-hidden": true },
      numbers.map((each) => chip(each, card)),
      marks.map((mark) => h("li.mark", {}, mark)),
    ),
    calls.length > 0 && h("span.call", { "aria-hidden": true }, calls.join(", ")),
    clue && h("p.clue", { "aria-hidden": true }, clue),
  );
}

/** @param {Zone} zone @param {number} position */
export function faceDownView(zone, position) {
  const place = `${zone.key}:${position}`;
  const choice = choices().find((each) => each.place === place);
  const clue = zone.clues?.[position];
  const label = [t("faceDownIn", { n: position + 1, zone: zoneName(zone) }), clue]
    .filter(Boolean)
    .join(": ");
  const props = {
    type: "button",
    is: { taken: isPicked(place) },
    "aria-label": choice ? `${t("choose")} ${label}` : label,
    tabindex: choice || isPicked(place) ? null : -1,
    onclick: () => tell(label),
    ...(choice ? offering(choice) : puttingBack(place)),
  };
  return h(
    "li.slot",
    {
      key: position,
      is: { small: state.box.zones[zone.name].dice },
      vars: { shape: state.box.zones[zone.name].shape },
    },
    h("button.card", props, back(zone.name)),
    clue && h("p.clue", { "aria-hidden": true }, clue),
  );
}
