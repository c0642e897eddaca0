// A learnt valuation, as in `traits.py`. `bots.py` writes its rows.
#include "thinking.h"

enum What {
  TRAIT_CONSTANT,
  TRAIT_POINTS,
  TRAIT_TABLE_COUNTER,
  TRAIT_SHARED_CARDS,
  TRAIT_COUNTER,
  TRAIT_VALUE,
  TRAIT_CARDS,
  TRAIT_CARD_COUNTER,
  TRAIT_CARD_VALUE,
  TRAIT_COPIES,
};
enum { ROW_WHAT, ROW_WHICH, ROW_ZONE, ROW_FLAT, ROW_TIMED, ROW_CLOCK };
enum { MOST_AMOUNT = 1 << 20, WEIGHT_ONE = 1 << 16, WHOLE_GAME = 64 };

// `which` is a counter, or a value's function and whether each piece has that value.
static Value total_on_cards(State *s, Value which, const List *cards) {
  Value total = 0;
  for (int at = 0; at < cards->count; at++) {
    Value card = cards->items[at];
    if (!is(which, TAG_LIST))
      total += *cell(s, which, index_of(card));
    else if (as_list(as_list(which)->items[1])->items[index_of(card)])
      total += evaluate(s, as_list(which)->items[0], GIVEN(card));
    if (!is_number(total)) give_up(s->game);
  }
  return total;
}

static Value amount_of_trait(State *s, const Value *row, int seat, const Value *points) {
  Value which = row[ROW_WHICH], zone = row[ROW_ZONE];
  switch (row[ROW_WHAT]) {
    case TRAIT_CONSTANT:
      return 1;
    case TRAIT_POINTS:
      return points[seat];
    case TRAIT_TABLE_COUNTER:
      return *cell(s, which, 0);
    case TRAIT_SHARED_CARDS:
      return zone_at(s, zone)->count;
    case TRAIT_COUNTER:
      return *cell(s, which, seat);
    case TRAIT_VALUE:
      return evaluate(s, as_list(which)->items[0], GIVEN(seat));
    case TRAIT_CARDS:
      return zone_at(s, zone + seat)->count;
    default:
      return total_on_cards(s, which, zone_at(s, zone + seat));
  }
}

void find_standings(State *s, Value standings[MOST_PLAYERS]) {
  int players = s->game->players;
  Value points[MOST_PLAYERS], flat[MOST_PLAYERS] = {0}, timed[MOST_PLAYERS] = {0}, clock = 0;
  find_signed_points(s, points);
  for (int at = 0; at < s->learnt->count; at++) {
    const Value *row = as_list(s->learnt->items[at])->items;
    if (row[ROW_WHAT] == TRAIT_COPIES) {
      Value holder = s->where[row[ROW_WHICH]] - row[ROW_ZONE];
      if (holder < 0 || holder >= players) continue;
      flat[holder] += row[ROW_FLAT];
      timed[holder] += row[ROW_TIMED];
      continue;
    }
    for (int seat = 0; seat < players; seat++) {
      Value amount = amount_of_trait(s, row, seat, points);
      amount = lesser(greater(amount, -MOST_AMOUNT), MOST_AMOUNT);
      flat[seat] += amount * row[ROW_FLAT];
      timed[seat] += amount * row[ROW_TIMED];
      clock += amount * row[ROW_CLOCK];
    }
  }
  Value left = lesser(greater(clock / WEIGHT_ONE, 0), WHOLE_GAME);
  for (int seat = 0; seat < players; seat++) {
    Value sum = (flat[seat] * WHOLE_GAME) + (timed[seat] * left);
    Value divisor = (Value)WEIGHT_ONE * WHOLE_GAME;
    standings[seat] = (sum / divisor) - (sum % divisor < 0);  // rounded down, as in Python
  }
}
