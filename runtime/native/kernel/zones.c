#include "boards.h"
#include "chance.h"
#include "log.h"
#include "rules.h"
#include "watch.h"

enum { SHORT_PILE = 8 };

void turn_down(State *s, Value card) {
  s->shown_count -= s->shown[card_index(s, card)];
  s->shown[index_of(card)] = false;
}

static inline void carry(State *s, Value card, int origin, int zone) {
  List *from = zone_at(s, zone_number(s, origin)), *to = zone_at(s, zone);
  if (from->count > SHORT_PILE && from->items[0] == card) {
    memmove(from->items, from->items + 1, sizeof(Value) * (size_t)(from->count - 1));
  } else {
    // From the end, closing the gap on the way, so that one loop both finds and removes.
    Value held = card;
    int at = from->count;
    do {
      if (UNLIKELY(!at)) give_up(s->game);
      Value next = from->items[--at];
      from->items[at] = held;
      held = next;
    } while (held != card);
  }
  from->count--;
  to->items[to->count++] = card;
  s->where[index_of(card)] = (int16_t)zone;
}

static void wipe(State *s, Value card) {
  const Game *g = s->game;
  for (int at = 0; at < g->card_counters->count; at++) {
    Value counter = g->card_counters->items[at];
    if (g->counters[counter].is_record) continue;
    Value start = call(s, g->counters[counter].start, GIVEN(NOBODY));
    *cell(s, counter, index_of(card)) = start;
  }
  s->hosts = without_key(s->game, s->hosts, card);
  forget(s, card);
}

static void spend_followers(State *s, Value host) {
  const List *followers = as_list(bound_to(s, host));
  if (++s->game->depth > MOST_DEPTH) give_up(s->game);
  for (int at = 0; at < followers->count; at++) {
    Value follower = followers->items[at];
    if (looked_up(s->hosts, follower, NONE) == NONE) continue;
    tell_of(s, follower, host);
    move(s, follower, s->game->spent_zone, false, BY_LOT);
  }
  s->game->depth--;
}

static void follow_move(State *s, Value card, int origin, int zone) {
  Game *g = s->game;
  const Zone *left = &g->zones[origin], *entered = &g->zones[zone];
  if (left->active) withdraw(s, card);
  if (s->models->count && !can_be_a_copy(s, zone)) s->models = without_key(g, s->models, card);
  if (entered->active) enact(s, card, entered->owner);
  if (!left->in_play) return;
  if (!entered->in_play) wipe(s, card);
  bool changes_hands = left->owner != NOBODY && left->owner != entered->owner;
  if (s->hosts->count && (changes_hands || !entered->in_play)) spend_followers(s, card);
  if (g->supply != BOX && piece_of(s, card)->is_token && !entered->in_play && zone != g->supply)
    move(s, card, g->supply, false, BY_PLACE);
}

void move(State *s, Value card, Value zone, bool on_top, Value how) {
  Game *g = s->game;
  int to = zone_number(s, zone), origin = zone_of(s, card);
  if (card == NO_CARD || g->zones[to].is_void) return;
  if (g->has_followers) {
    enum BoardKind left = g->zones[zone_number(s, origin)].follower;
    enum BoardKind entered = g->zones[to].follower;
    if (left != NO_BOARD) BOARDS[left]->follow(s, card, origin, to, on_top);
    if (entered != NO_BOARD && entered != left)
      BOARDS[entered]->follow(s, card, origin, to, on_top);
  }
  if (s->noting && how != NONE && (how >= 0 || (g->sight[origin] & g->sight[to]) != EVERYONE))
    note(s, EVENT_MOVED, LIST(g, card), to, how);
  carry(s, card, origin, to);
  if (on_top) {
    List *list = zone_at(s, to);
    memmove(list->items + 1, list->items, sizeof(Value) * (size_t)(list->count - 1));
    list->items[0] = card;
  }
  if (s->log) notice_move(s, card);
  if (s->shown_count) turn_down(s, card);
  if (!g->plain_moves && origin != to) follow_move(s, card, origin, to);
  if (UNLIKELY(s->watch != NULL) && how != NONE) note_arrivals(s, 1, &card, to);
}

// Whether nothing follows the cards that enter a zone, as long as they don't leave play.
static bool is_quiet(const State *s, int zone) {
  const Zone *entered = &s->game->zones[zone];
  return !entered->active && entered->board == NO_BOARD && !(s->log && s->log->unseen) &&
         !s->shown_count;
}

static bool leaves_quietly(const Game *g, int origin) {
  return (g->plain_moves && !g->has_followers) || !g->zones[origin].in_play;
}

// The common case of `move_all`, in one go. It says whether that was possible.
static bool carry_top(State *s, int count, int origin, int zone, Value how) {
  Game *g = s->game;
  if (origin == zone || s->hosts->count || !is_quiet(s, zone) || !leaves_quietly(g, origin))
    return false;
  List *from = zone_at(s, origin), *to = zone_at(s, zone);
  if (s->noting) note(s, EVENT_MOVED, list_of(g, count, from->items), zone, how);
  for (int at = 0; at < count; at++) {
    to->items[to->count + at] = from->items[at];
    s->where[index_of(from->items[at])] = (int16_t)zone;
  }
  to->count += count;
  from->count -= count;
  if (from->count) memmove(from->items, from->items + count, sizeof(Value) * (size_t)from->count);
  if (UNLIKELY(s->watch != NULL)) note_arrivals(s, count, to->items + to->count - count, zone);
  return true;
}

void move_all(State *s, Value cards, Value zone, Value how) {
  Game *g = s->game;
  int to = zone_number(s, zone);
  if (g->zones[to].is_void) return;
  const List *list = listed(s, cards);
  if (list->is_zone && list->count &&
      carry_top(s, list->count, zone_of(s, list->items[0]), to, how))
    return;
  list = as_list(frozen(g, list_value(list)));
  note(s, EVENT_MOVED, list_value(list), to, how);
  bool quiet = is_quiet(s, to), were_bound = s->hosts->count;
  for (int at = 0; at < list->count; at++) {
    Value card = list->items[at];
    int origin = zone_of(s, card);
    if (quiet && leaves_quietly(g, origin) && card != NO_CARD)
      carry(s, card, origin, to);
    else
      move(s, card, to, false, NONE);
  }
  if (were_bound && s->noting) {
    Growing arrived = growing(g, list->count);
    for (int at = 0; at < list->count; at++)
      append_if(g, &arrived, list->items[at], zone_of(s, list->items[at]) == to);
    note(s, EVENT_MOVED, grown(g, &arrived), to, BY_PLACE);
  }
  if (UNLIKELY(s->watch != NULL)) note_arrivals(s, list->count, list->items, to);
}

void deal(State *s, Value count, Value origin, Value zone) {
  int from = zone_number(s, origin), to = zone_number(s, zone);
  const List *cards = zone_at(s, from);
  if (count == 1 && cards->count && !s->hosts->count) {
    move(s, cards->items[0], to, false, BY_PLACE);
  } else if (count > 0 && !s->game->zones[to].is_void) {
    int dealt = (int)lesser(count, cards->count);
    if (!carry_top(s, dealt, from, to, BY_PLACE))
      move_all(s, list_of(s->game, dealt, cards->items), to, BY_PLACE);
  }
}

void shuffle_zone(State *s, Value zone) {
  List *cards = zone_at(s, zone_number(s, zone));
  for (int at = 0; s->shown_count && at < cards->count; at++) turn_down(s, cards->items[at]);
  note(s, EVENT_SHUFFLED, zone, 0, 0);
  shuffle_values(&s->luck, cards->items, cards->count);
}

void reveal(State *s, Value card) {
  if (card == NO_CARD) return;
  if (!s->shown[card_index(s, card)]) {
    if (seers(s, card) == EVERYONE) tell_of(s, card, NONE);
    s->shown[index_of(card)] = true;
    s->shown_count++;
  }
  note(s, EVENT_REVEALED, card, 0, 0);
}

void bind_to(State *s, Value card, Value host) {
  bool is_there = is(host, TAG_CARD) ? zone_around(s, host)->in_play : host != NOBODY;
  if (!is_there || host == card || !zone_around(s, card)->in_play) return;
  s->hosts = with_pair(s->game, s->hosts, card, host);
  note(s, EVENT_MARKED, card, 0, 0);
  if (is(host, TAG_CARD)) note(s, EVENT_MARKED, host, 0, 0);
  renew_bound_rules(s, card);
  tell_of(s, card, host);
}

Value bound_to(State *s, Value host) {
  Growing found = growing(s->game, s->hosts->count);
  for (int at = 0; at < s->hosts->count; at += 2)
    append_if(s->game, &found, s->hosts->items[at], s->hosts->items[at + 1] == host);
  return grown(s->game, &found);
}
