// Sets of cards, with a bit for each card's index. `words` is how long each set is.
#pragma once

#include "../lists.h"

typedef uint64_t Word;

INLINE int words_of(const Game *g) { return (g->piece_count / 64) + 1; }
INLINE Word *no_bits(Game *g) { return ZEROED(g, Word, words_of(g)); }
INLINE bool has_bit(const Word *set, int at) { return (set[at >> 6] >> (at & 63)) & 1; }
INLINE void add_bit(Word *set, int at) { set[at >> 6] |= (Word)1 << (at & 63); }
INLINE void drop_bit(Word *set, int at) { set[at >> 6] &= ~((Word)1 << (at & 63)); }

#define EACH_WORD(words) for (int w = 0; w < (words); w++)

INLINE Word *copied_bits(Game *g, const Word *set) {
  Word *copy = NEW(g, Word, words_of(g));
  EACH_WORD(words_of(g)) copy[w] = set[w];
  return copy;
}
INLINE bool any_bits(const Word *set, int words) {
  Word any = set[0];
  for (int w = 1; w < words; w++) any |= set[w];
  return any;
}
INLINE bool same_bits(const Word *set, const Word *other, int words) {
  Word differing = set[0] ^ other[0];
  for (int w = 1; w < words; w++) differing |= set[w] ^ other[w];
  return !differing;
}
INLINE int count_bits(const Word *set, int words) {
  int count = 0;
  EACH_WORD(words) count += bits_in(set[w]);
  return count;
}

// Writes down the cards that are in both sets, from the lowest, and gives their number.
INLINE int common_members(const Word *set, const Word *other, int words, Value *found) {
  int count = 0;
  EACH_WORD(words) {
    for (Word rest = set[w] & other[w]; rest; rest &= rest - 1)
      found[count++] = (w * 64) + __builtin_ctzll(rest);
  }
  return count;
}

// A piece is whole by itself, or else with the other sides of its die.
INLINE int whole_start(const Game *g, int piece) {
  return g->pieces[piece].sides ? g->pieces[piece].first_side : piece;
}
INLINE int whole_end(const Game *g, int piece) {
  return whole_start(g, piece) + (int)greater(g->pieces[piece].sides, 1);
}

// The index of a card that must be a real one.
INLINE int piece_index(Game *g, Value card) {
  if (UNLIKELY(!is(card, TAG_CARD) || card == NO_CARD)) give_up(g);
  return index_of(card);
}
