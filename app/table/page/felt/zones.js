// A zone as a row, a fan or a pile. Unless the game says which, that follows from what lies there.

import { choiceOfCard, hasChoices } from "../choosing.js";
import { h } from "../dom.js";
import { zoneName } from "../names.js";
import { change, idOf, listing, state } from "../state.js";
import { capitalised, t } from "../words.js";
import { back, cardView, face, faceDownView } from "./cards.js";
import { enlarging } from "./enlarging.js";

const LONGEST_SHARED_ROW = 18;
const LONGEST_OWN_ROW = 6;
const LONGEST_OTHERS_ROW = 3;
const LONGEST_FAN = 14;

/** @param {number | null} owner */
export function zonesView(owner) {
  const shown = state.now.scene.zones.filter((zone) => {
    if (zone.owner !== owner) return false;
    if (hasChoices(zone)) return true;
    const { layout, private: isPrivate } = state.box.zones[zone.name];
    // An empty zone keeps its place only in the middle, where the rest would jump about.
    const keepsPlace =
      owner === null && state.used.has(zone.name) && !isPrivate && !state.now.ending;
    return layout !== "hidden" && (zone.size > 0 || keepsPlace);
  });
  const piles = shown.filter((zone) => !zone.size || layoutOf(zone) !== "row").length;
  return h("div.zones", { vars: { piles } }, shown.map(zoneView));
}

/** @param {Zone} zone */
function isHand(zone) {
  return state.box.zones[zone.name].private && zone.owner !== null && Boolean(zone.cards);
}

/** @param {Zone} zone */
function layoutOf(zone, now = state.now) {
  const { layout } = state.box.zones[zone.name];
  if (hasChoices(zone, now) || (zone.clues && layout !== "hidden")) return "row";
  if (layout !== "auto") return layout;
  if (!zone.cards) return zone.size <= LONGEST_FAN && zone.owner !== null ? "fan" : "heap";
  if (isHand(zone)) return "row";
  const count = stacksIn(zone).length;
  if (zone.owner === null) return count <= LONGEST_SHARED_ROW ? "row" : "heap";
  const longest = zone.owner === now.seat ? LONGEST_OWN_ROW : LONGEST_OTHERS_ROW;
  return count <= longest ? "row" : count <= LONGEST_FAN ? "fan" : "heap";
}

/** A card that joins a fan or a heap is put away. @param {Zone} zone @param {SceneMessage} now */
export function inPlainSight(zone, now) {
  const { cards = [] } = zone;
  const layout = layoutOf(zone, now);
  return layout === "row" ? cards : layout === "pile" ? cards.slice(0, 1) : [];
}

/** Like cards share a stack, where nothing could tell them apart. @param {Zone} zone */
function stacksIn(zone) {
  const isSingly = state.box.zones[zone.name].in_play || isHand(zone) || zone.clues;
  /** @type {Map<string | number, {card: string | null, position: number, count: number}>} */
  const stacks = new Map();
  for (let position = 0; position < zone.size; position++) {
    const card = zone.cards?.[position] ?? null;
    const name = card && !isSingly && !listing(card).die ? idOf(card) : position;
    const stack = stacks.get(name) ?? { card, position, count: 0 };
    stacks.set(name, stack);
    stack.count += 1;
    if (card && choiceOfCard(card)) stack.card = card;
  }
  return [...stacks.values()];
}

/** @param {Zone} zone */
export function spread(zone) {
  return stacksIn(zone).map(({ card, position, count }) =>
    card
      ? cardView(card, { zone, count, clue: zone.clues?.[position] })
      : faceDownView(zone, position),
  );
}

/** @param {Zone} zone */
function zoneView(zone) {
  const layout = zone.size ? layoutOf(zone) : "empty";
  const { label, shape } = state.box.zones[zone.name];
  const isClosed = layout === "pile" || layout === "heap" || layout === "fan";
  const props = {
    key: zone.key,
    is: {
      open: hasChoices(zone),
      hand: isHand(zone),
      "in-play": state.box.zones[zone.name].in_play,
    },
    vars: { shape },
    role: "group",
    "aria-label": zoneName(zone),
    "data-zone": zone.key,
  };
  const cards = isClosed ? closedView(zone, layout) : rowView(zone);
  const known = zone.owner !== null && !isClosed && zone.remembered;
  return h(
    `div.zone.${layout === "heap" ? "pile" : layout}`,
    props,
    layout === "empty" ? h("div.outline") : cards,
    h("p.label", { "aria-hidden": true, title: capitalised(label) }, capitalised(label)),
    known &&
      h(
        "p.label",
        {},
        t("knownHere", { cards: known.map((card) => listing(card).name).join(", ") }),
      ),
  );
}

/** @param {Zone} zone */
function rowView(zone) {
  const cards = spread(zone);
  return h("ul.cards", { vars: { count: cards.length } }, cards);
}

/** One button, which opens it. A zone's top is its first card. @param {Zone} zone @param {string} layout */
function closedView(zone, layout) {
  const isFan = layout === "fan";
  const cards = zone.cards ?? Array(zone.size).fill(null);
  const top = cards.at(layout === "pile" ? 0 : -1);
  const told = t("pileOf", { zone: zoneName(zone), count: zone.size });
  const props = {
    type: "button",
    is: { stacked: !isFan && zone.size > 1 },
    "aria-label": top ? `${told}, ${listing(top).name}` : told,
    onclick: () => change({ dialog: { name: "zone", zone: zone.key }, loupe: null }),
    ...(top && enlarging(top)),
  };
  const shown = (isFan ? cards : [top]).map((card, at) =>
    h(
      "span.card",
      { key: card ?? at, "data-card": card, vars: { shape: card && listing(card).shape } },
      card ? face(card) : back(zone.name),
    ),
  );
  return h(
    "button.heap",
    { ...props, vars: { count: shown.length } },
    shown,
    h("span.count", { "data-number": zone.key }, zone.size),
  );
}
