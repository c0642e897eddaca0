// Groups the ways to lay a tile that no rule could tell apart, and rates one of each group.
#include "../chance.h"
#include "island.h"

typedef struct Way {
  Value placement, rating;  // NONE until it is rated
  const Shore *shore;
} Way;

typedef struct Link {
  int ours, root;
} Link;

// What any tile would meet on one cell of the shore.
typedef struct Surroundings {
  int directions;  // a bit for each neighbour
  int *across[4];  // the root that each position of a rim would meet, or NO_PART
  int *closable;   // the areas whose open sides all face the cell
  int closable_count;
} Surroundings;

// How a way would meet the island.
typedef struct Meeting {
  const Tile *tile;
  const TileSide *sides[4];  // NULL where it has no neighbour
  int *left_open;            // by the tile's parts
  Link *links;
  int link_count;
} Meeting;

static Surroundings surroundings_of(Game *g, const Island *island, const Shore *shore) {
  int rim = island->laid[0].tile->sides[0].rim->count, *facing = NEW(g, int, 4 * rim), count = 0;
  Surroundings around = {.closable = NEW(g, int, 4 * rim)};
  for (int direction = 0; direction < 4; direction++) {
    if (shore->beside[direction] == NO_TILE) continue;
    const Laid *neighbour = &island->laid[shore->beside[direction]];
    const Part *parts = &island->parts[neighbour->first_part];
    const TileSide *other = side_facing(neighbour, direction);
    around.directions |= 1 << direction;
    int *across = around.across[direction] = NEW(g, int, rim);
    for (int at = 0; at < rim; at++)
      across[at] = part_across(other, at) == NO_PART ? NO_PART : parts[part_across(other, at)].root;
    for (int at = 0; at < other->areas->count; at++)
      facing[count++] = parts[other->areas->items[at]].root;
  }
  for (int each = 0; each < count; each++) {
    int sides = 0;
    for (int at = each; at < count; at++) sides += facing[at] == facing[each];
    if (sides == island->parts[facing[each]].open_sides)
      around.closable[around.closable_count++] = facing[each];
  }
  return around;
}

static void add_link(Meeting *meeting, Link link) {
  int at = meeting->link_count;
  for (int each = 0; each < meeting->link_count; each++) {
    Link old = meeting->links[each];
    if (old.ours == link.ours && old.root == link.root) return;
  }
  // In order, so that equal sets are equal lists.
  for (; at > 0; at--) {
    Link before = meeting->links[at - 1];
    if (before.ours < link.ours || (before.ours == link.ours && before.root < link.root)) break;
    meeting->links[at] = before;
  }
  meeting->links[at] = link;
  meeting->link_count++;
}

// With every link if it `may_close` an area, and else only with those that matter.
static Meeting meeting_of(Game *g, const Surroundings *around, Value placement, bool may_close,
                          int asked) {
  const Tile *tile = tile_of(g, placed_card(placement));
  Meeting meeting = {.tile = tile,
                     .left_open = NEW(g, int, tile->part_count),
                     .links = NEW(g, Link, 4 * tile->sides[0].rim->count)};
  for (int at = 0; may_close && at < tile->part_count; at++)
    meeting.left_open[at] = tile->parts[at].sides_touched;
  for (int rest = around->directions; rest; rest &= rest - 1) {
    int direction = __builtin_ctz((unsigned)rest);
    const TileSide *side = side_of(tile, placed_turn(placement), direction);
    const int *across = around->across[direction];
    meeting.sides[direction] = side;
    for (int at = 0; may_close && at < side->areas->count; at++)
      meeting.left_open[side->areas->items[at]]--;
    for (uint32_t left = may_close ? side->filled : side->mattering[asked / 2]; left;
         left &= left - 1) {
      int at = __builtin_ctz(left);
      if (across[at] != NO_PART) add_link(&meeting, (Link){(int)side->rim->items[at], across[at]});
    }
  }
  return meeting;
}

static bool may_close_a_neighbour(const Surroundings *around, const Meeting *meeting) {
  for (int each = 0; each < around->closable_count; each++) {
    int root = around->closable[each];
    bool stays_open = false;
    for (int at = 0; at < meeting->link_count && !stays_open; at++)
      stays_open = meeting->links[at].root == root && meeting->left_open[meeting->links[at].ours];
    if (!stays_open) return true;
  }
  return false;
}

static bool is_shut_in_by_borders(const Meeting *meeting) {
  for (int direction = 0; direction < 4; direction++) {
    const TileSide *side = meeting->sides[direction];
    for (int each = 0; side && each < side->areas->count; each++) {
      Value part = side->areas->items[each];
      bool goes_on = meeting->left_open[part];
      for (int at = 0; at < meeting->link_count && !goes_on; at++)
        goes_on = meeting->links[at].ours == part;
      if (!goes_on) return true;
    }
  }
  return false;
}

// Its card, and what it joins of the parts that matter; or, if it may complete an area, itself.
static Value change_by(Game *g, const Surroundings *around, const Way *way, int asked) {
  int unturned = (around->directions * 17 >> placed_turn(way->placement)) & 15;
  bool may_close = around->closable_count ||
                   (tile_of(g, placed_card(way->placement))->enclosing >> unturned) & 1;
  if (!may_close && !asked) return placed_card(way->placement);
  Meeting meeting = meeting_of(g, around, way->placement, may_close, asked);
  if (may_close && (may_close_a_neighbour(around, &meeting) || is_shut_in_by_borders(&meeting)))
    return way->placement;
  Growing change = growing(g, meeting.link_count + 1);
  append(g, &change, placed_card(way->placement));
  for (int at = 0; at < meeting.link_count; at++) {
    Link link = meeting.links[at];
    bool matters = meeting.tile->parts[link.ours].matters_to & asked;
    append_if(g, &change, ((Value)link.root << 16) | link.ours, matters);
  }
  return change.count > 1 ? grown(g, &change) : placed_card(way->placement);
}

// As `sort_keyed`, for keys from 0 and below `end`.
static Keyed *by_small_keys(Game *g, const Keyed *things, int count, int end) {
  int *starts = ZEROED(g, int, end + 1);
  Keyed *sorted = NEW(g, Keyed, count);
  for (int at = 0; at < count; at++) starts[things[at].key + 1]++;
  for (int key = 1; key < end; key++) starts[key] += starts[key - 1];
  for (int at = 0; at < count; at++) sorted[starts[things[at].key]++] = things[at];
  return sorted;
}

static uint64_t digest_of(Value change) {
  if (!is(change, TAG_LIST)) return (uint64_t)change;
  uint64_t digest = 0;
  for (int at = 0; at < as_list(change)->count; at++)
    digest = scramble(digest + (uint64_t)as_list(change)->items[at]);
  return digest;
}

// Each way's position, under the position of its group's first: in Python's order.
static Keyed *grouped_ways(Game *g, const Placements *all, const Way *ways, int asked) {
  int count = (int)all->lazy.count;
  Keyed *order = NEW(g, Keyed, count);
  bool each_alone =
      (asked & ASKED_PLACES) || (asked & ASKED_PATHS && !tile_set(g)->has_plain_paths);
  for (int at = 0; at < count; at++)
    order[at] = (Keyed){each_alone ? at : ways[at].shore - all->island->shore, at};
  if (each_alone) return order;
  order = by_small_keys(g, order, count, all->island->shore_count);
  Value *changes = NEW(g, Value, count);
  uint64_t *digests = NEW(g, uint64_t, count);
  Surroundings around = {0};
  int groups = 0;
  for (int at = 0; at < count; at++) {
    const Way *way = &ways[order[at].thing];
    if (!at || way->shore != ways[order[at - 1].thing].shore)
      around = surroundings_of(g, all->island, way->shore);
    Value change = changes[groups] = change_by(g, &around, way, asked);
    uint64_t digest = digests[groups] = digest_of(change);
    int group = is_thing(change, A_PLACEMENT) ? groups : 0;
    while (digests[group] != digest || !same(changes[group], change)) group++;
    groups += group == groups;
    order[at].key = group;
  }
  return by_small_keys(g, order, count, groups);
}

static Way *all_ways(State *s, const Placements *all) {
  Game *g = s->game;
  if (count_of(s, distinct(s, list_value(all->cards))) < all->cards->count) give_up(g);
  Way *ways = NEW(g, Way, all->lazy.count);
  Way *next = ways;
  for (int which = 0; which < all->cards->count; which++) {
    Value card = all->cards->items[which];
    for (int at = 0; at < all->island->shore_count; at++) {
      const Shore *shore = &all->island->shore[at];
      for (int turns = turns_for(tile_of(g, card), shore); turns; turns &= turns - 1)
        *next++ = (Way){PLACEMENT(card, shore->spot, __builtin_ctz((unsigned)turns)), NONE, shore};
    }
  }
  return ways;
}

static Value rating_of(State *s, Way *way, Rate *rate, void *context, int *asked) {
  if (way->rating != NONE) return way->rating;
  char *before = mark(s->game);
  State *after = NULL;
  way->rating = rate(context, way->placement, &after);
  // With no tile laid, Python would go by whatever anyone has asked of this island.
  if (map_in(after)->island == map_in(s)->island) give_up(s->game);
  ask_island(after, 0);
  *asked |= *map_in(after)->asked;
  release(s->game, before);
  return way->rating;
}

Value rated_placements(State *s, Rate *rate, void *context) {
  Game *g = s->game;
  const Placements *all = as_placements(s->choices);
  if (!all) return NONE;
  int count = (int)count_of(s, s->choices);
  if (!count || all->island != ask_island(s, 0)) give_up(g);
  Way *ways = all_ways(s, all);
  List *rated = new_list(g, 2 * count);
  int asked = 0;
  rating_of(s, &ways[0], rate, context, &asked);
  for (int known = -1; known != asked;) {
    known = asked;
    const Keyed *order = grouped_ways(g, all, ways, known);
    Value rating = 0;
    for (ptrdiff_t at = 0; at < count; at++) {
      Way *way = &ways[order[at].thing];
      if (!at || order[at].key != order[at - 1].key)
        rating = rating_of(s, way, rate, context, &asked);
      rated->items[2 * at] = rating;
      rated->items[(2 * at) + 1] = way->placement;
    }
  }
  return list_value(rated);
}
