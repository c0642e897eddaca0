// Joining a table, inviting others to it, and passing a shared screen on.

import { button, dialog, field, token } from "../controls.js";
import { h, submitted } from "../dom.js";
import { nameOf } from "../names.js";
import { freeSeats, sit } from "../seating.js";
import { send, TABLE } from "../server.js";
import { LONGEST_NAME, USUAL_BOT } from "../sitters.js";
import { change, state, tell } from "../state.js";
import { recalled, remember, seatKeys } from "../storage.js";
import { kindName, t } from "../words.js";

/** @param {string} name to start with */
function sittingForm(name) {
  const take = (/** @type {Record<string, string>} */ fields) => {
    if (!state.table.yours.length) remember("name", fields.name);
    sit(Number(fields.seat), fields.name);
  };
  const input = {
    name: "name",
    value: name,
    required: true,
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
  };
  return h(
    "form",
    { key: state.table.yours.length, onsubmit: submitted(take) },
    field(t(state.table.yours.length ? "anotherHere" : "yourName"), h("input", input)),
    h(
      "div.buttons",
      {},
      freeSeats().map((seat) =>
        h(
          "button.button.primary",
          { key: seat, name: "seat", value: seat },
          t("takeSeat", { n: seat + 1 }),
        ),
      ),
    ),
  );
}

export function joinDialog() {
  const watch = () => change({ isWatching: true });
  const title = t("joinGame", { name: state.box.name });
  return dialog(
    "join",
    title,
    null,
    seatList(false),
    sittingForm(recalled("name", "")),
    button(t("justWatch"), watch),
  );
}

/** @param {number} seat */
export function curtain(seat) {
  const show = button(t("iAm", { name: nameOf(seat) }), () => send("look", { seat }), {
    is: { primary: true },
  });
  return dialog("curtain", t("passTo", { name: nameOf(seat) }), null, token(seat), show);
}

/** @param {() => void} close */
export function seatsDialog(close) {
  const { invitation, yours, watchers } = state.table;
  const keys = Object.values(seatKeys(TABLE)).map((key) => `key=${key}`);
  const isLocal = ["127.0.0.1", "localhost", "[::1]"].includes(new URL(invitation).hostname);
  return dialog(
    "seats",
    t("seats"),
    close,
    h(
      "div.invitation",
      {},
      h("img", { src: `/t/${TABLE}/qr.svg`, alt: t("qrCode") }),
      h(
        "div",
        {},
        linkField(t("invitation"), invitation),
        isLocal && h("p.aside", {}, t("onlyHere")),
      ),
    ),
    seatList(true),
    watchers > 0 && h("p.aside", {}, t("watchers", { count: watchers })),
    freeSeats().length > 0 && sittingForm(yours.length ? "" : recalled("name", "")),
    yours.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, t("otherDevice")),
        linkField(t("ownLink"), `${invitation}#${keys.join("&")}`),
      ),
  );
}

/** @param {string} label @param {string} link */
function linkField(label, link) {
  const select = (/** @type {Event} */ event) =>
    /** @type {HTMLInputElement} */ (event.target).select();
  const copy = () => navigator.clipboard.writeText(link).then(() => tell(t("copied")));
  // A page without TLS has no clipboard.
  return h(
    "div.link",
    {},
    field(label, h("input", { readonly: true, value: link, onfocus: select })),
    navigator.clipboard && button(t("copy"), copy),
  );
}

/** @param {boolean} withControls */
function seatList(withControls) {
  const { seats, yours, host } = state.table;
  const rows = seats.map(({ kind, taken, present }, seat) => {
    const isPerson = kind === "human";
    const presence = yours.includes(seat) ? t("thisScreen") : !present && t("away");
    const standing = isPerson ? (taken ? presence : t("freeSeat")) : kindName(kind);
    const handOver = () => send("seat", { seat, kind: isPerson ? USUAL_BOT : "human" });
    return h(
      "li",
      { key: seat },
      token(seat),
      h("span.sitter", {}, h("bdi", {}, nameOf(seat)), " ", h("small", {}, standing)),
      withControls && [
        isPerson &&
          taken &&
          (host || yours.includes(seat)) &&
          button(t("freeIt"), () => send("stand", { seat }), { key: "stand" }),
        host && button(t(isPerson ? "toBot" : "toPerson"), handOver),
      ],
    );
  });
  return h("ul.sitters", {}, rows);
}
