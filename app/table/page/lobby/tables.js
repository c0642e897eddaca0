// The tables that are open, and the saves to go on with or to replay.

import { button, dialog, field } from "../controls.js";
import { h, submitted } from "../dom.js";
import { noteView } from "../pinned.js";
import { kindName, t } from "../words.js";
import { faultView } from "./setup.js";
import { change, lobby, send } from "./state.js";

/** @param {string} type "resume" or "replay" @param {string} save */
async function openSave(type, save) {
  const opened = await send("tables", type, { save });
  if (opened) location.assign(`/t/${opened.table}`);
}

export function tablesView() {
  const { tables, saves } = lobby.offer;
  return h(
    "section.tables",
    { "aria-label": t("tablesAndSaves") },
    tables.length > 0 && [h("h2", {}, t("tables")), h("ul.rows", {}, tables.map(tableRow))],
    h("h2", {}, t("saves")),
    h("ul.rows", {}, saves.map(saveRow)),
    h(
      "form.path",
      { onsubmit: submitted(({ type, path }) => openSave(type, path)) },
      field(
        t("otherSave"),
        h("input", { name: "path", required: true, placeholder: "evening.yaml" }),
      ),
      h("button.button", { name: "type", value: "resume" }, t("resume")),
      h("button.button", { name: "type", value: "replay" }, t("replay")),
    ),
    faultView("tables"),
    lobby.notes && notesDialog(lobby.notes),
  );
}

/** @param {LobbyMessage["tables"][0]} entry */
function tableRow({ table, name, seats, over, notes }) {
  const sitters = seats.map((seat) =>
    seat.kind === "human" ? seat.name || t("freeSeat") : kindName(seat.kind),
  );
  const read = async () => {
    const told = await send("tables", "notes", { table });
    if (told) change({ notes: { name, notes: told.notes } });
  };
  return h(
    "li",
    { key: table },
    h(
      "div",
      {},
      h("a", { href: `/t/${table}` }, name),
      h("small", {}, sitters.join(", "), over && ` · ${t("over")}`),
    ),
    notes > 0 && button(`${t("notes")} (${notes})`, read, { key: "notes" }),
    button(t("closeTable"), () => send("tables", "close", { table })),
  );
}

/** @param {LobbyMessage["saves"][0]} entry */
function saveRow({ save, table }) {
  return h(
    "li",
    { key: save },
    h("div", {}, save),
    !table && button(t("resume"), () => openSave("resume", save), { key: "resume" }),
    button(t("replay"), () => openSave("replay", save)),
  );
}

/** @param {{name: string, notes: Note[]}} pinned */
function notesDialog({ name, notes }) {
  const rows = notes.map((note) => noteView(note));
  return dialog(
    "notes",
    `${t("notes")}: ${name}`,
    () => change({ notes: null }),
    h("ul.pinned", {}, rows),
  );
}
