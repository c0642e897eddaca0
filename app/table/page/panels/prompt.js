// The bar along the bottom: what has just happened, the question, and its answers.

import { isOfferedOn } from "../boards/boards.js";
import { layingControls } from "../boards/laying.js";
import { answer, askForHint, choose, offering, pinName, question } from "../choosing.js";
import { button, token, tool } from "../controls.js";
import { entered, h } from "../dom.js";
import { cardView } from "../felt/cards.js";
import { isMiddleBare } from "../felt/felt.js";
import { lightingUp } from "../lighting.js";
import { cardsNamedIn, withoutBearings } from "../mentions.js";
import { nameOf, withNames } from "../names.js";
import { freeSeats } from "../seating.js";
import { send } from "../server.js";
import { change, idOf, listing, state } from "../state.js";
import { capitalised, listed, t } from "../words.js";
import { amountControl } from "./amount.js";
import { newsView } from "./log.js";
import { replayControls } from "./replay.js";

const LINES_OF_NEWS = 3;
const MOST_BUTTONS = 24; // with more, there is a box to search them

export function promptView() {
  const { ending, may_undo, skipping, ask } = state.now;
  const asked = state.table.replay ? null : question();
  const hint =
    state.hint === "awaited"
      ? t("thinking")
      : state.hint && t("hintIs", { move: withNames(state.hint.text) });
  return h(
    "section.prompt",
    {
      is: { asking: asked, over: ending, sending: state.sending },
      "aria-label": t("question"),
      "data-ask": asked && !state.sending ? ask : null,
    },
    state.panel !== "log" && !isMiddleBare() && newsView(LINES_OF_NEWS),
    h(
      "div.asked",
      {},
      h(
        "h2.question",
        { tabindex: -1 },
        asked ? withNames(asked.text) : ending ? verdict(ending) : waitingFor(),
      ),
      asked && aboutView(asked.text),
      h("p.hint", { role: "status" }, hint && withoutBearings(hint, String)),
    ),
    h(
      "div.answers",
      {},
      asked && answersTo(asked),
      skipping && button(t("askAgain"), () => send("unskip")),
      state.table.replay ? replayControls(state.table.replay.decisions) : idleControls(),
    ),
    h(
      "div.aids",
      {},
      asked && tool("hint", t("hint"), askForHint, { disabled: state.hint === "awaited" }),
      may_undo && !state.table.undo && tool("undo", t("undo"), () => send("undo")),
    ),
  );
}

/** What the card says that a question is about. @param {string} asked */
function aboutView(asked) {
  const seen = state.now.scene.zones.flatMap((zone) => zone.cards ?? []);
  const card = cardsNamedIn(asked)
    .map((id) => seen.find((each) => each && idOf(each) === id))
    .find((each) => each && listing(each).text);
  if (!card) return null;
  const onclick = () => change({ dialog: { name: "card", card } });
  return h(
    "button.about",
    { type: "button", onclick },
    state.now.scene.cards[card]?.text ?? listing(card).text,
  );
}

function waitingFor() {
  const { waiting } = state.now;
  const { learning } = state.table;
  if (learning !== null) return t("learning", { name: nameOf(learning) });
  return waiting.length ? t("waitingFor", { names: listed(waiting.map(nameOf)) }) : t("paused");
}

/** @param {NonNullable<SceneMessage["ending"]>} ending */
function verdict({ winners, scores }) {
  if (!winners.length) return t("lostByAll");
  if (scores.length === 1 && state.box.has_points) return t("result", { points: scores[0] });
  return t(winners.length > 1 ? "theyWin" : "wins", { names: listed(winners.map(nameOf)) });
}

function idleControls() {
  const { ending, waiting } = state.now;
  if (ending && state.table.host) {
    return button(t("playAgain"), () => send("again", { keep: false }), { is: { primary: true } });
  }
  const isEmptySeatDue = freeSeats().some((seat) => waiting.includes(seat));
  return (
    isEmptySeatDue &&
    !question() &&
    button(t("invite"), () => change({ dialog: { name: "seats" } }))
  );
}

/** @param {Question} asked */
function answersTo({ choices, amounts, pass }) {
  const loose = choices.filter((choice) => !isOnTable(choice));
  const only = choices.length === 1 && !loose.length && choices[0].card;
  const sought = state.search.toLowerCase();
  const found = loose.filter((choice) => choice.label.toLowerCase().includes(sought));
  const search = {
    type: "search",
    value: state.search,
    placeholder: t("search"),
    "aria-label": t("search"),
    oninput: (/** @type {Event} */ event) => change({ search: entered(event) }),
  };
  return [
    choices.some((choice) => choice.tile) && layingControls(),
    amounts && amountControl(amounts),
    loose.length > MOST_BUTTONS && h("input", search),
    loose.length > 0 &&
      h(
        "ul.options",
        {},
        found.map((choice) => optionView(choice, choices.indexOf(choice))),
      ),
    // A question such as “Play it now?” needs a yes beside its no.
    pass &&
      only &&
      button(listing(only).name, () => choose(choices[0]), { key: "only", is: { primary: true } }),
    pass && h("button.button.pass", { type: "button", ...offering(pass) }, pass.label),
    state.now.may_skip &&
      button(t("skip"), () => answer("skip"), { key: "skip", title: t("skipHelp") }),
  ];
}

/** @param {Choice} choice */
function isOnTable(choice) {
  const { zones, boards } = state.now.scene;
  const { card, place } = choice;
  const isInZone = (/** @type {Zone} */ zone) =>
    card ? zone.cards?.includes(card) : place?.startsWith(`${zone.key}:`);
  return zones.some(isInZone) || isOfferedOn(boards, choice);
}

/** @param {Choice} choice @param {number} n */
function optionView(choice, n) {
  if (choice.card) return cardView(choice.card);
  const props = { type: "button", ...offering(choice), ...(choice.lit && lightingUp(choice.lit)) };
  const lead = choice.seat === undefined ? choice.at && h("b", {}, pinName(n)) : token(choice.seat);
  return h(
    "li",
    { key: choice.key },
    h("button.button.primary", props, lead, capitalised(withNames(choice.label))),
  );
}
