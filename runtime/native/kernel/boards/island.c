// Lays a tile, and joins its parts to those that it meets.
#include "island.h"

enum { ROOTS_BYTES = REGION_SORTS * sizeof(uint64_t) };

int position_laid(const Island *island, Value card) {
  for (int at = island->tile_count - 1; at >= 0; at--)
    if (island->laid[at].card == card) return at;
  return NO_TILE;
}

int root_now(State *s, Value region) {
  const Island *island = map_in(s)->island;
  Value head = region_part(s, region, 0);
  bool has_root = is_thing(head, AN_AREA) || is_thing(head, A_PATH) || is_thing(head, A_GROUND);
  if (!has_root || index_of(head) >= island->part_count) give_up(s->game);
  return island->parts[index_of(head)].root;
}

static void *longer(Game *g, const void *old, size_t size, int count, int more) {
  void *copy = allocate(g, size * (size_t)(count + more));
  return count ? memcpy(copy, old, size * (size_t)count) : copy;
}

static Shore *shore_at(const Island *island, int spot) {
  for (int at = 0; at < island->shore_count; at++)
    if (island->shore[at].spot == spot) return &island->shore[at];
  return NULL;
}

// The new tile takes its cell's neighbours, and the empty cells around it get their needs.
static void move_shore(Game *g, Island *island, Laid *laid) {
  Shore *own = shore_at(island, laid->spot);
  int position = island->tile_count - 1;
  if (!own && position) give_up(g);
  if (own) {
    memcpy(laid->beside, own->beside, sizeof laid->beside);
    island->shore_count--;
    memmove(own, own + 1, sizeof(Shore) * (size_t)(island->shore + island->shore_count - own));
  }
  for (int direction = 0; direction < 4; direction++) {
    int facing = (direction + 2) & 3;
    if (laid->beside[direction] != NO_TILE) {
      island->laid[laid->beside[direction]].beside[facing] = position;
      continue;
    }
    int spot = laid->spot + step_towards(direction);
    Shore *near = shore_at(island, spot);
    if (!near) {
      near = &island->shore[island->shore_count++];
      *near = (Shore){.spot = spot, .beside = {NO_TILE, NO_TILE, NO_TILE, NO_TILE}};
    }
    near->needs |= side_of(laid->tile, laid->turn, direction)->wants << (SIDE_BITS * facing);
    near->mask |= (uint64_t)((1 << SIDE_BITS) - 1) << (SIDE_BITS * facing);
    near->beside[facing] = position;
  }
}

static int root_meanwhile(const Island *island, Value part) {
  while (island->parts[part].root != part) part = island->parts[part].root;
  return (int)part;
}

static Value added_up(Game *g, const List *one, const List *other) {
  List *sum = new_list(g, one->count);
  for (int at = 0; at < one->count; at++) sum->items[at] = one->items[at] + other->items[at];
  return list_value(sum);
}

static Value merged(Game *g, const List *one, const List *other) {
  List *both = new_list(g, one->count + other->count);
  for (int a = 0, b = 0, at = 0; at < both->count; at++) {
    bool is_first = b == other->count || (a < one->count && one->items[a] < other->items[b]);
    both->items[at] = is_first ? one->items[a++] : other->items[b++];
  }
  return list_value(both);
}

// It lowers `first_joined` to the part that is no longer a root.
static void join_parts(Game *g, Island *island, Value one, Value other, int *first_joined) {
  int a = root_meanwhile(island, one);
  int b = root_meanwhile(island, other);
  if (a == b) return;
  int older = a < b ? a : b;
  int newer = a < b ? b : a;
  Part *root = &island->parts[older];
  island->parts[newer].root = older;
  *first_joined = (int)lesser(*first_joined, newer);
  root->open_sides += island->parts[newer].open_sides;
  root->area = NONE;
  for (int at = 0; at < tile_set(g)->span_words; at++)
    span_of(g, island, older)[at] |= span_of(g, island, newer)[at];
  *roots_near(island, newer, root->of->sort) &= ~((uint64_t)1 << (newer % 64));
  const List *held = as_list(root->holds), *more = as_list(island->parts[newer].holds);
  if (root->of->sort == AN_AREA) root->holds = added_up(g, held, more);
  if (root->of->sort == A_PATH) root->holds = merged(g, held, more);
}

static void join_sides(Game *g, Island *island, const Laid *laid, int direction,
                       int *first_joined) {
  const Laid *neighbour = &island->laid[laid->beside[direction]];
  const List *rim = side_of(laid->tile, laid->turn, direction)->rim;
  const TileSide *other = side_facing(neighbour, direction);
  for (int at = 0; at < rim->count; at++) {
    Value ours = rim->items[at];
    Value theirs = part_across(other, at);
    bool is_repeated = at > 1 && ours == rim->items[at - 2] && theirs == part_across(other, at - 2);
    if (ours != NO_PART && theirs != NO_PART && !is_repeated)
      join_parts(g, island, laid->first_part + ours, neighbour->first_part + theirs, first_joined);
  }
}

static void describe_area(Game *g, Island *island, int root) {
  Part *part = &island->parts[root];
  part->area = LIST(g, THING(AN_AREA, root), part->of->name, !part->open_sides,
                    tiles_spanned(g, island, root), part->holds);
}

static void close_side(Game *g, Island *island, int first_part, const TileSide *side) {
  for (int at = 0; at < side->areas->count; at++) {
    int root = root_meanwhile(island, first_part + side->areas->items[at]);
    if (--island->parts[root].open_sides) continue;
    describe_area(g, island, root);
    island->completed = with_item(g, island->completed, island->parts[root].area);
  }
}

static void add_parts(Game *g, Island *island, const Laid *laid) {
  int position = island->tile_count - 1;
  for (int at = 0; at < laid->tile->part_count; at++) {
    const TilePart *of = &laid->tile->parts[at];
    int part = island->part_count++;
    Value holds = of->goods;
    if (of->sort == A_PATH) holds = of->ends->count ? LIST(g, part) : EMPTY(g);
    island->parts[part] = (Part){part, of->sides_touched, of, holds, NONE};
    if (part % 64 == 0) memset(roots_near(island, part, AN_AREA), 0, ROOTS_BYTES);
    *roots_near(island, part, of->sort) |= (uint64_t)1 << (part % 64);
    uint64_t *span = span_of(g, island, part);
    for (int word = 0; word < tile_set(g)->span_words; word++)
      span[word] = (uint64_t)(word == position / 64) << (position % 64);
  }
}

const Island *island_with(Game *g, const Island *before, Value placement, int seat) {
  const Tile *tile = tile_of(g, placed_card(placement));
  size_t span = sizeof(uint64_t) * (size_t)tile_set(g)->span_words;
  // A tile that has left the map and comes back could outnumber the bits of a span.
  if (position_laid(before, placed_card(placement)) != NO_TILE) give_up(g);
  Island *island = longer(g, before, sizeof(Island), 1, 0);
  island->laid = longer(g, before->laid, sizeof(Laid), before->tile_count, 1);
  island->shore = longer(g, before->shore, sizeof(Shore), before->shore_count, 4);
  island->parts = longer(g, before->parts, sizeof(Part), before->part_count, tile->part_count);
  island->spans = longer(g, before->spans, span, before->part_count, tile->part_count);
  island->roots = longer(g, before->roots, ROOTS_BYTES, (before->part_count + 63) / 64,
                         (tile->part_count / 64) + 1);
  island->completed_before = before->completed->count;
  Laid *laid = &island->laid[island->tile_count++];
  *laid = (Laid){.card = placed_card(placement),
                 .tile = tile,
                 .spot = placed_spot(placement),
                 .turn = placed_turn(placement),
                 .first_part = before->part_count,
                 .layer = seat,
                 .beside = {NO_TILE, NO_TILE, NO_TILE, NO_TILE}};
  move_shore(g, island, laid);
  add_parts(g, island, laid);
  int first_joined = island->part_count;
  for (int direction = 0; direction < 4; direction++)
    if (laid->beside[direction] != NO_TILE) join_sides(g, island, laid, direction, &first_joined);
  // Only now is everything joined, so each area reaches zero open sides just once.
  for (int direction = 0; direction < 4; direction++) {
    if (laid->beside[direction] == NO_TILE) continue;
    const Laid *neighbour = &island->laid[laid->beside[direction]];
    close_side(g, island, laid->first_part, side_of(tile, laid->turn, direction));
    close_side(g, island, neighbour->first_part, side_facing(neighbour, direction));
  }
  // A root is older than its parts, so one pass leads each straight to it.
  Part *parts = island->parts;
  for (int at = first_joined, end = island->part_count; at < end; at++)
    parts[at].root = parts[parts[at].root].root;
  for (int at = laid->first_part; at < island->part_count; at++) {
    Part *root = &parts[parts[at].root];
    if (root->of->sort != AN_AREA || root->area != NONE) continue;
    describe_area(g, island, parts[at].root);
    if (!root->of->sides_touched) island->completed = with_item(g, island->completed, root->area);
  }
  return island;
}
