// The tile map as the core sees it, with its deeds and its pieces.
#include "../log.h"
#include "../rules.h"
#include "island.h"

static TilePart load_part(Row row, int position) {
  TilePart part = {.position = position};
  part.sort = AN_AREA + take_int(&row);
  part.sides_touched = take_int(&row);
  part.matters_to = take(&row) ? ASKED_PATHS : 0;
  if (part.sort == A_GROUND) part.matters_to = ASKED_GROUNDS;
  part.name = take(&row);
  part.goods = take(&row);
  part.path_kind = take_int(&row);
  part.leads = take(&row);
  part.stops_short = take(&row);
  part.ends = take_list(&row);
  return part;
}

static void survey_rim(Game *g, const Tile *tile, TileSide *side) {
  if (side->rim->count > 32) give_up(g);
  for (int at = 0; at < side->rim->count; at++) {
    if (side->rim->items[at] == NO_PART) continue;
    side->filled |= 1U << at;
    for (int half = 0; half < 4; half++)
      if (tile->parts[side->rim->items[at]].matters_to & (2 * half))
        side->mattering[half] |= 1U << at;
  }
}

static int enclosing_sides(const Tile *tile) {
  int found = 0;
  for (int part = 0; part < tile->part_count; part++) {
    int touched = 0;
    for (int direction = 0; direction < 4; direction++)
      touched |= (position_in(tile->sides[direction].areas, part) >= 0) << direction;
    for (int sides = 0; touched && sides < 16; sides++) found |= !(touched & ~sides) << sides;
  }
  return found;
}

static void load_tile(Game *g, Row row, Tile *tile) {
  Row parts = take_row(&row);
  TilePart *loaded = NEW(g, TilePart, parts.list->count);
  for (int at = 0; at < parts.list->count; at++) loaded[at] = load_part(take_row(&parts), at);
  *tile = (Tile){.part_count = parts.list->count, .parts = loaded};
  for (int direction = 0; direction < 4; direction++) {
    Row given = take_row(&row);
    TileSide *side = &tile->sides[direction];
    side->pattern = (uint64_t)take(&given);
    side->wants = (uint64_t)take(&given);
    side->path = take_int(&given);
    side->areas = take_list(&given);
    side->rim = take_list(&given);
    survey_rim(g, tile, side);
    for (int turn = 0; turn < 4; turn++)
      tile->patterns[turn] |= side->pattern << (SIDE_BITS * ((direction + turn) & 3));
  }
  tile->enclosing = enclosing_sides(tile);
  tile->touching = take_list(&row);
  tile->goods = take(&row);
}

static const void *load_tiles(Game *g, Value table) {
  Row row = row_of(g, table);
  TileSet *set = NEW(g, TileSet, 1);
  set->zone = take_int(&row);
  set->pieces_zone = take_int(&row);
  set->has_plain_paths = take(&row);
  set->no_goods = take(&row);
  set->of_piece = ZEROED(g, const Tile *, g->piece_count + 1) + 1;
  int copies = 0;
  for (Row all = take_row(&row); all.at < all.list->count;) {
    Tile *tile = NEW(g, Tile, 1);
    const List *cards = take_list(&all);
    load_tile(g, take_row(&all), tile);
    for (int at = 0; at < cards->count; at++) set->of_piece[index_of(cards->items[at])] = tile;
    copies += cards->count;
  }
  set->span_words = (copies / 64) + 1;
  return set;
}

static void *empty_map(Game *g) {
  Island *island = ZEROED(g, Island, 1);
  island->completed = g->empty;
  Map *map = NEW(g, Map, 1);
  *map = (Map){.island = island, .standing = g->empty};
  return map;
}

static void *clone_map(Game *g, const void *board) {
  return memcpy(NEW(g, Map, 1), board, sizeof(Map));
}

static void catch_up_map(State *s) { ask_island(s, 0); }

static void turn_piece(State *s, Value old, Value now) {
  Map *map = map_in(s);
  Growing pairs = growing(s->game, map->standing->count);
  for (int at = 0; at < map->standing->count; at += 2) {
    Value card = map->standing->items[at];
    append_if(s->game, &pairs, card == old ? now : card, card == old || card != now);
    append_if(s->game, &pairs, map->standing->items[at + 1], card == old || card != now);
  }
  map->standing = as_list(grown(s->game, &pairs));
}

static Value tile_taken_with(const State *s, Value action) {
  (void)s;
  return is_thing(action, A_PLACEMENT) ? placed_card(action) : NO_CARD;
}

const Board TILE_MAP = {.load = load_tiles,
                        .empty = empty_map,
                        .clone = clone_map,
                        .catch_up = catch_up_map,
                        .turn = turn_piece,
                        .taken_with = tile_taken_with,
                        .rated_moves = rated_placements};

Value map_play(State *s, Value seat, Value placement) {
  Game *g = s->game;
  int zone = tile_set(g)->zone;
  if (!is_thing(placement, A_PLACEMENT) || zone_of(s, placed_card(placement)) == zone) give_up(g);
  Map *map = map_in(s);
  map->island = island_with(g, map->island, placement, (int)seat);
  map->asked = NULL;
  move(s, placed_card(placement), zone, false, BY_NAME);
  if (seat != NOBODY) tell_of(s, NONE, NONE);
  return NONE;
}

Value map_begin(State *s, Value card) {
  if (tile_set(s->game)->of_piece[index_of(card)] && !map_in(s)->island->tile_count)
    map_play(s, NOBODY, PLACEMENT(card, spot_at(0, 0), 0));
  return NONE;
}

Value map_put(State *s, Value seat, Value card, Value region) {
  Value owner = zone_around(s, card)->owner;
  if (owner == NOBODY) owner = seat;
  if (card == NO_CARD || owner == NOBODY) return NONE;
  const Island *island = ask_island(s, 0);
  int root = root_now(s, region);
  int newest = island->part_count - 1;
  while (island->parts[newest].root != root) newest--;
  move(s, card, tile_set(s->game)->pieces_zone + owner, false, BY_NAME);
  map_in(s)->standing = with_pair(s->game, map_in(s)->standing, card, newest);
  tell_of(s, card, NONE);
  return NONE;
}

static bool stands_on(State *s, int part, const List *places) {
  const Island *island = map_in(s)->island;
  if (places->count && is(places->items[0], TAG_CARD)) {
    const Laid *under = &island->laid[island->tile_count - 1];
    while (under->first_part > part) under--;
    return position_in(places, under->card) >= 0;
  }
  for (int at = 0; at < places->count; at++)
    if (root_now(s, places->items[at]) == island->parts[part].root) return true;
  return false;
}

Value map_pieces_on(State *s, Value places) {
  ask_island(s, 0);
  const List *standing = map_in(s)->standing;
  const List *wanted = listed(s, places);
  Growing found = growing(s->game, standing->count / 2);
  for (int at = 0; at < standing->count; at += 2) {
    Value card = standing->items[at];
    bool is_there = zone_around(s, card)->board == MAP_BOARD;
    if (is_there && stands_on(s, (int)standing->items[at + 1], wanted))
      append(s->game, &found, card);
  }
  return grown(s->game, &found);
}

Value map_owner(State *s, Value card) {
  if (zone_around(s, card)->board != MAP_BOARD) return zone_around(s, card)->owner;
  const Island *island = ask_island(s, 0);
  int at = position_laid(island, card);
  return at == NO_TILE ? NOBODY : island->laid[at].layer;
}

Value map_goods(State *s, Value card) {
  const Tile *tile = tile_set(s->game)->of_piece[index_of(card)];
  return tile ? tile->goods : tile_set(s->game)->no_goods;
}

Value map_variety(State *s, Value goods, Value first, Value end) {
  Value count = 0;
  for (Value at = first; at < end; at++) count += element(s, goods, at) != 0;
  return count;
}

Value map_just_laid(State *s) {
  const Island *island = map_in(s)->island;
  if (!island->tile_count) give_up(s->game);
  return LIST(s->game, island->laid[island->tile_count - 1].card);
}
