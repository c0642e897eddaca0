// Makes the cards as large as they can be while the whole table stays in sight.

import { all } from "../dom.js";
import { state } from "../state.js";

const SIZES = [168, 152, 138, 126, 114, 104, 94, 86, 78, 70, 64, 58, 52];
const SMALLEST = 78; // scrolling is better than smaller cards, unless a board is the main thing
const LARGEST_ON_A_PHONE = 114;
const SLACK = 2; // cards grow again only by this many sizes, so that they don't keep twitching

let fitted = { scene: /** @type {unknown} */ (null), room: "", at: SIZES.length };

export function fitCards() {
  const [felt] = all(".felt");
  const room = `${felt.offsetWidth} ${felt.offsetHeight}`;
  if (fitted.scene === state.now && fitted.room === room) return;
  const isPhone = felt.offsetWidth < 700;
  const mayBeTiny = state.now.scene.boards.length > 0;
  const sizes = SIZES.filter(
    (size) => (mayBeTiny || size >= SMALLEST) && !(isPhone && size > LARGEST_ON_A_PHONE),
  );
  const fits = (/** @type {number} */ at) => {
    felt.style.setProperty("--card", `${sizes[at]}px`);
    return felt.scrollHeight <= felt.clientHeight + 1;
  };
  let [low, high] = [0, sizes.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (fits(middle)) high = middle;
    else low = middle + 1;
  }
  const stays = low <= fitted.at && fitted.at - low < SLACK && fitted.at < sizes.length;
  fitted = { scene: state.now, room, at: stays ? fitted.at : low };
  fits(fitted.at);
}
