// The best result one move ahead, as in `greedy.py`.
#include "../boards.h"
#include "../picking.h"
#include "thinking.h"

enum { FOLLOW_UPS = 3, NUMBERS_TRIED = 8 };

Value action_after_release(State *s, Value action, char *marked) {
  if (!is(action, TAG_LIST)) {
    release(s->game, marked);
    return action;
  }
  int position = position_in(listed(s, s->choices), action);
  release(s->game, marked);
  return element(s, s->choices, position);
}

// The position of the next action worth trying. Of many numbers, only some are.
Value next_to_try(const State *s, Value at, Value count) {
  if (count <= (Value)2 * NUMBERS_TRIED || at >= count - 2 || !is_range(s->choices)) return at + 1;
  return lesser(at + (count / NUMBERS_TRIED), count - 2);
}

static Value move_outcome(const State *s, Value action, int follow_ups, State **reached);

// Unless the state that it leads to is wanted, it leaves nothing in the arena.
static Value best_follow_up(State *s, int follow_ups, State **reached) {
  Value best = INT64_MIN;
  for (Value at = 0, count = action_count(s); at < count; at = next_to_try(s, at, count)) {
    char *start = mark(s->game);
    State *after = NULL;
    Value rating = move_outcome(s, action_at(s, at), follow_ups, reached ? &after : NULL);
    if (rating > best && reached)
      *reached = after;
    else
      release(s->game, start);
    best = greater(best, rating);
  }
  return best;
}

static Value move_outcome(const State *s, Value action, int follow_ups, State **reached) {
  State *after = clone_state(s);
  apply(after, action);
  // A step is rated by the quickest way to end its choice.
  while (after->prompt && after->prompt->in_steps && so_far(after)->count)
    apply(after, action_at(after, action_count(after) - 1));
  while (follow_ups-- && after->prompt && after->prompt->has_cause) {
    if (after->actor == s->actor) return best_follow_up(after, follow_ups, reached);
    Value advice = advised_move(after);
    apply(after, advice == NO_ADVICE ? action_at(after, 0) : advice);
  }
  if (reached) *reached = after;
  return table_worth(after, s->actor);
}

static Value rate_for_board(void *s, Value move, State **after) {
  return move_outcome(s, move, FOLLOW_UPS, after);
}

const List *rated_moves(State *s) {
  Game *g = s->game;
  bool is_on_board = s->prompt->holds == HOLDS_BOARD && !s->prompt->optional;
  for (int kind = 0; is_on_board && kind < BOARD_KINDS; kind++) {
    if (!g->boards[kind] || !BOARDS[kind]->rated_moves) continue;
    Value rated = BOARDS[kind]->rated_moves(s, rate_for_board, s);
    if (rated != NONE && as_list(rated)->count) return as_list(rated);
  }
  Value count = action_count(s);
  Growing rated = growing(g, 2 * (int)lesser(count, 64));
  for (Value at = 0; at < count; at = next_to_try(s, at, count)) {
    Value action = action_at(s, at);
    char *start = mark(g);
    Value rating = move_outcome(s, action, FOLLOW_UPS, NULL);
    release(g, start);
    append(g, &rated, rating);
    append(g, &rated, action);
  }
  return as_list(grown(g, &rated));
}

Value best_rated(const List *rated, uint64_t *luck) {
  Value best = INT64_MIN, ties = 0, last = NONE;
  for (int at = 0; at < rated->count; at += 2) {
    if (rated->items[at] < best) continue;
    ties = rated->items[at] == best ? ties + 1 : 1;
    best = rated->items[at];
    last = rated->items[at + 1];
  }
  if (last == NONE) return NONE;  // with nothing to gain, keep the card for later
  for (Value at = 0, left = below(luck, ties);; at += 2)
    if (rated->items[at] == best && !left--) return rated->items[at + 1];
}

Value best_move(State *s, uint64_t *luck) {
  char *start = mark(s->game);
  Value action = advised_move(s);
  if (action == NO_ADVICE && action_count(s) == 1)
    action = best_rated(as_list(LIST(s->game, 0, action_at(s, 0))), luck);
  if (action == NO_ADVICE) action = best_rated(rated_moves(s), luck);
  return action_after_release(s, action, start);
}
