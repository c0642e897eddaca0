// A pinned note, as the lobby and the table both show it.

import { h } from "./dom.js";
import { t } from "./words.js";

/** @param {Note} note @param {import("./dom.js").Content} [more] */
export function noteView(note, more) {
  const about = [
    note.name,
    t("atMove", { at: note.decision }),
    note.phase,
    note.card_name || note.card,
    note.elsewhere && note.save,
  ];
  return h(
    "li",
    {},
    h("p.aside", {}, about.filter(Boolean).join(" · ")),
    h("p", {}, note.text),
    more,
  );
}
