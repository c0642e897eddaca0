// One decision by a bot that looks ahead, as in `pondering.py`.
#include "thinking.h"

static const double DOUBT = 0.5, BID_DOUBT = 1.2;

typedef struct Pondering {
  Imagination imagination;
  State *world;
  Budget budget;
  uint64_t *luck;
  Value best;
} Pondering;

static bool trusts_advice(const State *world, Budget budget, uint64_t *luck) {
  if (!budget.is_thorough) return !is_bid(world);
  bool has_valuation = world->game->result.valuation != NONE;
  return !has_valuation && !playouts_from(world, budget.effort, false, luck).reach_end;
}

static Value best_pondered(Imagination imagination, State *world, Budget budget, uint64_t *luck) {
  Game *g = world->game;
  const Prompt *prompt = world->prompt;
  if (prompt->advice != NONE && trusts_advice(world, budget, luck)) return best_move(world, luck);
  Growing moves = growing(g, 8);
  if (prompt->holds == HOLDS_NUMBER || (prompt->optional && prompt->holds != HOLDS_BOARD)) {
    const List *best = finalists(imagination, world, luck, !budget.is_thorough);
    if (best->count == 1) return best->items[0];
    for (int at = 0; at < best->count; at++) add_if_new(g, &moves, budget.width, best->items[at]);
  }
  const List *more =
      is_bid(world) ? g->empty : promising_moves(world, budget.width, !budget.is_thorough, luck);
  for (int at = 0; at < more->count; at++) add_if_new(g, &moves, budget.width, more->items[at]);
  if (moves.count == 1) return moves.list->items[0];
  double doubt = budget.is_thorough && is_bid(world) ? BID_DOUBT : DOUBT;
  return searched_move(imagination, world, as_list(grown(g, &moves)), budget, doubt, luck);
}

static void ponder(Game *g, void *context) {
  (void)g;
  Pondering *it = context;
  it->best = best_pondered(it->imagination, it->world, it->budget, it->luck);
}

Value pondered_move(Imagination imagination, State *world, Budget budget, uint64_t *luck) {
  Pondering pondering = {imagination, world, budget, luck, NONE};
  if (!breaks_a_rule(world->game, ponder, &pondering)) return pondering.best;
  world->learnt = NULL;  // a rule failed in a future that may never come
  uint64_t fixed = new_luck(0, 0);
  return best_move(world, &fixed);
}
