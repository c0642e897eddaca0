// Setting up a table: who sits where, variants, options and language.

import { button, field, token } from "../controls.js";
import { entered, h, submitted } from "../dom.js";
import { LONGEST_NAME } from "../sitters.js";
import { remember } from "../storage.js";
import { kindName, t } from "../words.js";
import { describe } from "./games.js";
import { optionView, tick } from "./options.js";
import { change, lobby, send } from "./state.js";

/** Each in its own language. @type {Record<string, string>} */
const LANGUAGES = { en: "English", de: "Deutsch", ja: "日本語" };
const PACES = /** @type {const} */ ([
  ["steady", 0.9],
  ["slow", 2],
  ["fast", 0.2],
]);

/** @param {"setup" | "tables"} part */
export function faultView(part) {
  const { fault } = lobby;
  return (
    fault.part === part &&
    fault.text &&
    h("div.notice.fault", { role: "alert" }, h("pre", {}, fault.text))
  );
}

/** @param {Record<string, string>} fields */
async function open({ pace, seed }) {
  const { game, variants, options, seats, lang } = lobby;
  const kinds = seats.map(({ kind }) => (kind === "here" || kind === "friend" ? "human" : kind));
  const asked = {
    game,
    variants,
    options,
    lang,
    seats: kinds,
    pace: Number(pace),
    ...(seed && { seed: Number(seed) }),
  };
  const opened = await send("setup", "open", asked);
  if (!opened) return;
  const here = seats.flatMap(({ kind, name }, seat) =>
    kind === "here" ? [[seat, name.trim()]] : [],
  );
  remember("name", seats.find(({ kind }) => kind === "here")?.name ?? "");
  remember(`promised ${opened.table}`, here);
  location.assign(`/t/${opened.table}`);
}

export function setupView() {
  const { described, offer, seats } = lobby;
  if (!described)
    return h(
      "section.setup",
      { "aria-label": t("newTable") },
      faultView("setup") || h("p", {}, t("loading")),
    );
  const counts = described.players.map((count) =>
    button(count, () => describe(count), { key: count, "aria-pressed": count === seats.length }),
  );
  const onchange = (/** @type {Event} */ event) => {
    change({ lang: entered(event) });
    describe(seats.length);
  };
  const languages = offer.languages.map((code) =>
    h("option", { value: code, lang: code }, LANGUAGES[code] ?? code),
  );
  return h(
    "section.setup",
    { "aria-label": t("newTable") },
    h("h2", {}, described.name),
    h(
      "form",
      { onsubmit: submitted(open) },
      h(
        "fieldset",
        {},
        h("legend", {}, t("players")),
        counts.length > 1 && h("div.buttons", {}, counts),
        seats.map(seatView),
      ),
      described.options.length > 0 &&
        h(
          "details",
          { key: "options" },
          h("summary", {}, t("options")),
          described.options.map(optionView),
        ),
      variantsView(),
      h(
        "div.pair",
        {},
        field(t("language"), h("select", { value: lobby.lang, onchange }, languages)),
        field(
          t("pace"),
          h(
            "select",
            { name: "pace" },
            PACES.map(([name, value]) => h("option", { value }, t(name))),
          ),
        ),
        field(
          t("seedField"),
          h("input", {
            name: "seed",
            type: "number",
            min: 0,
            max: 1e15,
            placeholder: t("anySeed"),
          }),
        ),
      ),
      described.untranslated && h("p.aside", {}, t("untranslated")),
      faultView("setup"),
      h("button.button.primary.start", { disabled: lobby.isBusy }, t("openTable")),
    ),
  );
}

/** @param {import("./state.js").Plan} plan @param {number} seat */
function seatView(plan, seat) {
  const set = (/** @type {"kind" | "name"} */ part) => (/** @type {Event} */ event) => {
    plan[part] = entered(event);
    change();
  };
  const bots = [...new Set([...lobby.offer.kinds, plan.kind])].filter(
    (kind) => !["human", "here", "friend"].includes(kind),
  );
  const kinds = [
    ["here", t("atThisScreen")],
    ["friend", t("aFriend")],
    ...bots.map((kind) => [kind, kindName(kind)]),
  ];
  const name = {
    value: plan.name,
    maxlength: LONGEST_NAME,
    placeholder: t("name"),
    "aria-label": t("nameIn", { n: seat + 1 }),
    oninput: set("name"),
  };
  return h(
    "div.plan",
    { key: seat },
    token(seat),
    h(
      "select",
      { value: plan.kind, "aria-label": t("seatN", { n: seat + 1 }), onchange: set("kind") },
      kinds.map(([value, label]) => h("option", { value }, label)),
    ),
    plan.kind === "here" && h("input", name),
  );
}

function variantsView() {
  const known = lobby.offer.games.find((each) => each.game === lobby.game)?.variants ?? [];
  const typed = lobby.variants.filter((path) => known.every((each) => each.path !== path));
  const toggle = (/** @type {string} */ path, /** @type {boolean} */ isOn) => {
    const others = lobby.variants.filter((each) => each !== path);
    change({ variants: isOn ? [...others, path] : others });
    describe(lobby.seats.length);
  };
  const add = (/** @type {Event} */ event) => entered(event) && toggle(entered(event), true);
  // Enter here adds the file, and must not open the table.
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    add(event);
  };
  return h(
    "details",
    { key: "variants" },
    h("summary", {}, t("variants"), lobby.variants.length > 0 && ` (${lobby.variants.length})`),
    [...known, ...typed.map((path) => ({ path, name: path }))].map(({ path, name }) =>
      tick(name, lobby.variants.includes(path), (isOn) => toggle(path, isOn)),
    ),
    field(
      t("otherVariant"),
      h("input", { placeholder: "house-rules.cards", onchange: add, onkeydown }),
    ),
  );
}
