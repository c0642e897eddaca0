// Follows the server's news: the cards, an error over them, and warnings beside the search box.
import { Gallery } from "./gallery.js";

/**
 * @typedef {object} Status
 * @property {string} edition
 * @property {import("./gallery.js").Card[]} cards
 * @property {string[]} variants
 * @property {string[]} warnings
 * @property {string} problem
 */

const RETRY = 1000; // milliseconds

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const search = /** @type {HTMLInputElement} */ (find("#search"));
const gallery = new Gallery(find("main"));
let edition = "";

/** @param {string} text */
function showProblem(text) {
  const problem = find("#problem");
  if (problem.textContent !== text) problem.textContent = text;
  problem.hidden = !text;
}

/** @param {Status} status */
function show(status) {
  showProblem(status.problem);
  const count = status.warnings.length;
  find("#warnings").hidden = !count;
  find("#warnings summary").textContent = count === 1 ? "1 warning" : `${count} warnings`;
  find("#warnings pre").textContent = status.warnings.join("\n\n");
  if (!status.edition || status.edition === edition) return;
  edition = status.edition;
  gallery.load(edition, status.cards, (page) => {
    const title = [page.title, ...status.variants].join(" + ");
    document.title = `${title} · preview`;
    find("h1").textContent = title;
    page.addEventListener("keydown", onKey);
    narrow();
  });
}

function narrow() {
  const { shown, besides, all } = gallery.narrow(search.value);
  const cards = all === 1 ? "1 card" : `${all} cards`;
  const found = shown === all ? cards : `${shown} of ${cards}`;
  find("#count").textContent = besides ? `${found}, and ${besides} that changed` : found;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.isComposing) return;
  if (event.key === "/" && event.target !== search) {
    event.preventDefault();
    search.focus();
    search.select();
  } else if (event.key === "Escape") {
    const wasNarrowed = search.value !== "";
    search.value = "";
    narrow();
    if (wasNarrowed) gallery.goToFramed();
    gallery.focus();
  } else if (event.key === "Enter" && event.target === search) {
    gallery.focus();
  }
}

/** A key that has no use where the focus is moves the cards. @param {KeyboardEvent} event */
function passOn(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.isComposing || event.altKey || event.ctrlKey || event.metaKey) return;
  if (target === search && !event.key.startsWith("Page")) return;
  if (target.matches("pre") && target.scrollHeight > target.clientHeight) return;
  if (target.matches("summary") && event.key === " ") return;
  if (gallery.scrollBy(event.key)) event.preventDefault();
}

function listen() {
  const news = new WebSocket(`ws://${location.host}/news`);
  news.addEventListener("message", (message) => show(JSON.parse(message.data)));
  news.addEventListener("close", () => {
    showProblem("The preview has stopped. These cards may be out of date.");
    setTimeout(listen, RETRY);
  });
}

search.addEventListener("input", narrow);
document.addEventListener("keydown", onKey);
document.addEventListener("keydown", passOn);
listen();
