// All that generated code includes, and the operations that are short enough to write in place.
#pragma once

#include "chance.h"
#include "log.h"
#include "machine.h"
#include "picking.h"
#include "rules.h"
#include "seating.h"
#include "secrets.h"
#include "sets.h"

enum { NO_RANK = -2 };

#define UNUSED __attribute__((unused))

INLINE Value checked(const State *s, Value number) {
  if (UNLIKELY(!is_number(number))) give_up(s->game);
  return number;
}
INLINE Value plus(const State *s, Value a, Value b) { return checked(s, a + b); }
INLINE Value minus(const State *s, Value a, Value b) { return checked(s, a - b); }
INLINE Value times(const State *s, Value a, Value b) {
  Value product = 0;
  if (UNLIKELY(__builtin_mul_overflow(a, b, &product))) give_up(s->game);
  return checked(s, product);
}
INLINE Value divided(const State *s, Value a, Value b) {
  if (UNLIKELY(!b)) fault(s->game);
  if (!((uint64_t)(a | b) >> 32)) return (uint32_t)a / (uint32_t)b;
  return checked(s, (a / b) - (a % b != 0 && (a < 0) != (b < 0)));
}
INLINE Value modulo(const State *s, Value a, Value b) {
  if (UNLIKELY(b <= 0)) give_up(s->game);
  if (a >= 0 && a <= b) return a == b ? 0 : a;  // as it is for seats, and dividing is slow
  return (a % b) + (a % b < 0 ? b : 0);
}
INLINE Value bounded(const State *s, Value number) {
  if (UNLIKELY(number > s->game->limits.number || number < -s->game->limits.number)) fault(s->game);
  return number;
}
INLINE bool between(Value low, Value number, Value high) { return low <= number && number <= high; }

// `ranks` is by the number of a text. The field of no card is 0, which is no text's number.
INLINE Value rank_of(const State *s, const int *ranks, size_t size, Value word) {
  if (UNLIKELY((uint32_t)word >= size || ranks[(uint32_t)word] == NO_RANK)) give_up(s->game);
  return ranks[(uint32_t)word];
}
#define RANK(ranks, word) rank_of(s, ranks, sizeof(ranks) / sizeof(int), word)

INLINE Value metered(State *s, Value things) {
  s->steps += (int)lesser(count_of(s, things) / 20, s->game->limits.steps);
  count_step(s);
  return things;
}
INLINE Value numbers_from(State *s, Value low, Value high) {
  if (high - low > s->game->limits.range) fault(s->game);
  return metered(s, range(s->game, low, high));
}
INLINE Value if_any(State *s, Value thing) {
  return thing == NO_CARD || thing == NOBODY ? EMPTY(s->game) : LIST(s->game, thing);
}
INLINE Value first_or(State *s, Value things, Value otherwise) {
  return count_of(s, things) ? element(s, things, 0) : otherwise;
}
INLINE Value last_or(State *s, Value things, Value otherwise) {
  return count_of(s, things) ? element(s, things, count_of(s, things) - 1) : otherwise;
}
INLINE Value last_few(State *s, Value things, Value count) {
  const List *list = listed(s, things);
  return slice(s->game, list, list->count - count, list->count);
}
INLINE Value word_at(State *s, Value words, Value place) {
  return between(1, place, count_of(s, words)) ? element(s, words, place - 1) : 0;
}
INLINE bool all_different(State *s, Value keys) {
  return count_of(s, distinct(s, keys)) == count_of(s, keys);
}
INLINE Value possible(State *s, int count, const Value *conditions) {
  Growing open = growing(s->game, count);
  for (int at = 0; at < count; at++) append_if(s->game, &open, at, conditions[at]);
  return grown(s->game, &open);
}
INLINE Value drawn(State *s, Value things) {
  return element(s, things, below(&s->luck, count_of(s, things)));
}

INLINE Value beside(const State *s, Value seat, Value step) {
  return seat == NOBODY ? NOBODY : modulo(s, seat + step, s->game->players);
}
INLINE const List *cards_in(const State *s, Value zone) { return zone_at(s, zone_number(s, zone)); }
INLINE Value group_count(const State *s, int group, Value zone) {
  const List *cards = cards_in(s, zone);
  Value count = 0;
  for (int at = 0; at < cards->count; at++)
    count += s->game->groups[group][index_of(cards->items[at])];
  return count;
}
INLINE Value attribute(const State *s, Value card, int name) {
  return s->game->attributes[name][card_index(s, card)];
}
// A copy keeps what its model's kind has no line for.
INLINE Value as_copied(const State *s, Value card, int name) {
  Value model = model_of(s, card);
  return attribute(s, s->game->printed[name][card_index(s, model)] ? model : card, name);
}
INLINE Value owner_or(const State *s, Value card, Value otherwise) {
  return zone_around(s, card)->owner == NOBODY ? otherwise : zone_around(s, card)->owner;
}
INLINE Value host_card(const State *s, Value card) {
  Value host = looked_up(s->hosts, card, NOBODY);
  return is(host, TAG_CARD) ? host : NO_CARD;
}
INLINE Value host_player(const State *s, Value card) {
  Value host = looked_up(s->hosts, card, NOBODY);
  return is(host, TAG_CARD) ? NOBODY : host;
}
INLINE void set_counter(State *s, Value counter, Value at, Value value) {
  *cell(s, counter, at) = value;
}
INLINE void set_starter(State *s, Value seat) {
  if (seat_number(s, seat) == NOBODY) give_up(s->game);
  s->starter = (int)seat;
}
INLINE void put_question(State *s, Value prompt, Value actor, Value choices) {
  s->prompt = &s->game->prompts[prompt];
  s->actor = seat_number(s, actor);
  s->choices = frozen(s->game, choices);
}

// A formula that gives a number or a truth leaves nothing behind.
INLINE Value work_out_code(State *s, Code *code, const Value *given) {
  char *scratch = mark(s->game);
  Value result = call_code(s, code, given);
  release(s->game, scratch);
  return result;
}

// For operands that are only worked out in case they fail.
INLINE Value ignored(int count, const Value *values) {
  (void)count;
  (void)values;
  return NONE;
}

// What a game's own C gives the kernel. The first `OWN` are left empty.
extern Code *const game_functions[];
extern const int game_function_count;
