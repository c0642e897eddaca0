// What the server sends. The scene, the catalogue and the answers are made in ../scene/.

/** `[x, y, part]` or `[x, y]` on a map; a cell's key on a grid. */
type Place = number[] | string;

interface Reading {
  name: string;
  label: string;
  text: string;
  value: number | string | boolean | null;
  holds?: string; // a number, if left out
  derived?: true; // a value, not a counter
  by?: string[]; // the cards that change it
}

interface Zone {
  key: string;
  name: string;
  owner: number | null;
  size: number;
  cards?: (string | null)[]; // null lies face down
  clues?: Record<number, string>;
  remembered?: string[];
}

interface Choice {
  key: string;
  label: string;
  card?: string;
  place?: string; // of a face-down card: `zone:position`
  seat?: number;
  cell?: string;
  tile?: string;
  lay?: number[]; // x, y and quarter turns
  at?: number[];
  lit?: Place[];
}

interface Amounts {
  least: number;
  most: number;
  one: string;
  many: string;
}

interface Question {
  text: string;
  wants: string;
  choices: Choice[];
  chosen: Choice[]; // so far, where several are asked for
  amounts: Amounts | null;
  pass: Choice | null;
}

interface MapBoard {
  kind: "map";
  name: string;
  owner?: undefined;
  tiles: [card: string, x: number, y: number, turn: number][];
  pieces: { card: string; owner: number; at: number[] }[];
}

interface GridBoard {
  kind: "grid";
  name: string;
  owner: number | null;
  columns: number;
  cells: [name: string, key: string, ...pile: (string | null)[]][];
}

type Board = MapBoard | GridBoard;

interface Standing {
  numbers?: Reading[];
  host?: string | number;
  text?: string; // if it is no longer the printed one
}

interface Scene {
  phase: string;
  over: boolean;
  numbers: Reading[];
  players: { label: string; team: number | null; out: boolean; numbers: Reading[] }[];
  zones: Zone[];
  cards: Record<string, Standing>;
  boards: Board[];
  question: Question | null;
}

interface Listing {
  name: string;
  kind: string;
  text: string;
  face: string;
  shape: number;
  facts?: [label: string, text: string][];
  die?: { shows: string; colour: string };
  parts?: { area: string; line: string; at: number[] }[]; // of a tile, 100 units wide
}

interface ZoneListing {
  label: string;
  layout: "auto" | "row" | "fan" | "pile" | "heap" | "hidden";
  private: boolean;
  in_play: boolean;
  dice: boolean; // nothing else can lie there
  back: string;
  shape: number;
}

interface Catalogue {
  name: string;
  credit: string;
  cloth: string;
  round: boolean;
  colours: Record<string, string>;
  has_points: boolean;
  keeps_score: boolean; // if not, points mean nothing before the end
  cards: Record<string, Listing>;
  bearings: string[]; // the words that say where a thing lies, with `{}` for each number
  zones: Record<string, ZoneListing>;
  faults: string[];
}

interface Item {
  text: string;
  points: number;
  card?: string;
  parts?: Item[];
  lit?: Place[];
}

interface Answers {
  card: { numbers: Reading[]; score: Item | null };
  points: { points: number; title: string; items: Item[]; tiebreaks: Item[] };
  move: { seats: number[]; cards: Record<string, number> };
}

interface Seat {
  kind: string;
  name: string;
  taken: boolean;
  present: boolean;
}

interface Revision {
  problem: string;
  kept: number;
  of: number;
  edit?: string; // another for each state of the files
  lost?: { seat: number; label: string; other_cards: boolean }; // the first move that fails
}

interface TableMessage {
  table: string;
  name: string;
  lang: string;
  base: string;
  invitation: string;
  host: boolean;
  yours: number[];
  looking: number | null;
  watchers: number;
  seats: Seat[];
  replay: { decisions: number } | null;
  undo: { seat: number; waiting: number[] } | null;
  revision: Revision | null;
  new_rules: { era: number; moves: "kept" | "cut" | "afresh" } | null;
  learning: number | null; // the seat of a bot that is learning the game
  problem: string;
}

interface LogLine {
  text: string;
  note: boolean;
}

interface SceneMessage {
  seat: number | null;
  scene: Scene;
  ask: string | number | null;
  waiting: number[];
  may_skip: boolean;
  skipping: boolean;
  may_undo: boolean;
  secrets: number[];
  log: { from: number; lines: LogLine[] };
  jump: boolean;
  at?: number;
  ending: { scores: number[]; winners: number[] } | null;
}

interface Note {
  name: string;
  text: string;
  card: string | null;
  card_name: string;
  save: string;
  elsewhere: boolean; // its moment is in another save than this table's
  decision: number;
  phase: string;
}

interface GameEntry {
  game: string;
  name: string;
  file: string; // unless the game comes with Cardwright
  players: number[];
  variants: { path: string; name: string }[];
  problem: string;
}

type OptionValue = string | number | boolean | (string | number)[];

interface GameOption {
  name: string;
  help: string;
  holds: string;
  choices: (string | number)[] | null;
  range: [number, number] | null;
  several: boolean;
  value: OptionValue;
}

interface Description {
  name: string;
  players: number[];
  options: GameOption[];
  untranslated: boolean;
}

interface LobbyMessage {
  games: GameEntry[];
  chosen: string | null;
  preset: {
    options: Record<string, OptionValue>;
    seats: string[];
    variants: string[];
    lang: string;
  };
  kinds: string[];
  languages: string[];
  tables: { table: string; name: string; seats: Seat[]; over: boolean; notes: number }[];
  saves: { save: string; table: string | null }[];
}
