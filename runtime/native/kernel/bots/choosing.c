// One decision by a bot.
#include "../boards.h"
#include "thinking.h"

// As in `pondering.py`, `planner.py` and `mcts.py`.
enum { WHIM = 16, ITERATIONS_PER_MOVE = 8, MCTS_EFFORT = 220 };

static Budget budget_of(int kind) {
  if (kind == LEARNER_BOT) return (Budget){0, 1, 0, false};
  if (kind == PLANNER_BOT) return (Budget){18, 6, 100, false};
  return (Budget){kind, (int)greater(2, kind / ITERATIONS_PER_MOVE), MCTS_EFFORT, true};
}

Value position_of(State *s, Value action) {
  for (Value at = 0, count = action_count(s); at < count; at++)
    if (same(action_at(s, at), action)) return at;
  give_up(s->game);
}

Value bot_move(State *s, const List *bots, uint64_t *luck) {
  Game *g = s->game;
  int kind = (int)bots->items[s->actor];
  Value count = action_count(s), learnt = kind < RANDOM_BOT ? bots->items[g->players] : NONE;
  if (kind == RANDOM_BOT || (kind == LEARNER_BOT && !below(luck, WHIM)))
    return action_at(s, below(luck, count));
  if (count == 1) return action_at(s, 0);
  for (int board = 0; board < BOARD_KINDS; board++)
    if (g->boards[board] && BOARDS[board]->catch_up) BOARDS[board]->catch_up(s);
  char *start = mark(g);
  Knowledge *known = knowledge_of(s, s->actor);
  char *end = g->end;
  Imagination imagination = {known, learnt == NONE ? NULL : as_list(learnt)};
  State *world = imagine(imagination, draw_seed(luck));
  Value action = kind == GREEDY_BOT ? best_move(world, luck)
                                    : pondered_move(imagination, world, budget_of(kind), luck);
  g->end = end;
  return action_after_release(s, action, start);
}

// It is given the bots, their luck, a seed, and the position of each action so far.
// It gives the position of the bot's action, and its luck after that.
ENTRY(choose_move) {
  Row row = row_of(g, request);
  const List *bots = take_list(&row);
  uint64_t luck = take_halves(&row);
  State *s = start_game(g, take_halves(&row), true, NULL);
  const List *history = take_list(&row);
  for (int at = 0; at < history->count; at++) {
    if (history->items[at] >= action_count(s)) give_up(g);
    apply(s, action_at(s, history->items[at]));
  }
  if (s->is_over) give_up(g);
  Value position = position_of(s, bot_move(s, bots, &luck));
  return LIST(g, position, (Value)(luck >> 32), (uint32_t)luck);
}

// As in `learning.py`. It is given the bots, a seed and the most decisions, and gives positions.
ENTRY(practise) {
  Row row = row_of(g, request);
  const List *bots = take_list(&row);
  uint64_t seed = (uint64_t)take(&row);
  Value most = take(&row);
  Growing moves = growing(g, 256);
  for (State *s = start_game(g, seed, true, NULL); !s->is_over && moves.count < most;) {
    uint64_t luck = new_luck(seed, (uint64_t)moves.count);
    Value action = bot_move(s, bots, &luck);
    append(g, &moves, position_of(s, action));
    apply(s, action);
  }
  return grown(g, &moves);
}
