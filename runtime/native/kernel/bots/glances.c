// A quick look at what a move comes to, as in `glances.py`.
#include "thinking.h"

enum { FAR_MOVES = 12, NEAR_MOVES = 3, MOST_GLANCE_STEPS = 400, CHECKS = 3, RAISE = 4 };

typedef struct Later {
  State *state;
  struct Later *next;
} Later;

typedef struct Glances {
  State *world;
  const List *kept;
  bool is_quiet;
  int horizon;
  // After the usual move: the table's worth, its unseen cards, and the seat's bids on the way.
  Value base, unseen;
  Later *later;
  bool is_chancy;  // whether some future has rolled, or drawn otherwise than that one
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

// `bids` gets the table each time that the seat is asked for one.
static State *future_of(Glances *glances, const State *world, Value move, Later **bids) {
  State *s = clone_state(world);
  uint64_t luck = new_luck(0, 0);
  apply(s, move);
  for (int steps = 0, moves = 0; steps < MOST_GLANCE_STEPS; steps++) {
    if (!s->prompt || moves == glances->horizon || has_lapped(s)) break;
    if (bids && is_bid(s) && s->actor == world->actor && count_of(s, s->choices)) {
      *bids = NEW(s->game, Later, 1);
      **bids = (Later){clone_state(s), NULL};
      bids = &(*bids)->next;
    }
    move = passes_in_glance(glances, s) ? NONE : habitual_move(&glances->habits, s, &luck);
    moves += move != NONE || !is_window(s);
    apply(s, move);
  }
  return s;
}

static Value count_unseen(const State *s, int seat) {
  Value count = 0;
  for (int zone = 0; zone < s->game->zone_count; zone++)
    if (!(s->game->sight[zone] & seat_bit(seat))) count += zone_at(s, zone)->count;
  return count;
}

static Rated glance_at(Glances *glances, const State *world, Value move) {
  char *start = mark(world->game);
  State *end = future_of(glances, world, move, NULL);
  glances->is_chancy |=
      end->luck != world->luck || count_unseen(end, world->actor) != glances->unseen;
  Value worth = final_worth(end, world->actor);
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
  State *end = future_of(glances, world, usual, is_bid(world) ? &glances->later : NULL);
  if (end->is_over || end->laps) {
    glances->horizon = MOST_GLANCE_STEPS;
  } else {
    glances->horizon = (NEAR_MOVES * world->game->players) + 1;
    glances->later = NULL;
    end = future_of(glances, world, usual, NULL);
  }
  glances->base = final_worth(end, world->actor);
  glances->unseen = count_unseen(end, world->actor);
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
  const State *world = glances->world, *end = future_of(glances, world, bid, NULL);
  const Game *g = world->game;
  for (int at = 0; !end->is_over && at < g->piece_count; at++)
    if (g->pieces[at].rules && g->zones[end->where[at]].owner == world->actor &&
        g->zones[world->where[at]].owner != world->actor)
      return true;
  return false;
}

static Value highest_bid(State *s) { return element(s, s->choices, count_of(s, s->choices) - 1); }

static bool allows_later(Glances *glances, Value bid, Value wanted) {
  Later *after = NULL;
  future_of(glances, glances->world, bid, &after);
  while (after && highest_bid(after->state) < wanted) after = after->next;
  return after != NULL;
}

// Whether it leaves too little for a later lot, which would gain more at a middling bid.
static bool spoils_a_better(Glances *glances, Value bid, Value gain) {
  Value left = highest_bid(glances->world) - bid;
  for (const Later *later = glances->later; later; later = later->next) {
    State *s = later->state;
    Value middling = element(s, s->choices, (count_of(s, s->choices) - 1) / 2);
    if (middling > left && glance_at(glances, s, middling).worth - glances->base > gain)
      return !allows_later(glances, bid, middling);  // the two may not be paid from one purse
  }
  return false;
}

static const List *ranked(Game *g, Value first, Value second, bool is_hasty) {
  return as_list(is_hasty ? LIST(g, first) : LIST(g, first, second));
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
    return spoils_a_better(&glances, advice, 0) ? ranked(g, usual, advice, is_hasty)
                                                : ranked(g, advice, usual, is_hasty);
  if (gain > 0 && is_bid(world) && spoils_a_better(&glances, other.move, gain))
    return ranked(g, usual, other.move, is_hasty);
  if (!prompt->optional)  // without advice, the usual number was only a guess
    return as_list(gain > 0 && prompt->advice == NONE ? LIST(g, other.move, usual)
                                                      : LIST(g, usual, other.move));
  if (!gain && (is_hasty || is_window(world))) return as_list(LIST(g, usual));
  const List *best = as_list(gain > 0 ? LIST(g, other.move, usual) : LIST(g, usual, other.move));
  if (is_bid(world) && !glances.is_chancy)
    return ranked(g, best->items[0], best->items[1], is_hasty);
  for (int checks = gain > 0 && !is_bid(world) ? CHECKS : 1; checks; checks--) {
    const State *again = imagine(imagination, draw_seed(luck));
    Value worth = glance_at(&glances, again, other.move).worth;
    if (gain != worth - glance_at(&glances, again, usual).worth)
      return is_bid(world) ? best : g->empty;
  }
  return ranked(g, best->items[0], best->items[1], is_hasty);
}
