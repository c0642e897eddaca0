// A game's tables, for one number of players and one set of options, and the memory that it uses.
// `tables.py` writes what `loading.c` reads into them.
#pragma once

#include <setjmp.h>
#include <stdatomic.h>

#include "value.h"

// As in `limits.py`, `definition.py` and `journal.py`.
enum { MOST_PLAYERS = 12 };
enum { BOX = 0, UNDERSIDE = -1, EVERYONE = -1 };

enum Subject { OF_GAME, OF_PLAYER, OF_CARD };
enum Holds { HOLDS_OTHER, HOLDS_NUMBER, HOLDS_CARD, HOLDS_BOARD };
enum Does { SETS, ADDS, MULTIPLIES, PREVENTS, REPLACES, TRIGGERS };
enum BoardKind { NO_BOARD = -1, MAP_BOARD, GRID_BOARD, BOARD_KINDS };

// The functions that the kernel brings. The game's own are numbered after them.
enum { DO_NOTHING, RESOLVING, IMPENDING, PILE, END_GAME, ALWAYS, SEEN_BY_NOBODY, FOUND_AMONG, OWN };

// In these, a `Value` that stands for a function is NONE where there is none.
typedef struct Rule {
  int topic;
  enum Does does;
  Value test, run;
  Code *code;  // of its test, to spare looking it up
  bool about_itself, while_bound, telling, once;
} Rule;

typedef struct Piece {
  int id;                 // the index of the first piece with the same id
  int first_side, sides;  // of its die; no sides if it is no die
  int first_rule, rules;  // among the game's
  bool is_token, heeds;   // `heeds`: it has a rule about itself
  Value items;            // NONE, a function, or a list of each score line's plain points
} Piece;

typedef struct Zone {
  int owner;
  bool in_play, active;
  bool is_void;     // nobody's, of a zone that each player has: nothing moves there
  bool takes_dice;  // one of its kinds is a die's
  enum BoardKind board, follower;
  const List *fitting;  // the cards that it can hold
} Zone;

typedef struct Counter {
  int first;  // its cell for the table, seat 0 or card 0. The cell before is nobody's or no card's
  int size;
  enum Subject subject;
  enum Holds holds;
  Value start, seen_by;
  bool shown, tracked, by_place, is_record;
} Counter;

typedef struct Prompt {
  int number;
  enum Holds holds;
  bool optional, in_steps, has_cause;
  Value advice;  // it is given the top frame's locals
} Prompt;

typedef struct Message {
  bool takes, uses;  // what a report counts its verb as
  int price;         // the position of its first number after the actor, or -1
} Message;

typedef struct Result {
  Value points, items, all_lose, title, valuation, ending;
  bool lowest_wins;
  const List *tiebreaks;  // of each, its function and whether fewest wins
} Result;

typedef struct Limits {
  int steps, decisions, lasting_rules, number, range, sets, set_steps, ranked, ranked_number;
} Limits;

struct Game {
  char *top, *end;  // what is free of the arena
  int depth;        // of calls among the game's functions
  atomic_int stop;  // set from another thread

  int players, piece_count, zone_count, counter_count, cell_count, topic_count;
  int zone_bytes;                       // from one zone's list to the next
  int spent_zone, supply, blank_topic;  // the supply is BOX, and the topic -1, if there is none
  bool has_twins, has_dice, has_deck, plain_moves, has_followers, needs_log;
  Limits limits;
  Code *const *functions;
  const Piece *pieces;  // from -1
  const Zone *zones;    // from -1, and an UNDERSIDE is as the last, as in Python
  const int *sight;     // from -1: for each zone, a bit for each seat that sees into it
  const Counter *counters;
  const Rule *rules;
  const Prompt *prompts;
  const Message *messages;
  const Value *const *attributes;  // for each that the code reads, each piece's, from -1
  const Value *const *printed;     // likewise, whether the piece's kind has it at all
  const bool *const *groups;       // for each, whether each piece is in it
  const List *options, *all_cards, *timed_topics, *card_counters, *empty;
  const List *turn_orders[2][MOST_PLAYERS];  // to the left and to the right, from each starter
  Value main, game_over, empty_text;
  Result result;
  const void *boards[BOARD_KINDS];  // what each kind has loaded, or NULL
  const State *table;               // before play

  jmp_buf *escape;
  bool is_fault;         // why it last escaped
  char *arena, *loaded;  // its start, and where the tables end
};

// Leaves the work to Python, which then gives the right result or the right error.
_Noreturn void give_up(Game *g);

// The same, where Python is sure to have a `RuleFault`. Only `breaks_a_rule` tells the two apart.
_Noreturn void fault(Game *g);

// AddressSanitizer is told which parts of the arena are in use, and gets a gap after each.
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
enum { GAP = 16 };
#else
#define ASAN_POISON_MEMORY_REGION(start, bytes) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(start, bytes) ((void)0)
enum { GAP = 0 };
#endif

// Nothing is freed by itself. `release` frees all that was made since a `mark`.
INLINE void *allocate(Game *g, size_t bytes) {
  bytes = (bytes + 7) & ~(size_t)7;
  if (UNLIKELY(bytes + GAP > (size_t)(g->end - g->top))) give_up(g);
  char *start = g->top;
  g->top = start + bytes + GAP;
  ASAN_UNPOISON_MEMORY_REGION(start, bytes);
  return start;
}
INLINE char *mark(const Game *g) { return g->top; }
INLINE void release(Game *g, char *marked) {
  ASAN_POISON_MEMORY_REGION(marked, (size_t)(g->top - marked));
  g->top = marked;
}
#define NEW(g, type, count) ((type *)allocate(g, sizeof(type) * (size_t)(count)))
#define ZEROED(g, type, count) \
  ((type *)memset(NEW(g, type, count), 0, sizeof(type) * (size_t)(count)))

// Zeroed, at the far end of the arena, where `release` doesn't reach. It lasts until `end` is put
// back.
INLINE void *keep(Game *g, size_t bytes) {
  bytes = (bytes + 7) & ~(size_t)7;
  if (UNLIKELY(bytes > (size_t)(g->end - g->top))) give_up(g);
  g->end -= bytes;
  ASAN_UNPOISON_MEMORY_REGION(g->end, bytes);
  return memset(g->end, 0, bytes);
}
#define KEPT(g, type, count) ((type *)keep(g, sizeof(type) * (size_t)(count)))

// Does some work. If that gives up, it frees what the work made, and says false.
bool attempt(Game *g, void (*work)(Game *g, void *context), void *context);

// The same, for where Python catches a `RuleFault`. It says true for that, and gives up for all
// else.
bool breaks_a_rule(Game *g, void (*work)(Game *g, void *context), void *context);

// What `Engine.call` calls by name. Both values may be lists of lists.
#define ENTRY(name) __attribute__((visibility("default"))) Value name(Game *g, Value request)

INLINE int seat_bit(Value seat) { return seat >= 0 ? 2 << seat : 1; }
