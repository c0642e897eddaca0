// Plays games and adds up what happened, as in `playing.py` and `tally.py`.
#include "tally.h"

#include "boards.h"
#include "bots.h"

__extension__ typedef __int128 Wide;
enum { COUNTS_DECISIONS, COUNTS_SCORE, COUNTS_RESULT, COUNTS_ENDING };

typedef struct Sums {
  Wide total, squares;
  Value games, lowest, highest;
} Sums;

// Over the games in which the first edition has the measure too.
typedef struct PairedSums {
  Wide firsts, seconds, products;
  Value games;
} PairedSums;

typedef struct Bin {
  Value what, value, count;  // it is free while its count is 0
} Bin;

typedef struct Tally {
  int measure_count, bin_count, bins_used;
  Sums *sums;
  PairedSums *pairs;
  Value *holdings, *holdings_in_turn;
  Bin *bins;
} Tally;

typedef struct Playing {
  const List *bots;
  uint64_t seed;
  Outcome outcome;
} Playing;

static const Taking *with_placed(State *s, Value action, const Taking *placed) {
  for (int kind = 0; kind < BOARD_KINDS; kind++) {
    if (!s->game->boards[kind] || !BOARDS[kind]->taken_with) continue;
    Value card = BOARDS[kind]->taken_with(s, action);
    if (card == NO_CARD) continue;
    Taking *taking = NEW(s->game, Taking, 1);
    *taking = (Taking){placed, card, s->actor, NONE};
    placed = taking;
  }
  return placed;
}

static void play_one_game(Game *g, void *context) {
  Playing *playing = context;
  bool noting = g->needs_log;
  for (int seat = 0; seat < g->players; seat++) noting |= playing->bots->items[seat] != RANDOM_BOT;
  State *s = start_game(g, playing->seed, noting, g->needs_log ? new_log(g) : NULL);
  int starter = s->starter;
  uint64_t stream = scramble(scramble(playing->seed));  // as `chance_for` has it
  const Taking *placed = NULL;
  while (!s->is_over) {
    uint64_t luck = scramble(++stream);
    Value action = playing->bots->items[s->actor] == RANDOM_BOT
                       ? action_at(s, below(&luck, action_count(s)))
                       : bot_move(s, playing->bots, &luck);
    if (s->prompt->holds == HOLDS_BOARD) placed = with_placed(s, action, placed);
    apply(s, action);
  }
  measure_game(s, starter, placed, &playing->outcome);
}

static void *zeroed_for_wide(Game *g, size_t bytes) {
  char *start = ZEROED(g, char, bytes + _Alignof(Wide));
  return start + (-(uintptr_t)start % _Alignof(Wide));
}

static Bin *bin_for(const Tally *tally, Value what, Value value) {
  for (uint64_t at = scramble((4 * (uint64_t)value) + (uint64_t)what);; at++) {
    Bin *bin = &tally->bins[at & (uint64_t)(tally->bin_count - 1)];
    if (!bin->count || (bin->what == what && bin->value == value)) return bin;
  }
}

// So that the next game's counts fit.
static void make_room_for_bins(Game *g, Tally *tally) {
  if (2 * (tally->bins_used + MOST_PLAYERS + 3) < tally->bin_count) return;
  const Bin *old = tally->bins;
  int count = tally->bin_count;
  tally->bin_count = count ? 2 * count : 256;
  tally->bins = ZEROED(g, Bin, tally->bin_count);
  for (int at = 0; at < count; at++)
    if (old[at].count) *bin_for(tally, old[at].what, old[at].value) = old[at];
}

static void count_in_bin(Tally *tally, Value what, Value value) {
  Bin *bin = bin_for(tally, what, value);
  tally->bins_used += !bin->count;
  *bin = (Bin){what, value, bin->count + 1};
}

static void add_outcome(const Game *g, Tally *tally, const Outcome *outcome) {
  const Value *measures = outcome->measures;
  for (int at = 0; at < tally->measure_count; at++) {
    if (measures[at] == UNMEASURED) continue;
    Sums *sums = &tally->sums[at];
    sums->lowest = sums->games ? lesser(sums->lowest, measures[at]) : measures[at];
    sums->highest = sums->games ? greater(sums->highest, measures[at]) : measures[at];
    sums->games++;
    sums->total += measures[at];
    sums->squares += (Wide)measures[at] * measures[at];
  }
  for (int at = 0; at < outcome->holding_count; at++) {
    int holding = outcome->holdings[at], seat = holding % g->players;
    tally->holdings[holding]++;
    tally->holdings_in_turn[holding - seat +
                            ((seat - outcome->starter + g->players) % g->players)]++;
  }
  count_in_bin(tally, COUNTS_DECISIONS, measures[DECISIONS_MADE] / ONE_WHOLE);
  for (int seat = 0; seat < g->players; seat++)
    count_in_bin(tally, COUNTS_SCORE, measures[seat_measures(seat) + SEAT_SCORE] / ONE_WHOLE);
  count_in_bin(tally, COUNTS_RESULT, outcome->result);
  if (g->result.ending != NONE) count_in_bin(tally, COUNTS_ENDING, outcome->ending);
}

static void pair_outcome(Tally *tally, const Value *own, const Value *first, const List *matches) {
  for (int at = 0; at < tally->measure_count; at++) {
    Value match = matches->items[at];
    if (own[at] == UNMEASURED || match == NONE || first[match] == UNMEASURED) continue;
    PairedSums *sums = &tally->pairs[at];
    sums->games++;
    sums->firsts += first[match];
    sums->seconds += own[at];
    sums->products += (Wide)first[match] * own[at];
  }
}

// In three parts of 48 bits, the highest first.
static void append_wide(Game *g, Growing *made, Wide number) {
  const Value low = ((Value)1 << 48) - 1;
  append(g, made, (Value)(number >> 96));
  append(g, made, (Value)(number >> 48) & low);
  append(g, made, (Value)number & low);
}

static Value tally_as_lists(Game *g, const Tally *tally) {
  Growing sums = growing(g, 0), pairs = growing(g, 0), bins = growing(g, 0);
  Growing extremes = growing(g, 0);
  for (int at = 0; at < tally->measure_count; at++) {
    if (!tally->sums[at].games) continue;
    append(g, &sums, at);
    append(g, &sums, tally->sums[at].games);
    append_wide(g, &sums, tally->sums[at].total);
    append_wide(g, &sums, tally->sums[at].squares);
    append(g, &extremes, LIST(g, at, tally->sums[at].lowest, tally->sums[at].highest));
    if (!tally->pairs[at].games) continue;
    append(g, &pairs, at);
    append(g, &pairs, tally->pairs[at].games);
    append_wide(g, &pairs, tally->pairs[at].firsts);
    append_wide(g, &pairs, tally->pairs[at].seconds);
    append_wide(g, &pairs, tally->pairs[at].products);
  }
  for (const Bin *bin = tally->bins; bin < tally->bins + tally->bin_count; bin++)
    if (bin->count) append(g, &bins, LIST(g, bin->what, bin->value, bin->count));
  Value holdings = list_of(g, g->piece_count * g->players, tally->holdings);
  Value in_turn = list_of(g, g->piece_count * g->players, tally->holdings_in_turn);
  return LIST(g, grown(g, &sums), grown(g, &pairs), grown(g, &extremes), grown(g, &bins), holdings,
              in_turn);
}

// It is given each seat's bot, the start of the plan's seeds, and how many games to play. Where
// editions are paired, it is also given the address and the width of a row of measures for each
// game. The first edition writes them. Each other has, for each of its measures, that in a row.
// It gives the games that it left to Python, and the sums of the rest.
ENTRY(play_games) {
  Row row = row_of(g, request);
  Playing playing = {.bots = take_list(&row)};
  uint64_t first_seed = take_halves(&row);
  Value games = take(&row);
  Value *rows = (Value *)(uintptr_t)take_halves(&row);
  Value width = take(&row);
  const List *matches = take_list(&row);
  Tally tally = {.measure_count = card_measures(g, g->piece_count)};
  tally.sums = zeroed_for_wide(g, sizeof(Sums) * (size_t)tally.measure_count);
  tally.pairs = zeroed_for_wide(g, sizeof(PairedSums) * (size_t)tally.measure_count);
  tally.holdings = ZEROED(g, Value, g->piece_count * g->players);
  tally.holdings_in_turn = ZEROED(g, Value, g->piece_count * g->players);
  Growing left = growing(g, 0);
  for (Value number = 0; number < games; number++) {
    if (g->stop) give_up(g);
    make_room_for_bins(g, &tally);
    char *start = mark(g), *end = g->end;
    playing.seed = scramble(first_seed + (uint64_t)number) >> 16;
    bool is_played = attempt(g, play_one_game, &playing);
    g->end = end;
    if (!is_played) {
      append(g, &left, number);
      continue;
    }
    add_outcome(g, &tally, &playing.outcome);
    if (matches->count)
      pair_outcome(&tally, playing.outcome.measures, rows + (number * width), matches);
    else if (rows)
      memcpy(rows + (number * width), playing.outcome.measures, sizeof(Value) * (size_t)width);
    release(g, start);
  }
  return LIST(g, grown(g, &left), tally_as_lists(g, &tally));
}
