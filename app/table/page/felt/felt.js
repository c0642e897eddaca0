// The cloth: the others across it, what is shared in the middle, and one's own place nearest.

import { boardView } from "../boards/boards.js";
import { token } from "../controls.js";
import { all, h } from "../dom.js";
import { nameOf } from "../names.js";
import { newsView } from "../panels/log.js";
import { change, state } from "../state.js";
import { t } from "../words.js";
import { bindingsTo } from "./cards.js";
import { chip, hasCounted, marksOn } from "./numbers.js";
import { rosterView } from "./roster.js";
import { zonesView } from "./zones.js";

const LINES_OF_NEWS = 9;
const MOST_BESIDE = 2; // numbers and marks; more go above the cards

export function feltView() {
  const { scene, seat } = state.now;
  const count = scene.players.length;
  const order = scene.players.map((_, at) => (at + (seat === null ? 0 : seat + 1)) % count);
  const others = order.filter((each) => each !== seat);
  const numbers = scene.numbers.filter((each) => hasCounted(each) && !isShownOnItsSubject(each));
  const props = {
    is: {
      "with-boards": scene.boards.length,
      "all-others": seat === null,
      round: state.box.round,
      sending: state.sending,
    },
    vars: { cloth: state.box.cloth || null },
    onscroll: scrolled,
  };
  return h(
    "main.felt",
    props,
    state.isScrolled && others.length > 0 && rosterView(others),
    h("div.others", {}, others.map(matView)),
    scene.boards.length > 0 && h("div.boards", {}, scene.boards.map(boardView)),
    h(
      "section.middle",
      { "aria-label": t("middle") },
      numbers.length > 0 &&
        h(
          "ul.chips",
          {},
          numbers.map((each) => chip(each, "game")),
        ),
      isMiddleBare() ? newsView(LINES_OF_NEWS) : zonesView(null),
    ),
    seat !== null && h("div.mine", {}, matView(seat)),
  );
}

function scrolled() {
  const [felt] = all(".felt");
  const name = all(".others h2")[0]?.getBoundingClientRect();
  const isScrolled = Boolean(name) && name.top + name.height / 4 < felt.getBoundingClientRect().top;
  if (state.loupe || isScrolled !== state.isScrolled) change({ loupe: null, isScrolled });
}

/** In a game of talk, with nothing shared, what is said takes the middle. */
export function isMiddleBare() {
  const { boards, zones } = state.now.scene;
  const isShared = (/** @type {Zone} */ { name, owner }) =>
    owner === null && state.box.zones[name].layout !== "hidden";
  return !boards.length && !zones.some(isShared);
}

/** A counter that holds a player, or a card in a zone, is a mark there. @param {Reading} reading */
function isShownOnItsSubject({ holds, value }) {
  if (holds === "player") return typeof value === "number";
  return (
    holds === "card" && state.now.scene.zones.some((zone) => zone.cards?.includes(String(value)))
  );
}

/** @param {number} seat */
function matView(seat) {
  const { scene, waiting, ending } = state.now;
  const { team, out, numbers } = scene.players[seat];
  const { kind, taken, present } = state.table.seats[seat];
  const isPerson = kind === "human" && !state.table.replay;
  const points = numbers.find((each) => each.name === "points");
  const marks = [
    state.table.yours.length === 1 && state.table.yours[0] === seat && t("you"),
    isPerson && !taken && t("freeSeat"),
    isPerson && taken && !present && t("away"),
    team !== null && t("team", { team }),
    out && t("out"),
  ];
  const call = ending?.winners.includes(seat) ? t("winner") : waiting.includes(seat) && t("toMove");
  const chips = [
    ...numbers
      .filter((each) => each !== points && isNews(each, seat))
      .map((each) => chip(each, seat)),
    ...[...marks, ...bindingsTo(seat)].flatMap((mark) => (mark ? h("li.mark", {}, mark) : [])),
    ...marksOn("player", seat).map((mark) => h("li.call", {}, mark)),
  ];
  const inPlay = scene.zones.filter((z) => z.owner === seat && state.box.zones[z.name].in_play);
  return h(
    `section.mat.seat-${seat % 8}`,
    {
      key: seat,
      is: { due: waiting.includes(seat), out, busy: chips.length > MOST_BESIDE },
      vars: { held: inPlay.reduce((sum, zone) => sum + zone.size, 0) },
      "aria-label": `${seat + 1}: ${nameOf(seat)}`,
    },
    h(
      "header",
      { "data-seat": seat },
      h("h2", {}, token(seat), h("bdi", {}, nameOf(seat))),
      points &&
        state.box.has_points &&
        (ending || state.box.keeps_score) &&
        pointsView(seat, ending ? String(ending.scores[seat]) : points.text),
      h("ul.chips", {}, chips),
    ),
    call && h("span.call", {}, call),
    zonesView(seat),
  );
}

/** On the others' mats, a value stands only if it differs from one's own. @param {Reading} reading @param {number} seat */
function isNews(reading, seat) {
  const own = state.now.seat ?? 0;
  const isAsOwn = state.now.scene.players[own].numbers.some(
    ({ name, text, by }) => name === reading.name && text === reading.text && !by,
  );
  return hasCounted(reading) && !(reading.derived && !reading.by && isAsOwn && seat !== own);
}

/** @param {number} seat @param {string} points */
function pointsView(seat, points) {
  const props = {
    type: "button",
    title: t("scores"),
    "aria-label": t("pointsOf", { points, name: nameOf(seat) }),
    "data-number": `${seat} points`,
    onclick: () => change({ panel: "scores" }),
  };
  return h("button.points", props, `★ ${points}`);
}
