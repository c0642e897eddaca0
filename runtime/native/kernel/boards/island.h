// The inside of a tile map: the game's tiles, and the island that some of them make.
#pragma once

#include "map.h"

enum { NO_PART = -1, NO_TILE = -1, SIDE_BITS = 15, REGION_SORTS = 3 };
// What the rules have looked at since the last tile, as `Joined.found` tells it.
enum { ASKED_PLACES = 1, ASKED_PATHS = 2, ASKED_GROUNDS = 4 };

typedef struct TilePart {
  enum Sort sort;
  int position, sides_touched;
  int matters_to;           // the questions that could tell what it has joined
  Value name, goods;        // its terrain or its kind of path
  int path_kind;            // this and the rest are of a path
  bool leads, stops_short;  // it must lead to a terrain; and it ends on this tile without
  const List *ends;
} TilePart;

typedef struct TileSide {
  uint64_t pattern, wants;
  int path;
  const List *areas;
  const List *rim;  // each cell's part, and its ground
  // A bit for each position of the rim that has a part; and, by half of what has been asked, for
  // each whose part matters to that.
  uint32_t filled, mattering[4];
} TileSide;

typedef struct Tile {
  int part_count;
  const TilePart *parts;
  TileSide sides[4];     // unturned
  uint64_t patterns[4];  // by turn
  int enclosing;         // a bit for each set of its sides that holds all those of one of its areas
  const List *touching;  // pairs of areas, in a row
  Value goods;
} Tile;

typedef struct TileSet {
  int zone, pieces_zone, span_words;
  bool has_plain_paths;
  Value no_goods;
  const Tile **of_piece;  // from -1; NULL for what is no tile
} TileSet;

typedef struct Laid {
  Value card;
  const Tile *tile;
  int spot, turn, first_part, layer;
  int beside[4];  // a tile's position, or NO_TILE
} Laid;

typedef struct Shore {
  int spot;
  uint64_t needs, mask;
  int beside[4];
} Shore;

// Roots hold the totals. The oldest part of a region is its root.
typedef struct Part {
  int root, open_sides;
  const TilePart *of;
  Value holds, area;  // an area holds goods, and a path those of its parts that have ends, in order
} Part;

// It never changes. Laying a tile makes another.
typedef struct Island {
  int tile_count, part_count, shore_count, completed_before;
  Laid *laid;
  Part *parts;
  Shore *shore;
  uint64_t *spans;  // for each part, a bit for each tile
  uint64_t *roots;  // for each 64 parts, a word for each sort, with a bit for each root
  const List *completed;
} Island;

typedef struct Map {
  const Island *island;
  const List *standing;  // each piece and its part
  int *asked;            // clones share it once it is there, as they share Python's `Joined`
  int own_asked;
} Map;

INLINE const TileSet *tile_set(const Game *g) { return g->boards[MAP_BOARD]; }
INLINE Map *map_in(const State *s) { return s->boards[MAP_BOARD]; }

INLINE const Island *ask_island(const State *s, int question) {
  Map *map = map_in(s);
  if (!map->asked) {
    map->own_asked = 0;
    map->asked = &map->own_asked;
  }
  *map->asked |= question;
  return map->island;
}

INLINE const Tile *tile_of(Game *g, Value card) {
  if (UNLIKELY(!is(card, TAG_CARD) || !tile_set(g)->of_piece[index_of(card)])) give_up(g);
  return tile_set(g)->of_piece[index_of(card)];
}
INLINE const TileSide *side_of(const Tile *tile, int turn, int direction) {
  return &tile->sides[(direction - turn) & 3];
}
INLINE const TileSide *side_facing(const Laid *neighbour, int direction) {
  return side_of(neighbour->tile, neighbour->turn, direction + 2);
}
// The part of the other side that meets this position of a rim.
INLINE Value part_across(const TileSide *other, int at) {
  return other->rim->items[other->rim->count - 2 - (at & ~1) + (at & 1)];
}

INLINE uint64_t *span_of(const Game *g, const Island *island, int part) {
  return island->spans + ((ptrdiff_t)part * tile_set(g)->span_words);
}
INLINE bool spans_tile(const Game *g, const Island *island, int root, int tile) {
  return (span_of(g, island, root)[tile / 64] >> (tile % 64)) & 1;
}
INLINE int tiles_spanned(const Game *g, const Island *island, int root) {
  int count = 0;
  for (int at = 0; at < tile_set(g)->span_words; at++)
    count += bits_in(span_of(g, island, root)[at]);
  return count;
}
INLINE uint64_t *roots_near(const Island *island, int part, enum Sort sort) {
  return &island->roots[((part / 64) * REGION_SORTS) + (int)(sort - AN_AREA)];
}
int position_laid(const Island *island, Value card);  // or NO_TILE
int root_now(State *s, Value region);

#define PLACEMENT(card, spot, turn) \
  THING(A_PLACEMENT, ((Value)index_of(card) << 32) | ((Value)(spot) << 2) | (turn))
INLINE Value placed_card(Value placement) { return CARD((placement >> 32) & 0xfffff); }
INLINE int placed_spot(Value placement) { return (int)((placement & 0xffffffff) >> 2); }
INLINE int placed_turn(Value placement) { return (int)(placement & 3); }

const Island *island_with(Game *g, const Island *before, Value placement, int seat);

// By tile, then by cell in the order that the shore grew, then by turn.
typedef struct Placements {
  Lazy lazy;
  const Island *island;
  const List *cards;
  int *ends;  // how many there are, up to and with each card
} Placements;
const Placements *as_placements(Value choices);  // or NULL

// A bit for each turn that fits.
INLINE int turns_for(const Tile *tile, const Shore *shore) {
  int turns = 0;
  for (int turn = 0; turn < 4; turn++)
    turns |= ((tile->patterns[turn] & shore->mask) == shore->needs) << turn;
  return turns;
}

Value rated_placements(State *s, Rate *rate, void *context);
