// Notes for the designer, pinned to a card or to this moment. The host reads them all.

import { button, dialog, field } from "../controls.js";
import { h, submitted } from "../dom.js";
import { noteView } from "../pinned.js";
import { send } from "../server.js";
import { change, idOf, listing, state, tell } from "../state.js";
import { t } from "../words.js";
import { stepTo } from "./replay.js";

const LONGEST = 1000;

/** @param {string} [card] */
export async function openNotes(card) {
  change({ dialog: { name: "notes", card }, notes: [] });
  if (state.table.host && !card) change({ notes: (await send("notes"))?.notes ?? [] });
}

/** @param {string | undefined} card @param {() => void} close */
export function notesDialog(card, close) {
  const pin = async (/** @type {Record<string, string>} */ { text }) => {
    if (!(await send("note", { text, ...(card && { card: idOf(card) }) }))) return;
    close();
    tell(t("notePinned"));
  };
  const label = card ? t("noteOnCard", { name: listing(card).name }) : t("noteOnMoment");
  return dialog(
    "notes",
    t("notes"),
    close,
    !state.table.replay &&
      h(
        "form",
        { onsubmit: submitted(pin) },
        field(
          label,
          h("textarea", {
            name: "text",
            rows: 3,
            maxlength: LONGEST,
            required: true,
            autofocus: true,
          }),
        ),
        h("button.button.primary", {}, t("pinNote")),
      ),
    state.table.replay && !state.notes.length && h("p", {}, t("noNotes")),
    h(
      "ul.pinned",
      {},
      state.notes.map((note) => noteView(note, wayTo(note, close))),
    ),
  );
}

/** @param {Note} note @param {() => void} close */
function wayTo({ decision, elsewhere }, close) {
  const { replay } = state.table;
  const goThere = () => {
    close();
    stepTo(decision);
  };
  return replay && !elsewhere && decision <= replay.decisions && button(t("goThere"), goThere);
}
