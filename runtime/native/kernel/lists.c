#include "lists.h"

enum { MOST_SPELT_OUT = 1000000, MOST_COMPARED = 5000 };

List *regrown(Game *g, const List *list, int count, int room) {
  List *larger = new_list(g, room);
  memcpy(larger->items, list->items, sizeof(Value) * (size_t)count);
  return larger;
}

Value lazy_count(State *s, Value lazy) {
  if (!is(lazy, TAG_LAZY)) give_up(s->game);
  Lazy *things = as_lazy(lazy);
  if (things->count == YET_TO_COUNT) things->count = things->count_up(s, things);
  return things->count;
}

Value lazy_element(State *s, Value lazy, Value position) {
  if (position < 0 || position >= lazy_count(s, lazy)) give_up(s->game);
  return as_lazy(lazy)->at(s, as_lazy(lazy), position);
}

const List *spelt_out(State *s, Value lazy) {
  if (lazy_count(s, lazy) > MOST_SPELT_OUT) give_up(s->game);
  const Lazy *things = as_lazy(lazy);
  List *list = new_list(s->game, (int)things->count);
  for (int at = 0; at < list->count; at++) list->items[at] = things->at(s, things, at);
  return list;
}

typedef struct Range {
  Lazy lazy;
  Value low;
} Range;

static Value range_at(State *s, const Lazy *lazy, Value position) {
  (void)s;
  return ((const Range *)lazy)->low + position;
}

static bool range_has(State *s, const Lazy *lazy, Value thing) {
  (void)s;
  Value low = ((const Range *)lazy)->low;
  return low <= thing && thing < low + lazy->count;
}

Value range(Game *g, Value low, Value high) {
  if (!is_number(low) || !is_number(high)) give_up(g);
  Range *made = NEW(g, Range, 1);
  *made = (Range){{greater(high - low + 1, 0), NULL, range_at, range_has}, low};
  return lazy_value(&made->lazy);
}

bool is_range(Value things) { return is(things, TAG_LAZY) && as_lazy(things)->at == range_at; }

bool same_inside(Value a, Value b) {
  if (is_range(a) && is_range(b)) {
    const Range *one = (const Range *)as_lazy(a), *other = (const Range *)as_lazy(b);
    return one->lazy.count == other->lazy.count && (!one->lazy.count || one->low == other->low);
  }
  if (!is(a, TAG_LIST) || !is(b, TAG_LIST) || as_list(a)->count != as_list(b)->count) return false;
  for (int at = 0; at < as_list(a)->count; at++)
    if (!same(as_list(a)->items[at], as_list(b)->items[at])) return false;
  return true;
}

int position_in(const List *list, Value thing) {
  for (int at = 0; at < list->count; at++)
    if (same(thing, list->items[at])) return at;
  return -1;
}

bool among(State *s, Value thing, Value things) {
  if (is(things, TAG_LAZY)) return as_lazy(things)->has(s, as_lazy(things), thing);
  return position_in(listed(s, things), thing) >= 0;
}

const List *with_item(Game *g, const List *list, Value item) {
  List *longer = regrown(g, list, list->count, list->count + 1);
  longer->items[list->count] = item;
  return longer;
}

const List *without_position(Game *g, const List *list, int position) {
  List *shorter = regrown(g, list, position, list->count - 1);
  for (int at = position; at < shorter->count; at++) shorter->items[at] = list->items[at + 1];
  return shorter;
}

const List *as_tuple(Game *g, Value value) {
  return as_list(is(value, TAG_LIST) ? value : LIST(g, value));
}

Value distinct(State *s, Value things) {
  const List *list = listed(s, things);
  if (list->count > MOST_COMPARED) give_up(s->game);
  List *kept = new_list(s->game, list->count);
  kept->count = 0;
  uint64_t met = 0;  // by their lowest bits, which spares most searches
  for (int at = 0; at < list->count; at++) {
    Value thing = list->items[at];
    uint64_t bit = is(thing, TAG_LIST) ? 1 : (uint64_t)1 << (thing & 63);
    if (!(met & bit) || position_in(kept, thing) < 0) kept->items[kept->count++] = thing;
    met |= bit;
  }
  return list_value(kept);
}

Value backwards(State *s, Value things) {
  const List *list = listed(s, things);
  List *turned = new_list(s->game, list->count);
  for (int at = 0; at < list->count; at++) turned->items[at] = list->items[list->count - 1 - at];
  return list_value(turned);
}

Value slice(Game *g, const List *list, Value from, Value to) {
  from = lesser(greater(from, 0), list->count);
  to = lesser(greater(to, from), list->count);
  return list_of(g, (int)(to - from), list->items + from);
}

void sort_keyed(Game *g, Keyed *things, int count) {
  if (count > MOST_COMPARED) give_up(g);
  for (int next = 1; next < count; next++) {
    Keyed held = things[next];
    int at = next;
    for (; at > 0 && things[at - 1].key > held.key; at--) things[at] = things[at - 1];
    things[at] = held;
  }
}

const List *with_pair(Game *g, const List *pairs, Value key, Value value) {
  int at = 0;
  while (at < pairs->count && pairs->items[at] != key) at += 2;
  List *changed = regrown(g, pairs, pairs->count, pairs->count + (at == pairs->count ? 2 : 0));
  changed->items[at] = key;
  changed->items[at + 1] = value;
  return changed;
}

const List *without_key(Game *g, const List *pairs, Value key) {
  for (int at = 0; at < pairs->count; at += 2)
    if (pairs->items[at] == key) return without_position(g, without_position(g, pairs, at), at);
  return pairs;
}

Row row_of(Game *g, Value list) {
  if (!is(list, TAG_LIST)) give_up(g);
  return (Row){g, as_list(list), 0};
}

Value take(Row *row) {
  if (row->at == row->list->count) give_up(row->game);
  return row->list->items[row->at++];
}
