// What the bots share.
#pragma once

#include "../bots.h"
#include "../knowledge.h"

#define NO_ADVICE TAGGED(TAG_NONE, 1)

// As in `judgement.py`.
Value table_worth(State *s, int seat);
Value final_worth(State *s, int seat);
Value team_lead(const State *s, const Value *values, int seat);
void find_signed_points(State *s, Value points[MOST_PLAYERS]);  // so that more is better
Value advised_move(State *s);

// Frees what was made since a mark, and gives the same action in a form that outlasts that.
Value action_after_release(State *s, Value action, char *marked);

// As in `greedy.py`. The ratings and the moves are in turn, in one list.
const List *rated_moves(State *s);
Value best_rated(const List *rated, uint64_t *luck);
Value best_move(State *s, uint64_t *luck);
Value next_to_try(const State *s, Value at, Value count);

// As in `traits.py`.
void find_standings(State *s, Value standings[MOST_PLAYERS]);

// As in `playouts.py`.
typedef struct Imagination {
  Knowledge *known;
  const List *learnt;  // or NULL
} Imagination;
State *imagine(Imagination imagination, uint64_t seed);
INLINE uint64_t draw_seed(uint64_t *luck) { return (uint64_t)below(luck, (Value)1 << 32); }
INLINE bool is_window(const State *s) {
  return s->prompt->optional && s->prompt->holds == HOLDS_CARD;
}
INLINE bool is_bid(const State *s) {
  return s->prompt->optional && s->prompt->holds == HOLDS_NUMBER;
}
INLINE bool has_lapped(const State *s) { return s->laps > is_window(s); }

enum { HABIT_CHAINS = 64 };
typedef struct Habits {
  struct Habit *chains[HABIT_CHAINS];
} Habits;
Value habitual_move(Habits *habits, State *s, uint64_t *luck);

typedef struct Playouts {
  bool reach_end, by_lap;
  int longest, turns;
  double scale;  // of every lead, or 0 if each result has its own
  Habits habits;
} Playouts;
bool take_step(State *s, Value move);
Playouts playouts_from(const State *world, int most_effort, bool is_even, uint64_t *luck);
void play_out(Playouts *playouts, State *s, int turns, uint64_t *luck, double *values);
const List *promising_moves(State *s, int count, bool only_close, uint64_t *luck);
void add_if_new(Game *g, Growing *moves, int most, Value move);

// A copy at the far end of the arena.
Value kept_value(Game *g, Value value);

// As in `glances.py`.
const List *finalists(Imagination imagination, State *world, uint64_t *luck, bool is_hasty);

// As in `search.py` and `pondering.py`.
typedef struct Budget {
  int iterations, width, effort;
  bool is_thorough;
} Budget;
Value searched_move(Imagination imagination, State *world, const List *moves, Budget budget,
                    double doubt, uint64_t *luck);
Value pondered_move(Imagination imagination, State *world, Budget budget, uint64_t *luck);
