// The frame with the cards. Each edition is loaded unseen, and takes over where the reader was.

/** @typedef {{id: string, name: string, text: string, look: string, own: boolean}} Card `own`: a variant's, so it comes first */

/** How far each key scrolls. @type {Record<string, number>} */
const SCREENS = {
  ArrowUp: -0.1,
  ArrowDown: 0.1,
  PageUp: -0.9,
  PageDown: 0.9,
  " ": 0.9,
  Home: -1e4,
  End: 1e4,
};

export class Gallery {
  /** @type {HTMLIFrameElement | null} */
  #frame = null;
  /** @type {Card[]} */
  #cards = [];
  /** Those that the last save changed, or at first a variant's own. @type {Card[]} */
  #fresh = [];
  /** @type {HTMLElement[]} */
  #framed = [];
  #query = "";

  /** @param {HTMLElement} home */
  constructor(home) {
    this.home = home;
  }

  /**
   * @param {string} edition
   * @param {Card[]} cards
   * @param {(page: Document) => void} prepare  is called before the new cards are seen
   */
  load(edition, cards, prepare) {
    this.home.querySelector("iframe.loading")?.remove();
    const frame = document.createElement("iframe");
    frame.className = "loading";
    frame.title = "Cards";
    frame.sandbox.add("allow-same-origin"); // a game's templates run no script
    frame.src = `/cards?${edition}`;
    frame.addEventListener("load", () => {
      if (!frame.contentDocument) return;
      const old = this.#frame;
      const before = new Map(this.#cards.map((card) => [card.id, card.look]));
      const hadKeyboard =
        document.activeElement === old || document.activeElement === document.body;
      this.#frame = frame;
      this.#cards = cards;
      const own = cards.filter((card) => card.own).flatMap((card) => this.#figureOf(card) ?? []);
      for (const figure of own.reverse()) figure.parentElement?.prepend(figure);
      this.#pointOut(cards.filter((card) => (old ? before.get(card.id) !== card.look : card.own)));
      prepare(frame.contentDocument);
      frame.contentWindow?.scrollTo(0, old?.contentWindow?.scrollY ?? 0);
      frame.className = "";
      old?.remove();
      if (hadKeyboard) this.focus();
      this.goToFramed();
    });
    this.home.append(frame);
  }

  /** So that the arrow keys and Page Down move the cards. */
  focus() {
    this.#frame?.contentWindow?.focus();
  }

  /** Gives whether it is a key that scrolls. @param {string} key */
  scrollBy(key) {
    const page = this.#frame?.contentWindow;
    if (!page || !(key in SCREENS)) return false;
    page.scrollBy(0, SCREENS[key] * page.innerHeight);
    return true;
  }

  /**
   * Leaves the cards that have all the words, and says how many those are. Until the search
   * changes, cards that have just changed stay besides.
   * @param {string} query
   */
  narrow(query) {
    if (query !== this.#query) this.#fresh = [];
    this.#query = query;
    const words = plain(query).split(/\s+/).filter(Boolean);
    let [shown, besides] = [0, 0];
    for (const card of this.#cards) {
      const figure = this.#figureOf(card);
      if (!figure) continue;
      const text = plain(`${card.id} ${card.name} ${card.text} ${figure.textContent}`);
      const isFound = words.every((word) => text.includes(word));
      figure.hidden = !isFound && !this.#fresh.includes(card);
      if (isFound) shown += 1;
      else if (!figure.hidden) besides += 1;
    }
    return { shown, besides, all: this.#cards.length };
  }

  /** Unless one of the framed cards is in sight already. */
  goToFramed() {
    const figures = this.#framed.filter((figure) => !figure.hidden);
    const height = this.#frame?.clientHeight ?? 0;
    const places = figures.map((figure) => figure.getBoundingClientRect());
    if (!places.some(({ top, bottom }) => top >= 0 && bottom <= height)) {
      figures[0]?.scrollIntoView({ block: "center" });
    }
  }

  /** @param {Card[]} cards */
  #pointOut(cards) {
    // A new template changes them all, and then any place is as good as another.
    this.#fresh = cards.length > 1 && cards.length === this.#cards.length ? [] : cards;
    this.#framed = this.#fresh.flatMap((card) => this.#figureOf(card) ?? []);
    for (const figure of this.#framed) {
      figure.style.outline = "4px solid #1f5fbf";
      figure.style.outlineOffset = "3px";
      figure.style.borderRadius = "3mm";
    }
  }

  /** @param {Card} card */
  #figureOf(card) {
    return this.#frame?.contentDocument?.getElementById(`card-${card.id}`) ?? null;
  }
}

/**
 * Without capitals and accents.
 * @param {string} text
 */
function plain(text) {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();
}
