// Monte Carlo tree search over what a seat may know, as in `search.py`.
// The tree is kept at the far end of the arena, so that each iteration can be released.
#include <math.h>

#include "thinking.h"

enum { VISITS_TO_GROW = 32 };
static const double EXPLORATION = 0.7;

typedef struct SearchNode {
  struct SearchNode *child, *sibling;
  const Prompt *prompt;
  Value move;
  int actor, visits, chances;
  double total;
} SearchNode;

// A move at the root. It has a result for each of its visits.
typedef struct Candidate {
  SearchNode tree;
  double *results, gain;
} Candidate;

typedef struct TreeSearch {
  Playouts playouts;
  double lowest, highest;
} TreeSearch;

static SearchNode *child_for(SearchNode *node, const State *s, Value move) {
  for (SearchNode *child = node->child; child; child = child->sibling)
    if (child->prompt == s->prompt && child->actor == s->actor && same(child->move, move))
      return child;
  SearchNode *child = KEPT(s->game, SearchNode, 1);
  *child = (SearchNode){NULL, node->child, s->prompt, kept_value(s->game, move), s->actor, 0, 0, 0};
  node->child = child;
  return child;
}

// Takes the most promising reply among a few, of which there are more as visits grow.
static SearchNode *descend(const TreeSearch *search, SearchNode *node, State *s, uint64_t *luck) {
  char *start = mark(s->game);
  int width = 1 + (int)sqrt((double)node->visits / VISITS_TO_GROW);
  const List *replies = promising_moves(s, width, false, luck);
  SearchNode *best = NULL;
  double most = 0, spread = search->highest - search->lowest;
  for (int at = 0; at < replies->count; at++) {
    SearchNode *child = child_for(node, s, replies->items[at]);
    child->chances++;
    double promise = INFINITY;
    if (child->visits) {
      double bonus = EXPLORATION * spread * sqrt(log(child->chances) / child->visits);
      promise = (child->total / child->visits) + bonus;
    }
    if (best && promise <= most) continue;
    best = child;
    most = promise;
  }
  if (!best) give_up(s->game);
  release(s->game, start);
  return best;
}

static void iterate(TreeSearch *search, State *s, Candidate *candidate, uint64_t luck) {
  SearchNode **path = NEW(s->game, SearchNode *, search->playouts.longest);
  SearchNode *node = path[0] = &candidate->tree;
  int depth = 1, turns = take_step(s, node->move);
  while (node->visits >= VISITS_TO_GROW && depth < search->playouts.longest &&
         turns < search->playouts.turns && !s->is_over) {
    node = path[depth++] = descend(search, node, s, &luck);
    turns += take_step(s, node->move);
  }
  double values[MOST_PLAYERS];
  play_out(&search->playouts, s, turns, &luck, values);
  double result = candidate->results[path[0]->visits] = values[path[0]->actor];
  for (int at = 0; at < depth; at++) {
    path[at]->visits++;
    path[at]->total += values[path[at]->actor];
  }
  search->lowest = fmin(search->lowest, result);
  search->highest = fmax(search->highest, result);
}

// A move's mean result, less a margin for luck if it isn't the one that looked best.
static double gain_over(const Candidate *move, const Candidate *usual, double doubt) {
  int count = (int)lesser(move->tree.visits, usual->tree.visits);
  double mean = 0, squares = 0, margin = 0;
  for (int at = 0; at < count; at++) mean += move->results[at] - usual->results[at];
  mean /= count;
  for (int at = 0; at < count; at++) {
    double off = move->results[at] - usual->results[at] - mean;
    squares += off * off;
  }
  if (count > 1) margin = doubt * sqrt(squares / (count - 1)) / sqrt(move->tree.visits);
  return (move->tree.total / move->tree.visits) - margin;
}

static void sort_by_gain(Candidate **alive, int count, const Candidate *usual, double doubt) {
  for (int at = 0; at < count; at++) {
    Candidate *next = alive[at];
    int place = at;
    next->gain = gain_over(next, usual, doubt);
    for (; place && alive[place - 1]->gain < next->gain; place--) alive[place] = alive[place - 1];
    alive[place] = next;
  }
}

static void make_room_for_results(Game *g, Candidate *move, int more) {
  double *results = NEW(g, double, move->tree.visits + more);
  for (int at = 0; at < move->tree.visits; at++) results[at] = move->results[at];
  move->results = results;
}

Value searched_move(Imagination imagination, State *world, const List *moves, Budget budget,
                    double doubt, uint64_t *luck) {
  Game *g = world->game;
  int actor = world->actor, iterations = budget.iterations;
  TreeSearch search = {playouts_from(world, budget.effort, budget.is_thorough, luck), INFINITY,
                       -INFINITY};
  int count = moves->count, rounds = 0;
  Candidate *all = ZEROED(g, Candidate, count), **alive = NEW(g, Candidate *, count);
  for (int at = 0; at < count; at++) {
    all[at].tree = (SearchNode){.move = moves->items[at], .actor = actor};
    alive[at] = &all[at];
  }
  while (1 << rounds < count) rounds++;
  for (; rounds > 0; rounds--, count = (count + 1) / 2) {
    int worlds = (int)greater(1, iterations / rounds / count);
    iterations -= worlds * count;
    for (int at = 0; at < count; at++) make_room_for_results(g, alive[at], worlds);
    for (char *start = mark(g); worlds > 0; worlds--, release(g, start)) {
      uint64_t seed = draw_seed(luck);
      world = imagine(imagination, seed);
      char *sampled = mark(g);
      for (int at = 0; at < count; at++, release(g, sampled))
        iterate(&search, clone_state(world), alive[at], new_luck(seed, 0));
    }
    sort_by_gain(alive, count, all, doubt);
  }
  return alive[0]->tree.move;
}
