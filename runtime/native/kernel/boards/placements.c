// The ways to lay some tiles, counted from the shore's needs and made only when asked for.
#include "island.h"

static int count_turns(int turns) { return (int)((0x4332322132212110ULL >> (4 * turns)) & 15); }

static Value placement_at(State *s, const Lazy *lazy, Value position) {
  const Placements *ways = (const Placements *)lazy;
  int which = 0;
  while (ways->ends[which] <= position) which++;
  if (which) position -= ways->ends[which - 1];
  Value card = ways->cards->items[which];
  const Tile *tile = tile_of(s->game, card);
  for (const Shore *shore = ways->island->shore;; shore++) {
    int turns = turns_for(tile, shore);
    if (position >= count_turns(turns)) {
      position -= count_turns(turns);
      continue;
    }
    for (; position; position--) turns &= turns - 1;
    return PLACEMENT(card, shore->spot, __builtin_ctz((unsigned)turns));
  }
}

static bool has_placement(State *s, const Lazy *lazy, Value thing) {
  const Placements *ways = (const Placements *)lazy;
  if (!is_thing(thing, A_PLACEMENT) || position_in(ways->cards, placed_card(thing)) < 0)
    return false;
  for (int at = 0; at < ways->island->shore_count; at++) {
    const Shore *shore = &ways->island->shore[at];
    if (shore->spot == placed_spot(thing))
      return (turns_for(tile_of(s->game, placed_card(thing)), shore) >> placed_turn(thing)) & 1;
  }
  return false;
}

static Value count_placements(State *s, Lazy *lazy) {
  Placements *ways = (Placements *)lazy;
  int count = 0;
  for (int which = 0; which < ways->cards->count; which++) {
    const Tile *tile = tile_of(s->game, ways->cards->items[which]);
    for (int at = 0; at < ways->island->shore_count; at++)
      count += count_turns(turns_for(tile, &ways->island->shore[at]));
    ways->ends[which] = count;
  }
  return count;
}

// After a move that a bot only tries, it is enough to know that there is one.
Value map_placements(State *s, Value cards) {
  Game *g = s->game;
  const Island *island = map_in(s)->island;
  const List *given = listed(s, frozen(g, cards));
  bool fits = false;
  for (int which = 0; which < given->count; which++) {
    const Tile *tile = tile_of(g, given->items[which]);
    for (int at = 0; at < island->shore_count && !fits; at++)
      fits = turns_for(tile, &island->shore[at]);
  }
  Lazy lazy = {fits ? YET_TO_COUNT : 0, count_placements, placement_at, has_placement};
  Placements *ways = NEW(g, Placements, 1);
  *ways = (Placements){lazy, island, given, NEW(g, int, given->count)};
  return lazy_value(&ways->lazy);
}

const Placements *as_placements(Value choices) {
  bool is_one = is(choices, TAG_LAZY) && as_lazy(choices)->at == placement_at;
  return is_one ? (const Placements *)as_lazy(choices) : NULL;
}
