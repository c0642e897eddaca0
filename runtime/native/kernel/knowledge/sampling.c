// A whole state that agrees with what a seat knows, as in `sampling.py`.
#include "../machine.h"
#include "../rules.h"
#include "guess.h"

static void find_fitting(State *s) {
  Game *g = s->game;
  int words = words_of(g);
  Word *sets = KEPT(g, Word, (size_t)words * (size_t)(g->zone_count + 1));
  s->memory->fitting = sets + words;
  for (int zone = UNDERSIDE; zone < g->zone_count; zone++, sets += words) {
    const List *cards = g->zones[zone].fitting;
    for (int at = 0; at < cards->count; at++) add_bit(sets, index_of(cards->items[at]));
  }
}

Knowledge *knowledge_of(State *s, int seat) {
  Recall *recall = recall_of(s, seat);
  if (!s->memory->fitting) find_fitting(s);
  Knowledge *k = NEW(s->game, Knowledge, 1);
  *k = (Knowledge){.truth = s, .recall = recall, .seat = seat};
  plan_deal(k);
  find_facts(k);
  return k;
}

// Whether one piece's bindings and counters come before another's.
static bool has_lower_marks(const State *s, int piece, int other) {
  const List *bound = s->hosts, *counters = s->game->card_counters;
  for (int at = 0; at < bound->count; at++) {
    bool is_first = bound->items[at] == CARD(piece);
    if (!is_first && bound->items[at] != CARD(other)) continue;
    // The one that is named first comes first, unless the other is never named.
    return is_first == (position_in(bound, CARD(is_first ? other : piece)) >= 0);
  }
  for (int at = 0; at < counters->count; at++) {
    Value ours = *cell(s, counters->items[at], piece),
          theirs = *cell(s, counters->items[at], other);
    if (!s->game->counters[counters->items[at]].by_place || ours == theirs) continue;
    if (is_number(ours) && is_number(theirs)) return ours < theirs;
    return piece_index(s->game, ours) < piece_index(s->game, theirs);
  }
  return false;
}

static bool has_marks_to_move(const Knowledge *k) {
  const State *s = k->twin;
  for (int at = 0; at < s->game->card_counters->count; at++)
    if (s->game->counters[s->game->card_counters->items[at]].by_place) return true;
  for (int at = 0; at < s->hosts->count; at++)
    if (is(s->hosts->items[at], TAG_CARD) && k->deal.faces[index_of(s->hosts->items[at])])
      return true;
  return false;
}

// For each piece, the card that gets its marks. Where they were mixed, only the marks are known.
static const int *heirs_of_marks(Knowledge *k) {
  State *s = k->twin;
  Game *g = s->game;
  const Deal *deal = &k->deal;
  int *heirs = NEW(g, int, g->piece_count);
  memcpy(heirs, deal->cards, sizeof(int) * (size_t)g->piece_count);
  Pieces adrift = room_for_pieces(g, deal->pieces.count);
  for (int at = 0; at < deal->pieces.count; at++) {
    int piece = deal->pieces.at[at], place = adrift.count;
    if (!has_bit(k->recall->adrift, piece)) continue;
    deal->scratch[adrift.count++] = heirs[piece];
    for (; place && has_lower_marks(s, piece, adrift.at[place - 1]); place--)
      adrift.at[place] = adrift.at[place - 1];
    adrift.at[place] = piece;
  }
  shuffle_values(&s->luck, deal->scratch, adrift.count);
  for (int at = 0; at < adrift.count; at++) heirs[adrift.at[at]] = (int)deal->scratch[at];
  return heirs;
}

// Counters and bindings that were put on face-down pieces stay in their places.
static void move_marks(Knowledge *k) {
  if (!has_marks_to_move(k)) return;
  State *s = k->twin;
  Game *g = s->game;
  const int *heirs = heirs_of_marks(k);
  Pieces pieces = k->deal.pieces;
  for (int each = 0; each < g->card_counters->count; each++) {
    Value counter = g->card_counters->items[each];
    for (int at = 0; g->counters[counter].by_place && at < pieces.count; at++)
      *cell(s, counter, heirs[pieces.at[at]]) = *cell(k->truth, counter, pieces.at[at]);
  }
  List *hosts = new_list(g, s->hosts->count);
  for (int at = 0; at < hosts->count; at++) {
    Value each = s->hosts->items[at];
    hosts->items[at] = is(each, TAG_CARD) ? CARD(heirs[index_of(each)]) : each;
  }
  s->hosts = hosts;
}

static void lay_out_deal(Knowledge *k) {
  State *s = k->twin;
  const Deal *deal = &k->deal;
  for (int at = 0; s->game->has_dice && at < deal->pieces.count; at++)
    s->where[deal->pieces.at[at]] = UNDERSIDE;
  for (int at = 0; at < deal->pieces.count;) {
    int16_t zone = k->truth->where[deal->pieces.at[at]];
    List *cards = zone_at(s, zone);
    for (int each = 0, end = cards->count; each < end; each++) {
      int piece = index_of(cards->items[each]), card = deal->cards[piece];
      cards->items[each] = CARD(card);
      s->where[card] = zone;
      at += deal->faces[piece] != NULL;
    }
  }
}

static bool is_out_of_sight(State *s, const Lasting *entry, const void *bit) {
  return entry->until == FOR_GOOD &&
         (entry->card == NO_CARD || !(s->game->sight[zone_of(s, entry->card)] & *(const int *)bit));
}

// In the order that the cards lie, since the order in which they came may be a secret.
static void enact_unseen_rules(State *s, int bit) {
  const Game *g = s->game;
  bool is_first = true;
  for (int zone = 0; g->topic_count && zone < g->zone_count; zone++) {
    const List *cards = zone_at(s, zone);
    if (!g->zones[zone].active || (g->sight[zone] & bit) || !cards->count) continue;
    for (int topic = 0; is_first && topic < g->topic_count; topic++)
      drop_rules(s, topic, is_out_of_sight, &bit);
    is_first = false;
    for (int at = 0; at < cards->count; at++) enact(s, cards->items[at], g->zones[zone].owner);
  }
}

// The owners whose counter a seat cannot see, as a set of seats.
static int unseen_owners(State *s, const Counter *counter, int seat) {
  int found = 0, end = counter->subject == OF_PLAYER ? s->game->players : 0;
  for (int owner = end ? 0 : NOBODY; counter->seen_by != NONE && owner < end; owner++)
    if (!(audience(s, counter->seen_by, owner) & seat_bit(seat))) found |= seat_bit(owner);
  return counter->tracked ? 0 : found;
}

// For the unseen counters whose changes nobody keeps count of.
static void guess_counters(State *s, int seat) {
  Game *g = s->game;
  int *unseen = NEW(g, int, g->counter_count);
  for (int at = 0; at < g->counter_count; at++)
    unseen[at] = unseen_owners(s, &g->counters[at], seat);
  for (int at = 0; at < g->counter_count; at++) {
    const Counter *counter = &g->counters[at];
    if (unseen[at] & seat_bit(NOBODY)) {
      Value start = call(s, counter->start, GIVEN(NOBODY));
      for (int each = counter->size; each > 0; each--) *cell(s, at, each - 1) = start;
    }
    // One's own amount is the best guess at another's.
    bool copies = counter->holds == HOLDS_NUMBER && !(unseen[at] & seat_bit(seat));
    for (int owner = 0; unseen[at] && owner < g->players; owner++)
      if (unseen[at] & seat_bit(owner))
        *cell(s, at, owner) = copies ? *cell(s, at, seat) : call(s, counter->start, GIVEN(owner));
  }
}

State *sample(Knowledge *k, uint64_t seed) {
  State *s = k->twin = clone_state(k->truth);
  s->noting = false;
  s->memory = NULL;
  s->decisions = s->steps = 0;
  s->luck = scramble(seed);
  deal_unknown(k);
  agree_with_facts(k);
  move_marks(k);
  lay_out_deal(k);
  enact_unseen_rules(s, seat_bit(k->seat));
  guess_counters(s, k->seat);
  settle_secrets(k);
  return s;
}
