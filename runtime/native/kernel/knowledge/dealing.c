// Deals the cards whose places a seat doesn't know, as in `dealing.py`.
#include "guess.h"

enum { UNSERVED = -1 };

static const Word *first_sides(Game *g, const Word *cards, Value *scratch) {
  if (!g->has_dice) return cards;
  Word *firsts = no_bits(g);
  for (int at = common_members(cards, cards, words_of(g), scratch) - 1; at >= 0; at--)
    add_bit(firsts, whole_start(g, (int)scratch[at]));
  return firsts;
}

// Neighbours that may be the same cards share one set. It gives how many such `runs` there are.
static int find_unsure_pieces(Knowledge *k, Alike *runs) {
  State *s = k->truth;
  Game *g = s->game;
  const Recall *r = k->recall;
  Deal *deal = &k->deal;
  int words = r->words, count = 0, run_count = 0, *pieces = deal->pieces.at;
  for (int zone = 0; zone < g->zone_count; zone++) {
    const List *cards = zone_at(s, zone);
    const Word *last = NULL, *firsts = NULL;
    Word *faces = NULL;
    for (int at = 0, end = cards->count; at < end; at++) {
      int piece = index_of(cards->items[at]);
      const Word *maybe = r->maybe + ((ptrdiff_t)piece * words);
      if (!last || !same_bits(maybe, last, words)) {
        if (!any_bits(maybe, words)) continue;
        faces = NEW(g, Word, words);
        EACH_WORD(words) faces[w] = maybe[w] & r->unsure[w] & fitting_in(s, zone)[w];
        firsts = first_sides(g, faces, deal->scratch);
        runs[run_count++] = (Alike){firsts, count, 0};
        last = maybe;
      }
      pieces[count++] = piece;
      deal->faces[piece] = faces;
      deal->firsts[piece] = firsts;
    }
  }
  deal->pieces.count = count;
  for (int at = 0; at < run_count; at++)
    runs[at].count = (at + 1 < run_count ? runs[at + 1].first : count) - runs[at].first;
  return run_count;
}

static void group_alike(Game *g, Deal *deal, const Alike *runs, int run_count) {
  int words = words_of(g), count = 0, *group_of = NEW(g, int, run_count);
  Alike *found = NEW(g, Alike, run_count);
  for (int at = 0; at < run_count; at++) {
    int group = 0;
    while (group < count && !same_bits(found[group].faces, runs[at].faces, words)) group++;
    if (group == count) found[count++] = (Alike){runs[at].faces, 0, 0};
    group_of[at] = group;
    found[group].count += runs[at].count;
  }
  Keyed *order = NEW(g, Keyed, count);
  for (int group = 0; group < count; group++)
    order[group] = (Keyed){count_bits(found[group].faces, words), group};
  sort_keyed(g, order, count);
  deal->groups = NEW(g, Alike, count);
  deal->group_count = count;
  for (int at = 0, first = 0; at < count; at++) {
    found[order[at].thing].first = first;
    deal->groups[at] = found[order[at].thing];
    first += deal->groups[at].count;
  }
  deal->in_turn = NEW(g, int, deal->pieces.count);
  for (int at = 0; at < run_count; at++) {
    int *next = &found[group_of[at]].first;
    memcpy(deal->in_turn + *next, deal->pieces.at + runs[at].first,
           sizeof(int) * (size_t)runs[at].count);
    *next += runs[at].count;
  }
}

void plan_deal(Knowledge *k) {
  Game *g = k->truth->game;
  Deal *deal = &k->deal;
  deal->pieces = room_for_pieces(g, g->piece_count);
  deal->faces = ZEROED(g, const Word *, g->piece_count);
  deal->firsts = NEW(g, const Word *, g->piece_count);
  deal->scratch = NEW(g, Value, g->piece_count);
  deal->cards = NEW(g, int, g->piece_count);
  for (int piece = 0, end = g->piece_count; piece < end; piece++) deal->cards[piece] = piece;
  deal->all = first_sides(g, k->recall->unsure, deal->scratch);
  Alike *runs = NEW(g, Alike, g->piece_count);
  group_alike(g, deal, runs, find_unsure_pieces(k, runs));
}

static bool swap_dealt(Deal *deal, const Word *const *faces, int piece, int other) {
  int card = deal->cards[piece];
  if (!has_bit(faces[piece], deal->cards[other]) || !has_bit(faces[other], card)) return false;
  deal->cards[piece] = deal->cards[other];
  deal->cards[other] = card;
  return true;
}

static void roll_dealt(Knowledge *k, int piece) {
  Game *g = k->twin->game;
  Deal *deal = &k->deal;
  int card = deal->cards[piece], count = 0;
  for (int side = whole_start(g, card); side < whole_end(g, card); side++)
    if (has_bit(deal->faces[piece], side)) deal->scratch[count++] = side;
  if (!count) give_up(g);
  deal->cards[piece] = (int)deal->scratch[below(&k->twin->luck, count)];
}

bool change_deal(Knowledge *k, int piece, int other) {
  if (k->twin->game->pieces[k->deal.cards[piece]].sides && below(&k->twin->luck, 2)) {
    roll_dealt(k, piece);
    return true;
  }
  return swap_dealt(&k->deal, k->deal.faces, piece, other);
}

// Passes cards along a chain of pieces that ends at a free card, which it gives.
static int make_room_in_deal(Knowledge *k, int start, const Word *spare) {
  Game *g = k->twin->game;
  Deal *deal = &k->deal;
  int words = words_of(g), *holders = NEW(g, int, g->piece_count);
  int *wanted_by = NEW(g, int, g->piece_count);
  for (int card = 0; card < g->piece_count; card++) holders[card] = UNSERVED;
  for (int at = 0; at < deal->pieces.count; at++) {
    int piece = deal->pieces.at[at];
    if (deal->cards[piece] != UNSERVED) holders[deal->cards[piece]] = piece;
  }
  Word *unmet = copied_bits(g, deal->all);
  Pieces queue = room_for_pieces(g, g->piece_count + 1);
  queue.at[queue.count++] = start;
  for (int next = 0; next < queue.count && queue.at[next] != UNSERVED; next++) {
    int piece = queue.at[next];
    int count = common_members(deal->firsts[piece], spare, words, deal->scratch);
    if (count) {
      int taken = (int)deal->scratch[below(&k->twin->luck, count)], card = taken;
      for (; piece != start; piece = wanted_by[card]) {
        int held = deal->cards[piece];
        deal->cards[piece] = card;
        card = held;
      }
      deal->cards[start] = card;
      return taken;
    }
    count = common_members(deal->firsts[piece], unmet, words, deal->scratch);
    for (int at = 0; at < count; at++) {
      wanted_by[deal->scratch[at]] = piece;
      queue.at[queue.count++] = holders[deal->scratch[at]];
    }
    EACH_WORD(words) unmet[w] &= ~deal->firsts[piece][w];
  }
  give_up(g);
}

void deal_unknown(Knowledge *k) {
  Game *g = k->twin->game;
  Deal *deal = &k->deal;
  uint64_t *luck = &k->twin->luck;
  char *start = mark(g);
  Word *spare = copied_bits(g, deal->all);
  Pieces unserved = room_for_pieces(g, deal->pieces.count);
  for (const Alike *group = deal->groups; group < deal->groups + deal->group_count; group++) {
    int count = common_members(group->faces, spare, words_of(g), deal->scratch);
    shuffle_values(luck, deal->scratch, count);
    const int *pieces = deal->in_turn + group->first;
    int served = (int)lesser(count, group->count);
    for (int at = 0; at < served; at++) deal->cards[pieces[at]] = (int)deal->scratch[at];
    EACH_WORD(words_of(g)) spare[w] &= ~group->faces[w];
    for (int at = served; at < count; at++) add_bit(spare, (int)deal->scratch[at]);
    for (int at = served; at < group->count; at++) {
      deal->cards[pieces[at]] = UNSERVED;
      unserved.at[unserved.count++] = pieces[at];
    }
  }
  for (int at = 0; at < unserved.count; at++) {
    char *scratch = mark(g);
    drop_bit(spare, make_room_in_deal(k, unserved.at[at], spare));
    release(g, scratch);
  }
  // Those that were served last would otherwise always get the leftovers.
  for (int left = unserved.count ? 4 * deal->pieces.count : 0; left > 0; left--) {
    int piece = deal->pieces.at[below(luck, deal->pieces.count)];
    swap_dealt(deal, deal->firsts, piece, deal->pieces.at[below(luck, deal->pieces.count)]);
  }
  for (int at = 0; g->has_dice && at < deal->pieces.count; at++) roll_dealt(k, deal->pieces.at[at]);
  release(g, start);
}
