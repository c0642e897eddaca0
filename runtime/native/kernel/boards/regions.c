// What rules can ask about an island's areas, paths, grounds and networks.
#include "island.h"

Value map_joined(State *s) {
  ask_island(s, 0);
  return NONE;
}

Value map_completed(State *s) { return list_value(ask_island(s, 0)->completed); }

Value map_just_completed_areas(State *s) {
  const Island *island = ask_island(s, 0);
  return slice(s->game, island->completed, island->completed_before, island->completed->count);
}

// A list that its caller may overwrite.
static List *roots_of(Game *g, const Island *island, enum Sort sort) {
  Growing found = growing(g, island->part_count);
  for (int first = 0; first < island->part_count; first += 64)
    for (uint64_t rest = *roots_near(island, first, sort); rest; rest &= rest - 1)
      found.list->items[found.count++] = first + __builtin_ctzll(rest);
  grown(g, &found);
  return found.list;
}

static Value area_around(const Island *island, Value part) {
  return island->parts[island->parts[part].root].area;
}

Value map_areas(State *s) {
  const Island *island = ask_island(s, ASKED_PLACES);
  List *all = roots_of(s->game, island, AN_AREA);
  for (int at = 0; at < all->count; at++) all->items[at] = island->parts[all->items[at]].area;
  return list_value(all);
}

Value map_grounds(State *s) {
  Game *g = s->game;
  const Island *island = ask_island(s, ASKED_GROUNDS);
  List *all = roots_of(g, island, A_GROUND);
  for (int at = 0; at < all->count; at++) {
    int root = (int)all->items[at];
    all->items[at] = LIST(g, THING(A_GROUND, root), NONE, NONE, tiles_spanned(g, island, root));
  }
  return list_value(all);
}

static bool faces_nothing(const Laid *laid, int path) {
  for (int direction = 0; direction < 4; direction++)
    if (side_of(laid->tile, laid->turn, direction)->path == path &&
        laid->beside[direction] == NO_TILE)
      return true;
  return false;
}

static bool is_loose_anywhere(Game *g, const Island *island, int root) {
  for (int tile = 0; tile < island->tile_count; tile++) {
    const Laid *laid = &island->laid[tile];
    for (int at = 0; spans_tile(g, island, root, tile) && at < laid->tile->part_count; at++)
      if (island->parts[laid->first_part + at].root == root &&
          (laid->tile->parts[at].stops_short || faces_nothing(laid, at)))
        return true;
  }
  return false;
}

static Value path_from(Game *g, const Island *island, int root) {
  const TilePart *first = island->parts[root].of;
  const List *ending = as_list(island->parts[root].holds);
  Growing ends = growing(g, 2 * ending->count);
  for (int at = 0; at < ending->count; at++) {
    const TilePart *part = island->parts[ending->items[at]].of;
    for (int end = 0; end < part->ends->count; end++)
      append(g, &ends,
             area_around(island, ending->items[at] - part->position + part->ends->items[end]));
  }
  bool is_loose = !tile_set(g)->has_plain_paths && is_loose_anywhere(g, island, root);
  bool completed = !is_loose && (ends.count >= 2 || !first->leads);
  Value areas = grown(g, &ends);
  return LIST(g, THING(A_PATH, root), first->name, completed, tiles_spanned(g, island, root),
              areas);
}

Value map_paths(State *s) {
  const Island *island = ask_island(s, ASKED_PATHS);
  List *all = roots_of(s->game, island, A_PATH);
  for (int at = 0; at < all->count; at++)
    all->items[at] = path_from(s->game, island, (int)all->items[at]);
  return list_value(all);
}

Value map_just_completed_paths(State *s) {
  Game *g = s->game;
  const Island *island = ask_island(s, ASKED_PATHS);
  Growing found = growing(g, 2);
  const List *roots = roots_of(g, island, A_PATH);
  for (int at = 0; at < roots->count; at++) {
    if (!spans_tile(g, island, (int)roots->items[at], island->tile_count - 1)) continue;
    Value path = path_from(g, island, (int)roots->items[at]);
    append_if(g, &found, path, part_completed(s, path));
  }
  return grown(g, &found);
}

// Those of `first`, and then those of `second` that are new.
static Value united(State *s, const List *first, const List *second) {
  Growing both = growing(s->game, first->count + second->count);
  for (int at = 0; at < first->count; at++) append(s->game, &both, first->items[at]);
  for (int at = 0; at < second->count; at++) append(s->game, &both, second->items[at]);
  return distinct(s, grown(s->game, &both));
}

static bool overlap(const List *one, const List *other) {
  for (int a = 0; a < one->count; a++)
    for (int b = 0; b < other->count; b++)
      if (one->items[a] == other->items[b]) return true;
  return false;
}

Value map_networks(State *s) {
  Game *g = s->game;
  const List *paths = as_list(map_paths(s));
  List *groups = new_list(g, paths->count);
  int count = 0;
  for (int each = 0; each < paths->count; each++) {
    Value path = paths->items[each];
    if (!part_completed(s, path) || map_in(s)->island->parts[root_now(s, path)].of->path_kind)
      continue;
    const List *ends = as_list(part_ends(s, path));
    Value group = distinct(s, list_value(ends));
    int kept = 0;
    for (int at = 0; at < count; at++) {
      const List *other = as_list(groups->items[at]);
      if (overlap(other, ends))
        group = united(s, other, as_list(group));
      else
        groups->items[kept++] = groups->items[at];
    }
    groups->items[kept] = group;
    count = kept + 1;
  }
  groups->count = count;
  for (int at = 0; at < count; at++)
    groups->items[at] = LIST(g, THING(A_NETWORK, 0), groups->items[at]);
  return list_value(groups);
}

Value map_neighbours(State *s, Value area) {
  Game *g = s->game;
  const Island *island = ask_island(s, ASKED_PLACES);
  int root = root_now(s, area);
  Growing found = growing(g, 8);
  for (int tile = 0; tile < island->tile_count; tile++) {
    if (!spans_tile(g, island, root, tile)) continue;
    const Laid *laid = &island->laid[tile];
    const List *pairs = laid->tile->touching;
    for (int at = 0; at < pairs->count; at += 2)
      if (island->parts[laid->first_part + pairs->items[at]].root == root)
        append(g, &found, area_around(island, laid->first_part + pairs->items[at + 1]));
  }
  return distinct(s, grown(g, &found));
}
