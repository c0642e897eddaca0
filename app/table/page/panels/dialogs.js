// The one dialog that is open, if any.

import { dialog } from "../controls.js";
import { h } from "../dom.js";
import { cardView } from "../felt/cards.js";
import { spread } from "../felt/zones.js";
import { zoneName } from "../names.js";
import { freeSeats, needsCurtain, nextAtScreen } from "../seating.js";
import { change, state } from "../state.js";
import { t } from "../words.js";
import { cardDialog } from "./closeup.js";
import { notesDialog } from "./notes.js";
import { curtain, joinDialog, seatsDialog } from "./seats.js";

const close = () => change({ dialog: null });

export function dialogView() {
  const { name, card, zone } = state.dialog ?? {};
  if (name === "seats") return seatsDialog(close);
  const next = nextAtScreen();
  if (next !== null && needsCurtain()) return curtain(next);
  if (!state.table.yours.length && !state.isWatching && freeSeats().length) return joinDialog();
  if (name === "card" && card) return cardDialog(card, close);
  if (name === "notes") return notesDialog(card, close);
  if (name === "rules") return rulesDialog();
  const opened = state.now.scene.zones.find((each) => each.key === zone);
  return opened && zoneDialog(opened);
}

function rulesDialog() {
  const frame = {
    src: `${state.box.base}rules.html`,
    title: t("rules"),
    sandbox: "",
    onload: () => change({ dialog: state.dialog && { ...state.dialog, isLoaded: true } }),
  };
  const book = h(
    "div.book",
    { is: { loaded: state.dialog?.isLoaded } },
    h("p", { role: "status" }, t("makingRules")),
    h("iframe", frame),
  );
  return dialog(
    "rules",
    t("rules"),
    close,
    book,
    state.box.credit && h("p.aside", {}, state.box.credit),
  );
}

/** @param {Zone} zone */
function zoneDialog(zone) {
  return dialog(
    "opened",
    zoneName(zone),
    close,
    zone.cards
      ? h("ul.cards", {}, spread(zone))
      : h("p", {}, t("allFaceDown", { count: zone.size })),
    zone.remembered && [
      h("h3", {}, t("youKnow")),
      h(
        "ul.cards",
        {},
        zone.remembered.map((card) => cardView(card)),
      ),
    ],
  );
}
