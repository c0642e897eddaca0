// What this browser remembers: keys, a name, and the seats that it is about to take.

const FORMAT = 1; // it begins each stored name

/** For a browser that allows no storage. @type {Map<string, string>} */
const thisVisit = new Map();

/** @template T @param {string} name @param {T} otherwise @returns {T} */
export function recalled(name, otherwise) {
  try {
    const stored = thisVisit.get(name) ?? localStorage.getItem(`${FORMAT} ${name}`);
    return JSON.parse(stored ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  try {
    localStorage.setItem(`${FORMAT} ${name}`, JSON.stringify(value));
  } catch {
    thisVisit.set(name, JSON.stringify(value));
  }
}

/** @param {string} table @returns {Record<string, string>} each by its seat, or by itself */
export function seatKeys(table) {
  return recalled(`keys ${table}`, {});
}

/** @param {string} table @param {string | number} name @param {string} key */
export function keepKey(table, name, key) {
  remember(`keys ${table}`, { ...seatKeys(table), [name]: key });
}

export function hostKeys() {
  return [recalled("host", "")].filter(Boolean);
}

/** Takes keys out of the address, so that a copy of it gives none away. @param {string} [table] */
export function takeKeysFromAddress(table) {
  const given = new URLSearchParams(location.hash.slice(1));
  if (given.has("host")) remember("host", given.get("host"));
  if (table) for (const key of given.getAll("key")) keepKey(table, key, key);
  history.replaceState(null, "", location.pathname);
}
