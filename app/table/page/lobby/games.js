// The shelf of games, and picking one.

import { field } from "../controls.js";
import { all, h, submitted } from "../dom.js";
import { USUAL_BOT } from "../sitters.js";
import { recalled } from "../storage.js";
import { t } from "../words.js";
import { change, lobby, send } from "./state.js";

/** @param {string} game */
export async function pick(game) {
  const { chosen, preset, games } = lobby.offer;
  const isPreset = game === chosen;
  const people = preset.seats.indexOf("human");
  const name = lobby.seats.find(({ kind }) => kind === "here")?.name ?? recalled("name", "");
  const seats = preset.seats.map((kind, seat) => ({
    kind: kind !== "human" ? kind : seat === people ? "here" : "friend",
    name: seat === people ? name : "",
  }));
  change({
    game,
    described: null,
    variants: isPreset ? preset.variants : [],
    options: isPreset ? { ...preset.options } : {},
    ...(isPreset && seats.length ? { seats } : {}),
  });
  const players = games.find((each) => each.game === game)?.players ?? [];
  await describe(players.length ? nearest(players, Math.max(lobby.seats.length, 2)) : undefined);
}

/** @param {number[]} counts @param {number} wanted */
function nearest(counts, wanted) {
  return Math.min(Math.max(wanted, counts[0]), counts[counts.length - 1]);
}

/** Asks for the options, which depend on the variants and the number of players. @param {number} [players] */
export async function describe(players) {
  const { game, variants, lang } = lobby;
  /** @type {Description | null} */
  const described = await send("setup", "describe", { game, variants, players, lang });
  if (!described || lobby.game !== game) return;
  const length = nearest(described.players, players ?? 2);
  const seats = Array.from(
    { length },
    (_, seat) => lobby.seats[seat] ?? { kind: USUAL_BOT, name: "" },
  );
  const kept = Object.entries(lobby.options).filter(([name]) =>
    described.options.some((each) => each.name === name),
  );
  change({ described, seats, options: Object.fromEntries(kept) });
}

export function gamesView() {
  const pickAndShow = async (/** @type {string} */ game) => {
    await pick(game);
    all(".setup")[0].scrollIntoView({ block: "nearest" });
  };
  const boxes = lobby.offer.games.map(({ game, name, file, players, problem }) => {
    const hue = [...(name + file)].reduce(
      (sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360,
      7,
    );
    const range = players.length > 1 ? `${players[0]}–${players.at(-1)}` : players.join();
    const props = {
      type: "button",
      vars: { hue },
      "aria-pressed": game === lobby.game,
      onclick: () => pickAndShow(game),
    };
    return h(
      "li",
      { key: game },
      h(
        "button.box",
        props,
        h("b", {}, name),
        file && h("small.file", {}, file),
        h("small", {}, problem ? t("hasErrors") : t("forPlayers", { range })),
      ),
    );
  });
  return h(
    "section.games",
    { "aria-label": t("games") },
    h("h2", {}, t("games")),
    h("ul.shelf", {}, boxes),
    h(
      "form.path",
      { onsubmit: submitted(({ path }) => pickAndShow(path)) },
      field(
        t("otherGame"),
        h("input", { name: "path", required: true, placeholder: "my-game/my-game.cards" }),
      ),
      h("button.button", {}, t("load")),
    ),
  );
}
