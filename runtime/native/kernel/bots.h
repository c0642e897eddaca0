// The bots of `bots/`, with the same draws in the same order.
#pragma once

#include "chance.h"
#include "machine.h"

// Any other kind is `mcts`, with that many iterations. `bots.py` has the same numbers.
enum { LEARNER_BOT = -3, PLANNER_BOT = -2, RANDOM_BOT = -1, GREEDY_BOT = 0 };

// `bots` has each seat's kind, and then the planners' learnt valuation or NONE.
// For any but a random bot, the state must keep its journal.
Value bot_move(State *s, const List *bots, uint64_t *luck);
Value position_of(State *s, Value action);  // among the legal ones
