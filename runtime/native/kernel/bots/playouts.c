// How a search imagines that a game goes on, as in `playouts.py`.
#include "thinking.h"

enum { SPARE_MOVES = 220, CLOSE = 4 };
static const double NUMBER_STEPS[] = {0, 0.25, 0.5, 0.1, 1, 0.75};
static const double WIN_BONUS = 0.5;

typedef struct Habit {
  struct Habit *next;
  const Prompt *prompt;
  Value actor, phase, choices, action;
} Habit;

Value kept_value(Game *g, Value value) {
  if (is(value, TAG_LAZY)) give_up(g);
  if (!is(value, TAG_LIST)) return value;
  const List *list = as_list(value);
  List *copy = keep(g, sizeof(List) + (sizeof(Value) * (size_t)list->count));
  copy->count = list->count;
  for (int at = 0; at < list->count; at++) copy->items[at] = kept_value(g, list->items[at]);
  return list_value(copy);
}

// Whether to play a card is asked over and over, so it is thought through just once.
Value habitual_move(Habits *habits, State *s, uint64_t *luck) {
  const Prompt *prompt = s->prompt;
  if (!is_window(s) || prompt->advice != NONE) return best_move(s, luck);
  const List *cards = listed(s, s->choices);
  uint64_t hash = (uint64_t)s->phase + (uint64_t)s->actor;
  for (int at = 0; at < cards->count; at++) hash = (31 * hash) + (uint64_t)cards->items[at];
  Habit **chain = &habits->chains[scramble(hash) % HABIT_CHAINS];
  for (const Habit *habit = *chain; habit; habit = habit->next)
    if (habit->prompt == prompt && habit->actor == s->actor && habit->phase == s->phase &&
        same(habit->choices, list_value(cards)))
      return habit->action;
  uint64_t fixed = new_luck(0, 0);
  Value action = best_move(s, &fixed), choices = kept_value(s->game, list_value(cards));
  Habit *habit = KEPT(s->game, Habit, 1);
  *habit = (Habit){*chain, prompt, s->actor, s->phase, choices, action};
  *chain = habit;
  return action;
}

State *imagine(Imagination imagination, uint64_t seed) {
  State *world = sample(imagination.known, seed);
  world->learnt = imagination.learnt;
  world->lap_phase = world->phase;
  world->laps = 0;
  return world;
}

bool take_step(State *s, Value move) {
  int actor = s->actor;
  apply(s, move);
  return s->actor != actor || s->game->players == 1;
}

static double scale_of(State *s) {
  Value points[MOST_PLAYERS], largest = 0;
  find_signed_points(s, points);
  for (int seat = 0; seat < s->game->players; seat++)
    largest = greater(largest, greater(points[seat], -points[seat]));
  return 1 + ((double)largest / 2);
}

Playouts playouts_from(const State *world, int most_effort, bool is_even, uint64_t *luck) {
  Playouts playouts = {0};
  State *s = clone_state(world);
  Value effort = 0;
  int decisions = 0, turns = 0, nearby = 0, players = s->game->players;
  for (; s->prompt && effort <= most_effort; decisions++) {
    effort += s->prompt->advice != NONE || is_window(s) ? 1 : action_count(s);
    bool ends_turn = take_step(s, habitual_move(&playouts.habits, s, luck));
    turns += ends_turn;
    nearby += ends_turn && 2 * effort <= most_effort;
  }
  playouts.reach_end = s->is_over;
  playouts.scale = is_even && s->is_over ? scale_of(s) : 0;
  playouts.by_lap = !s->is_over && s->laps && turns > s->laps * 2 * players;
  playouts.longest = (4 * decisions) + SPARE_MOVES;
  playouts.turns = s->is_over || playouts.by_lap
                       ? playouts.longest
                       : ((int)greater(1, nearby / players) * players) + 1;
  return playouts;
}

// Scales each seat's lead, and adds its share of the win.
static void weigh_results(State *s, double even_scale, double *values) {
  int winners = s->is_over ? verdict(s, NULL).winners : 0, players = s->game->players;
  if (players == 1) return;
  unsigned sides = 0;
  for (int seat = 0; seat < players; seat++)
    if ((winners >> seat) & 1) sides |= 1U << s->seating.teams[seat];
  double scale = even_scale > 0 ? even_scale : scale_of(s);
  for (int seat = 0; seat < players; seat++) {
    values[seat] /= even_scale > 0 ? scale : __builtin_fabs(values[seat]) + scale;
    if ((winners >> seat) & 1) values[seat] += WIN_BONUS / __builtin_popcount(sides);
  }
}

void play_out(Playouts *playouts, State *s, int turns, uint64_t *luck, double *values) {
  for (int steps = 0; steps < playouts->longest && turns < playouts->turns; steps++) {
    if (!s->prompt || (playouts->by_lap && has_lapped(s))) break;
    turns += take_step(s, habitual_move(&playouts->habits, s, luck));
  }
  Value points[MOST_PLAYERS];
  find_signed_points(s, points);
  for (int seat = 0; !playouts->reach_end && seat < s->game->players; seat++)
    points[seat] += final_worth(s, seat);
  for (int seat = 0; seat < s->game->players; seat++)
    values[seat] = (double)team_lead(s, points, seat);
  if (playouts->reach_end) weigh_results(s, playouts->scale, values);
}

void add_if_new(Game *g, Growing *moves, int most, Value move) {
  for (int at = 0; at < moves->count; at++)
    if (same(moves->list->items[at], move)) return;
  if (moves->count < most) append(g, moves, move);
}

const List *promising_moves(State *s, int count, bool only_close, uint64_t *luck) {
  Game *g = s->game;
  Growing moves = growing(g, 8);
  if (is_range(s->choices) && s->prompt->advice != NONE) {
    double last = (double)greater(0, count_of(s, s->choices) - 1);
    add_if_new(g, &moves, count, best_move(s, luck));
    add_if_new(g, &moves, count, action_at(s, action_count(s) - 1));
    for (size_t at = 0; at < sizeof NUMBER_STEPS / sizeof(double); at++)
      add_if_new(g, &moves, count, action_at(s, (Value)(NUMBER_STEPS[at] * last)));
    return as_list(grown(g, &moves));
  }
  const List *rated = rated_moves(s);
  int total = rated->count / 2;
  Value *places = NEW(g, Value, total);
  for (int at = 0; at < total; at++) places[at] = (Value)2 * at;
  shuffle_values(luck, places, total);
  Keyed *order = NEW(g, Keyed, total);
  for (int at = 0; at < total; at++)
    order[at] = (Keyed){-rated->items[places[at]], rated->items[places[at] + 1]};
  sort_keyed(g, order, total);
  Value advice = advised_move(s);
  add_if_new(g, &moves, count, advice == NO_ADVICE ? best_rated(rated, luck) : advice);
  Value best = order[0].key, reach = (order[total - 1].key - best) / (only_close ? CLOSE : 1);
  for (int at = 0; at < total && moves.count < count && order[at].key - best <= reach; at++)
    add_if_new(g, &moves, count, order[at].thing);
  return as_list(grown(g, &moves));
}
