// Making and reading lists.
#pragma once

#include "state.h"

// Its items are yet to be set.
INLINE List *new_list(Game *g, int count) {
  List *list = allocate(g, sizeof(List) + (sizeof(Value) * (size_t)count));
  list->count = count;
  list->is_zone = false;
  return list;
}
INLINE Value list_of(Game *g, int count, const Value *items) {
  List *list = new_list(g, count);
  if (count) memcpy(list->items, items, sizeof(Value) * (size_t)count);
  return list_value(list);
}
#define LIST(g, ...) list_of(g, COUNTED(__VA_ARGS__))
#define EMPTY(g) list_value((g)->empty)

// A list that is being made. Other things may be made meanwhile.
typedef struct Growing {
  List *list;
  int count, room;
} Growing;

List *regrown(Game *g, const List *list, int count, int room);
INLINE Growing growing(Game *g, int room) { return (Growing){new_list(g, room), 0, room}; }
INLINE void append_if(Game *g, Growing *made, Value item, bool wanted) {
  if (UNLIKELY(made->count == made->room)) {
    made->room = (2 * made->room) + 8;
    made->list = regrown(g, made->list, made->count, made->room);
  }
  made->list->items[made->count] = item;
  made->count += wanted;
}
INLINE void append(Game *g, Growing *made, Value item) { append_if(g, made, item, true); }
INLINE void append_all(Game *g, Growing *made, const List *more) {
  if (UNLIKELY(more->count > made->room - made->count)) {
    made->room = (2 * made->room) + more->count;
    made->list = regrown(g, made->list, made->count, made->room);
  }
  for (int at = 0; at < more->count; at++) made->list->items[made->count + at] = more->items[at];
  made->count += more->count;
}
INLINE Value grown(Game *g, const Growing *made) {
  List *list = made->list;
  if (g->top == (char *)(list->items + made->room)) g->top = (char *)(list->items + made->count);
  list->count = made->count;
  return list_value(list);
}

// These take a lazy list too, and give up on anything else.
const List *spelt_out(State *s, Value lazy);
INLINE const List *listed(State *s, Value things) {
  return UNLIKELY(!is(things, TAG_LIST)) ? spelt_out(s, things) : as_list(things);
}
Value lazy_count(State *s, Value lazy);
INLINE Value count_of(State *s, Value things) {
  return UNLIKELY(!is(things, TAG_LIST)) ? lazy_count(s, things) : as_list(things)->count;
}
INLINE bool has_any(State *s, Value things) {
  return is(things, TAG_LAZY) ? as_lazy(things)->count : listed(s, things)->count;
}
Value lazy_element(State *s, Value lazy, Value position);
INLINE Value element(State *s, Value things, Value position) {
  if (UNLIKELY(!is(things, TAG_LIST))) return lazy_element(s, things, position);
  if (UNLIKELY((uint64_t)position >= (uint64_t)as_list(things)->count)) give_up(s->game);
  return as_list(things)->items[position];
}
bool among(State *s, Value thing, Value things);

// One that stays as it is while cards move. Any other value is given back.
INLINE Value frozen(Game *g, Value value) {
  if (!is(value, TAG_LIST) || !as_list(value)->is_zone) return value;
  return list_of(g, as_list(value)->count, as_list(value)->items);
}

// Python's `==`.
bool same_inside(Value a, Value b);
INLINE bool same(Value a, Value b) {
  return a == b || (a >= TAGGED(TAG_LIST, 0) && a < TAGGED(TAG_SEALED, 0) && same_inside(a, b));
}
int position_in(const List *list, Value thing);  // or -1

Value range(Game *g, Value low, Value high);  // both ends are in it
bool is_range(Value things);
const List *with_item(Game *g, const List *list, Value item);
const List *without_position(Game *g, const List *list, int position);
const List *as_tuple(Game *g, Value value);  // a list itself, or else a list of the one value
Value distinct(State *s, Value things);
Value backwards(State *s, Value things);
Value slice(Game *g, const List *list, Value from, Value to);  // cut to what there is

// Sorts by key from the lowest, and keeps the order of those that tie.
typedef struct Keyed {
  Value key, thing;
} Keyed;
void sort_keyed(Game *g, Keyed *things, int count);

// A small dict, as keys and values in turn. It keeps Python's order.
INLINE Value looked_up(const List *pairs, Value key, Value otherwise) {
  for (int at = 0; at < pairs->count; at += 2)
    if (pairs->items[at] == key) return pairs->items[at + 1];
  return otherwise;
}
const List *with_pair(Game *g, const List *pairs, Value key, Value value);
const List *without_key(Game *g, const List *pairs, Value key);

// Reads a list's items in turn.
typedef struct Row {
  Game *game;
  const List *list;
  int at;
} Row;
Row row_of(Game *g, Value list);
Value take(Row *row);
INLINE int take_int(Row *row) { return (int)take(row); }
INLINE uint64_t take_halves(Row *row) {
  Row halves = row_of(row->game, take(row));
  uint64_t high = (uint64_t)take(&halves);
  return (high << 32) | (uint64_t)take(&halves);
}
INLINE Row take_row(Row *row) { return row_of(row->game, take(row)); }
INLINE const List *take_list(Row *row) { return take_row(row).list; }
