// A game in progress, as in `machine.py`. What its pointers to constants lead to, clones share.
#pragma once

#include "game.h"

enum { MOST_FRAMES = 512, MOST_DEPTH = 100, FOR_GOOD = -1, ANYONE = -2 };
enum { LEAST_ZONE_BYTES = 64 };
enum { FRAME_FUNCTION, FRAME_STEP, FRAME_LOCALS };  // positions in a frame

typedef struct Lasting {
  const Rule *rule;
  Value card, owner, kept;
  int until;
} Lasting;

typedef struct InForce {
  int count;
  const Lasting *entries[];
} InForce;

typedef struct Seating {
  int8_t teams[MOST_PLAYERS];
  bool reversed;
  int out;  // bit 0 is seat 0
  const List *skips, *extras;
  Value declared;  // NONE, or a list
} Seating;

// As in `journal.py`, with a prefix. An event's parts are in the same order, and cards are lists.
enum EventKind {
  EVENT_MOVED,
  EVENT_SHUFFLED,
  EVENT_REVEALED,
  EVENT_FOUND,
  EVENT_MARKED,
  EVENT_SEALED,
  EVENT_TOLD,
  EVENT_POINTED,
  EVENT_PASSED_ON,
  EVENT_SEATED,
  EVENT_SHOWN,
  EVENT_HINTED,
  EVENT_ROLLED,
};
enum { BY_NAME = -1, BY_PLACE = -2, BY_LOT = -3, BY_CHOICE = -4 };
enum How { HOW_HELD, HOW_CHOSEN, HOW_DERIVED, HOW_OWNER, HOW_ELEMENT, HOW_SETTLED };
enum { TIMELESS = 1, OPAQUE = 2, SIFTS = 4 };

typedef struct Event {
  const struct Event *earlier;
  enum EventKind kind;
  Value a, b, c;
} Event;

typedef struct Secret {
  enum How how;
  int chooser, traits;
  Value value, blank, formula;
  const List *inputs;
} Secret;

// A sample replaces them all by setting `older`, and making `count` and `older_count` the same.
typedef struct Secrets {
  int count, older_count, room;
  int before_roll;  // how many there were at the last roll. A sample counts as one
  const Secret *const *older;
  const Secret **newer;  // a clone has no `room`, so it copies these before it adds one
} Secrets;

struct State {
  Game *game;
  uint64_t luck;
  int starter, actor, steps, decisions, height, caller_count, shown_count;
  bool is_over;
  const Prompt *prompt;
  Value choices, answer, phase;
  Value lap_phase, laps;  // only in a future that a bot imagines
  const List *learnt;     // likewise
  Seating seating;
  const List *hosts, *models, *sealed;  // pairs in a row; `sealed` is by the number of a cell
  Secrets secrets;

  bool noting;  // whether the journal is kept. Without it, no seat's knowledge can be worked out
  int event_count;
  const Event *journal;   // the latest
  struct Memory *memory;  // `knowledge.h` looks after it
  struct Watch *watch;    // only in an experiment, and NULL in a clone
  struct Log *log;        // NULL in a clone

  void *boards[BOARD_KINDS];

  // These lie in the same block, after the state itself.
  Value *cells;           // the counters
  const InForce **rules;  // by topic
  int16_t *where;         // from -1
  bool *shown;            // from -1
  Value *stack;           // frames. Callers leave theirs at its far end
  char *zones;
};

// The checker's types should make these checks idle. With them, no bound rests on that.
INLINE int card_index(const State *s, Value card) {
  if (UNLIKELY((uint32_t)((uint32_t)card + 1) > (uint32_t)s->game->piece_count)) give_up(s->game);
  return index_of(card);
}
INLINE int zone_number(const State *s, Value zone) {
  if (UNLIKELY((uint64_t)zone >= (uint64_t)s->game->zone_count)) give_up(s->game);
  return (int)zone;
}
INLINE int seat_number(const State *s, Value seat) {
  if (UNLIKELY((uint64_t)(seat + 1) > (uint64_t)s->game->players)) give_up(s->game);
  return (int)seat;
}

INLINE List *zone_at(const State *s, Value zone) {
  return (List *)(void *)(s->zones + (zone * s->game->zone_bytes));
}
INLINE int zone_of(const State *s, Value card) { return s->where[card_index(s, card)]; }
INLINE const Zone *zone_around(const State *s, Value card) {
  return &s->game->zones[zone_of(s, card)];
}
INLINE const Piece *piece_of(const State *s, Value card) {
  return &s->game->pieces[card_index(s, card)];
}
INLINE Value *cell(const State *s, Value counter, Value at) {
  const Counter *spec = &s->game->counters[counter];
  if (UNLIKELY((uint64_t)(at + 1) > (uint64_t)spec->size)) give_up(s->game);
  return &s->cells[spec->first + at];
}
INLINE int seers(const State *s, Value card) {
  return s->shown[card_index(s, card)] ? EVERYONE : s->game->sight[zone_of(s, card)];
}
INLINE bool sees(const State *s, Value seat, Value card) {
  return (seers(s, card) & seat_bit(seat_number(s, seat))) != 0;
}
INLINE const List *turn_order(const State *s) {
  return s->game->turn_orders[s->seating.reversed][s->starter];
}
INLINE const Secret *secret_at(const State *s, int number) {
  const Secrets *all = &s->secrets;
  return number < all->older_count ? all->older[number] : all->newer[number - all->older_count];
}
INLINE Value opened(const State *s, Value value) {
  return is(value, TAG_SEALED) ? secret_at(s, index_of(value))->value : value;
}

INLINE void note(State *s, enum EventKind kind, Value a, Value b, Value c) {
  if (!s->noting) return;
  Event *event = NEW(s->game, Event, 1);
  *event = (Event){s->journal, kind, a, b, c};
  s->journal = event;
  s->event_count++;
}

INLINE void count_step(State *s) {
  if (UNLIKELY(++s->steps > s->game->limits.steps)) fault(s->game);
}

// Python's stack ends well after this does, and it is Python that words a circle of values.
INLINE Value call_code(State *s, Code *code, const Value *given) {
  Game *g = s->game;
  if (UNLIKELY(++g->depth > MOST_DEPTH)) give_up(g);
  Value result = code(s, given);
  g->depth--;
  return result;
}
INLINE Value call(State *s, Value function, const Value *given) {
  if (UNLIKELY(!is(function, TAG_FUNCTION))) give_up(s->game);
  return call_code(s, s->game->functions[index_of(function)], given);
}
INLINE Value evaluate(State *s, Value function, const Value *given) {
  s->steps = 0;
  return call(s, function, given);
}

INLINE void push(State *s, Value frame) {
  if (UNLIKELY(s->height + s->caller_count == MOST_FRAMES)) give_up(s->game);
  s->stack[s->height++] = frame;
}
INLINE void leave_frame(State *s, Value frame) {
  if (UNLIKELY(s->height + s->caller_count == MOST_FRAMES)) give_up(s->game);
  s->stack[MOST_FRAMES - ++s->caller_count] = frame;
}
INLINE const List *top_frame(const State *s) { return as_list(s->stack[s->height - 1]); }
