// A quick look at what a move comes to, as in `glances.py`.
#include "thinking.h"

enum { FAR_MOVES = 12, NEAR_MOVES = 3, MOST_GLANCE_STEPS = 400, CHECKS = 3, RAISE = 4 };

typedef struct Glances {
  State *world;
  const List *kept;
  bool is_quiet;
  int horizon;
  Value base;  // what the usual move comes to
  Habits habits;
} Glances;

typedef struct Rated {
  Value worth, move;
} Rated;

static bool passes_in_glance(const Glances *glances, State *s) {
  if (!is_window(s)) return glances->is_quiet && is_bid(s);
  if (s->actor != glances->world->actor) return false;
  const List *cards = listed(s, s->choices);
  for (int at = 0; at < cards->count; at++)
    if (position_in(glances->kept, cards->items[at]) < 0) return false;
  return true;
}

typedef struct Future {
  State *state;
  uint64_t luck;
  int steps, moves;
} Future;

static Future future_after(const State *world, Value move) {
  Future future = {.state = clone_state(world), .luck = new_luck(0, 0)};
  apply(future.state, move);
  return future;
}

// Makes one more move, unless the glance ends here.
static bool goes_on(Glances *glances, Future *future) {
  State *s = future->state;
  if (future->steps == MOST_GLANCE_STEPS || future->moves == glances->horizon) return false;
  if (!s->prompt || has_lapped(s)) return false;
  Value move =
      passes_in_glance(glances, s) ? NONE : habitual_move(&glances->habits, s, &future->luck);
  future->steps++;
  future->moves += move != NONE || !is_window(s);
  apply(s, move);
  return true;
}

static State *future_of(Glances *glances, const State *world, Value move) {
  Future future = future_after(world, move);
  while (goes_on(glances, &future)) continue;
  return future.state;
}

static Rated glance_at(Glances *glances, const State *world, Value move) {
  char *start = mark(world->game);
  Value worth = final_worth(future_of(glances, world, move), world->actor);
  release(world->game, start);
  return (Rated){worth, move};
}

static Rated glance_at_bid(Glances *glances, Value position) {
  State *world = glances->world;
  return glance_at(glances, world, element(world, world->choices, position));
}

static Rated better_rated(Rated first, Rated other) {
  return other.worth > first.worth ? other : first;
}

static Rated best_bid(Glances *glances) {
  State *world = glances->world;
  Value passing = glances->base;
  Value last = count_of(world, world->choices) - 1, advice = advised_move(world), room = 0;
  if (advice != NO_ADVICE && advice != NONE) {
    Rated advised = glance_at(glances, world, advice);
    if (advised.worth > passing) return advised;
  }
  Rated least = glance_at_bid(glances, 0), best = least;
  if (least.worth <= passing)
    return advice != NO_ADVICE || !last ? least : better_rated(least, glance_at_bid(glances, last));
  while (room < last) {
    Value higher = lesser(greater(2 * room, RAISE), last);
    Rated bid = glance_at_bid(glances, higher);
    if (bid.worth <= passing) break;
    room = higher;
    best = better_rated(best, bid);
  }
  return best.worth == least.worth && room >= RAISE ? glance_at_bid(glances, room / RAISE) : best;
}

// Its `worth` is what it gains. The usual move settles how far to look.
static Rated best_beside(Glances *glances, Value usual) {
  State *world = glances->world;
  glances->horizon = FAR_MOVES * world->game->players;
  State *end = future_of(glances, world, usual);
  if (end->is_over || end->laps) {
    glances->horizon = MOST_GLANCE_STEPS;
  } else {
    glances->horizon = (NEAR_MOVES * world->game->players) + 1;
    end = future_of(glances, world, usual);
  }
  glances->base = final_worth(end, world->actor);
  Value count = is_bid(world) ? 0 : action_count(world);
  Rated best = is_bid(world) ? best_bid(glances) : (Rated){INT64_MIN / 2, NONE};
  for (Value at = 0; at < count; at = next_to_try(world, at, count))
    if (!same(action_at(world, at), usual))
      best = better_rated(best, glance_at(glances, world, action_at(world, at)));
  return (Rated){best.worth - glances->base, best.move};
}

// Whether it brings a card with lasting rules, which may do more than a glance can see.
static bool is_untried(Glances *glances, Value bid) {
  if (bid == NO_ADVICE || bid == NONE) return false;
  const State *world = glances->world, *end = future_of(glances, world, bid);
  const Game *g = world->game;
  for (int at = 0; !end->is_over && at < g->piece_count; at++)
    if (g->pieces[at].rules && g->zones[end->where[at]].owner == world->actor &&
        g->zones[world->where[at]].owner != world->actor)
      return true;
  return false;
}

static bool is_later_bid(const Glances *glances, State *s) {
  return s->prompt && is_bid(s) && s->actor == glances->world->actor && count_of(s, s->choices) &&
         !has_lapped(s);
}

static Value highest_bid(State *s) { return element(s, s->choices, count_of(s, s->choices) - 1); }

static bool allows_later(Glances *glances, Value bid, Value later) {
  Future future = future_after(glances->world, bid);
  do {
    if (is_later_bid(glances, future.state) && highest_bid(future.state) >= later) return true;
  } while (goes_on(glances, &future));
  return false;
}

// Whether it leaves too little for a later lot, which would gain more at a middling bid.
static bool spoils_a_better(Glances *glances, Value bid, Value gain) {
  if (glances->horizon != MOST_GLANCE_STEPS) return false;
  Value left = highest_bid(glances->world) - bid;
  Future future = future_after(glances->world, NONE);
  State *s = future.state;
  do {
    if (!is_later_bid(glances, s)) continue;
    Value middling = element(s, s->choices, (count_of(s, s->choices) - 1) / 2);
    if (middling > left && glance_at(glances, s, middling).worth - glances->base > gain)
      return !allows_later(glances, bid, middling);  // the two may not be paid from one purse
  } while (goes_on(glances, &future));
  return false;
}

const List *finalists(Imagination imagination, State *world, uint64_t *luck, bool is_hasty) {
  Game *g = world->game;
  const Prompt *prompt = world->prompt;
  Glances glances = {.world = world, .is_quiet = prompt->optional};
  glances.kept = is_window(world) ? listed(world, world->choices) : g->empty;
  Value usual = prompt->optional ? NONE : best_move(world, luck);
  Rated other = best_beside(&glances, usual);
  if (!other.worth && is_window(world)) {  // the card may need others' bids to do anything
    glances.is_quiet = false;
    other = best_beside(&glances, usual);
  }
  Value gain = other.worth, advice = gain <= 0 && is_bid(world) ? advised_move(world) : NO_ADVICE;
  if (is_untried(&glances, advice))
    return as_list(LIST(g, spoils_a_better(&glances, advice, 0) ? usual : advice));
  if (gain > 0 && is_bid(world) && spoils_a_better(&glances, other.move, gain))
    return as_list(is_hasty ? LIST(g, usual) : LIST(g, usual, other.move));
  if (!prompt->optional)  // without advice, the usual number was only a guess
    return as_list(gain > 0 && prompt->advice == NONE ? LIST(g, other.move, usual)
                                                      : LIST(g, usual, other.move));
  if (!gain && (is_hasty || is_window(world))) return as_list(LIST(g, usual));
  const List *best = as_list(gain > 0 ? LIST(g, other.move, usual) : LIST(g, usual, other.move));
  for (int checks = gain > 0 && !is_bid(world) ? CHECKS : 1; checks; checks--) {
    const State *again = imagine(imagination, draw_seed(luck));
    Value worth = glance_at(&glances, again, other.move).worth;
    if (gain != worth - glance_at(&glances, again, usual).worth)
      return is_bid(world) ? best : g->empty;
  }
  return is_hasty ? as_list(LIST(g, best->items[0])) : best;
}
