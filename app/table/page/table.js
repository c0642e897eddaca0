// The table's page: connects, and redraws whenever something changes.

import { linkNotice } from "./controls.js";
import { all, draw } from "./dom.js";
import { feltView } from "./felt/felt.js";
import { fitCards } from "./felt/fitting.js";
import { spotlightView } from "./felt/spotlight.js";
import { listenToKeys } from "./keyboard.js";
import { barView } from "./panels/bar.js";
import { loupeView } from "./panels/closeup.js";
import { dialogView } from "./panels/dialogs.js";
import { noticesView } from "./panels/notices.js";
import { panelView } from "./panels/panel.js";
import { promptView } from "./panels/prompt.js";
import { receive, showQueued } from "./scenes.js";
import { followSeats, takePromisedSeats } from "./seating.js";
import { connect, TABLE } from "./server.js";
import { change, drawWith, state, tell } from "./state.js";
import { takeKeysFromAddress } from "./storage.js";
import { speak, t } from "./words.js";

const [root] = all("#page");
let isDrawing = false;

function redraw() {
  // Removing an element that has the focus fires its handlers in the middle of a drawing.
  if (isDrawing) return queueMicrotask(redraw);
  if (!state.now || state.link === "gone") return draw(root, linkNotice(state.link));
  isDrawing = true;
  try {
    draw(root, [
      barView(),
      noticesView(),
      feltView(),
      spotlightView(),
      promptView(),
      panelView(),
      loupeView(),
      dialogView(),
    ]);
  } finally {
    isDrawing = false;
  }
  fitCards();
  document.title = state.now.ask === null ? state.box.name : `${t("yourMove")} · ${state.box.name}`;
}

/** @param {TableMessage} table */
async function follow(table) {
  const isNewEdition = table.base !== state.table?.base;
  change({ table, ...(table.revision || table.new_rules ? {} : { dismissed: "" }) });
  followSeats();
  while (isNewEdition && state.table.base === table.base && state.box?.base !== table.base) {
    await openBox(table.base);
  }
}

/** @param {string} base */
async function openBox(base) {
  await speak(state.table.lang);
  takePromisedSeats();
  const box = await fetch(`${base}catalogue.json`)
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
  if (!box) return new Promise((resolve) => setTimeout(resolve, 2000));
  if (state.table.base !== base) return;
  // The scene on show may name cards and zones that the new edition lacks.
  Object.assign(state, { box: { ...box, base }, now: null, used: new Set() });
  showQueued();
  if (state.table.host && box.faults.length) tell(box.faults.join(" "));
}

speak(navigator.language).then(() => change());
takeKeysFromAddress(TABLE);
drawWith(redraw);
redraw();
listenToKeys();
addEventListener("resize", () => change({ loupe: null }));
connect((message) => {
  if (message.type === "table") follow(message);
  else if (message.type === "scene") receive(message);
  else if (message.type === "refused") tell(message.message);
});
