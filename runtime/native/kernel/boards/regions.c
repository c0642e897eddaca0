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

static bool is_root_of(const Island *island, int part, enum Sort sort) {
  return island->parts[part].root == part && island->parts[part].of->sort == sort;
}

static Value area_around(const Island *island, Value part) {
  return island->parts[island->parts[part].root].area;
}

Value map_areas(State *s) {
  const Island *island = ask_island(s, ASKED_PLACES);
  Growing found = growing(s->game, island->part_count);
  for (int at = 0; at < island->part_count; at++)
    append_if(s->game, &found, island->parts[at].area, is_root_of(island, at, AN_AREA));
  return grown(s->game, &found);
}

Value map_grounds(State *s) {
  Game *g = s->game;
  const Island *island = ask_island(s, ASKED_GROUNDS);
  Growing found = growing(g, 8);
  for (int at = 0; at < island->part_count; at++)
    if (is_root_of(island, at, A_GROUND))
      append(g, &found, LIST(g, THING(A_GROUND, at), NONE, NONE, tiles_spanned(g, island, at)));
  return grown(g, &found);
}

static bool faces_nothing(const Laid *laid, int path) {
  for (int direction = 0; direction < 4; direction++)
    if (side_of(laid->tile, laid->turn, direction)->path == path &&
        laid->beside[direction] == NO_TILE)
      return true;
  return false;
}

static Value path_from(Game *g, const Island *island, int root) {
  const TilePart *first = island->parts[root].of;
  bool is_loose = false;
  Growing ends = growing(g, 2);
  EACH_TILE_UNDER(root) {
    const Laid *laid = &island->laid[tile];
    for (int at = 0; at < laid->tile->part_count; at++) {
      if (island->parts[laid->first_part + at].root != root) continue;
      const TilePart *part = &laid->tile->parts[at];
      for (int end = 0; end < part->ends->count; end++)
        append(g, &ends, area_around(island, laid->first_part + part->ends->items[end]));
      if (!tile_set(g)->has_plain_paths) is_loose |= part->stops_short || faces_nothing(laid, at);
    }
  }
  bool completed = !is_loose && (ends.count >= 2 || !first->leads);
  Value areas = grown(g, &ends);
  return LIST(g, THING(A_PATH, root), first->name, completed, tiles_spanned(g, island, root),
              areas);
}

Value map_paths(State *s) {
  const Island *island = ask_island(s, ASKED_PATHS);
  Growing found = growing(s->game, 16);
  for (int at = 0; at < island->part_count; at++)
    if (is_root_of(island, at, A_PATH)) append(s->game, &found, path_from(s->game, island, at));
  return grown(s->game, &found);
}

Value map_just_completed_paths(State *s) {
  Game *g = s->game;
  const Island *island = ask_island(s, ASKED_PATHS);
  Growing found = growing(g, 2);
  for (int at = 0; at < island->part_count; at++) {
    if (!is_root_of(island, at, A_PATH) || !spans_tile(g, island, at, island->tile_count - 1))
      continue;
    Value path = path_from(g, island, at);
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
  EACH_TILE_UNDER(root) {
    const Laid *laid = &island->laid[tile];
    const List *pairs = laid->tile->touching;
    for (int at = 0; at < pairs->count; at += 2)
      if (island->parts[laid->first_part + pairs->items[at]].root == root)
        append(g, &found, area_around(island, laid->first_part + pairs->items[at + 1]));
  }
  return distinct(s, grown(g, &found));
}
