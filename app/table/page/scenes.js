// Shows the scenes that arrive one after another, at a pace that one can follow.

import { all } from "./dom.js";
import { animated, isStill } from "./felt/motion.js";
import { spotlightFor } from "./felt/spotlight.js";
import { announce, focusQuestion } from "./keyboard.js";
import { withNames } from "./names.js";
import { followSeats } from "./seating.js";
import { change, state } from "./state.js";

const STEP = 550; // milliseconds
const HELD_UP = 1000;
const LONGEST_BACKLOG = 6;

/** @type {SceneMessage[]} */
const queue = [];
let isPausing = false;

/** @param {SceneMessage} message */
export function receive(message) {
  queue.push(message);
  showQueued();
}

/** Scenes wait for the catalogue of the cards that they show. */
export function showQueued() {
  while (queue.length && state.box?.base === state.table.base) {
    const isHurried = queue.length > LONGEST_BACKLOG || queue.some((each) => each.jump);
    if (isPausing && !isHurried) return;
    const isSudden = isHurried || !state.now || isStill();
    const spotlight = !isSudden && !state.spotlight && spotlightFor(queue[0]);
    if (spotlight) {
      change({ spotlight });
      return pause(HELD_UP);
    }
    const message = /** @type {SceneMessage} */ (queue.shift());
    if (isSudden) show(message);
    else if (animated(() => show(message)) || message.log.lines.length) pause(STEP);
  }
}

/** @param {number} time */
function pause(time) {
  isPausing = true;
  setTimeout(() => {
    isPausing = false;
    showQueued();
  }, time);
}

/** @param {SceneMessage} now */
function show(now) {
  const before = state.now;
  const isNewQuestion = now.ask !== before?.ask || now.seat !== before?.seat || now.jump;
  const log = [...state.log.slice(0, now.log.from), ...now.log.lines];
  for (const zone of now.scene.zones) if (zone.size) state.used.add(zone.name);
  const numbers = [now.scene, ...now.scene.players].flatMap((each) => each.numbers);
  for (const { name, value } of numbers) if (value) state.used.add(`number ${name}`);
  const tile = now.scene.question?.choices[0]?.tile ?? "";
  const fresh = {
    sending: false,
    amount: null,
    search: "",
    hint: null,
    tile,
    tried: null,
    hovered: null,
  };
  const hasEnded = now.ending && !before?.ending && state.box.has_points;
  change({
    now,
    log,
    newsFrom: now.jump ? Math.max(0, log.length - 1) : state.newsFrom,
    lit: [],
    spotlight: null,
    ...(isNewQuestion ? fresh : {}),
    ...(now.seat !== before?.seat ? { loupe: null } : {}),
    ...(hasEnded ? { panel: "scores" } : {}),
  });
  if (!now.jump) announce(now.log.lines.map((line) => withNames(line.text)));
  if ((isNewQuestion && now.ask !== null) || (now.ending && !before?.ending)) {
    focusQuestion();
    all(".mine")[0]?.scrollIntoView({ block: "nearest" });
    all(".boards:has([data-choice])")[0]?.scrollIntoView({ block: "nearest" });
    const asked = all(".zone [data-choice]")[0] ?? all(".slot:has(> .call)")[0];
    (now.ending ? all(".boards")[0] : asked)?.scrollIntoView({ block: "nearest" });
  }
  followSeats();
}
