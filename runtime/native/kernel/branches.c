// One game as it goes by itself, and its branches, as in `branches.py`.
#include "bots.h"
#include "machine.h"
#include "rules.h"
#include "watch.h"

typedef struct Watched {
  const List *bots, *known;  // the moves that are known already
  uint64_t seed;
  Value longest;
  Watch watch;
  Growing *moves;               // where the others are noted, or NULL
  int end_count;                // 0 if it did not end
  Value end[1 + MOST_PLAYERS];  // a bit for each winner, and the scores
} Watched;

static void put(State *s, Value piece, Value zone) {
  if (zone_of(s, CARD(piece)) != zone) move(s, CARD(piece), zone, false, BY_NAME);
}

static void step_in(State *s, int seat) {
  const Watch *watch = s->watch;
  for (int at = 0; at < watch->withheld->count; at++) put(s, watch->withheld->items[at], BOX);
  for (int at = 0; at < watch->given->count; at++) {
    Row gift = row_of(s->game, watch->given->items[at]);
    Value piece = take(&gift);
    put(s, piece, take(&gift) + seat);
  }
  if (!watch->money) return;
  Value *purse = cell(s, watch->purse, seat);
  *purse += watch->money;
  if (watch->least != NONE) *purse = greater(*purse, watch->least);
}

void note_arrivals(State *s, int count, const Value *cards, int zone) {
  Watch *watch = s->watch;
  const Zone *entered = &s->game->zones[zone];
  if (entered->owner == NOBODY || entered->board != NO_BOARD) return;
  bool is_cued = false;
  for (int at = 0; at < count; at++) {
    int piece = card_index(s, cards[at]);
    if (piece < 0 || watch->has_arrived[piece]) continue;
    watch->has_arrived[piece] = true;
    watch->arrivals[watch->arrival_count++] = (Arrival){piece, zone, watch->decisions};
    is_cued |= piece == watch->cue;
  }
  if (is_cued) step_in(s, entered->owner);
}

static Value next_move(State *s, const Watched *watched) {
  int at = watched->watch.decisions;
  if (at < watched->watch.cue_decisions) {
    if (at >= watched->known->count || watched->known->items[at] >= action_count(s))
      give_up(s->game);
    return action_at(s, watched->known->items[at]);
  }
  uint64_t luck = scramble(scramble(scramble(watched->seed)) + (uint64_t)at + 1);
  Value action = bot_move(s, watched->bots, &luck);
  if (watched->moves) append(s->game, watched->moves, position_of(s, action));
  return action;
}

static void play_watched(Game *g, void *context) {
  Watched *watched = context;
  Watch *watch = &watched->watch;
  watch->arrivals = NEW(g, Arrival, g->piece_count);
  watch->has_arrived = ZEROED(g, bool, g->piece_count);
  bool noting = false;
  for (int seat = 0; seat < g->players; seat++) noting |= watched->bots->items[seat] != RANDOM_BOT;
  State *s = lay_table(g, noting);
  s->watch = watch;
  begin_game(s, watched->seed);
  while (!s->is_over && watch->decisions != watched->longest) {
    Value action = next_move(s, watched);
    watch->decisions++;
    apply(s, action);
  }
  watched->end_count = s->is_over ? 1 + g->players : 0;
  if (!s->is_over) return;
  find_scores(s, watched->end + 1);
  watched->end[0] = verdict(s, watched->end + 1).winners;
}

static Watched watched_for(Game *g, Row *request) {
  Watched watched = {.bots = take_list(request), .known = g->empty, .longest = -1};
  watched.seed = take_halves(request);
  watched.watch = (Watch){.cue = -1, .given = g->empty, .withheld = g->empty};
  return watched;
}

// It is given each seat's bot, and a seed. It gives the game's end, its moves and its arrivals.
ENTRY(play_trunk) {
  Row row = row_of(g, request);
  Watched watched = watched_for(g, &row);
  Growing moves = growing(g, 256), arrivals = growing(g, g->piece_count);
  watched.moves = &moves;
  play_watched(g, &watched);
  for (int at = 0; at < watched.watch.arrival_count; at++) {
    Arrival each = watched.watch.arrivals[at];
    append(g, &arrivals, LIST(g, each.piece, each.zone, each.decisions));
  }
  return LIST(g, list_of(g, watched.end_count, watched.end), grown(g, &moves), grown(g, &arrivals));
}

// It is also given the trunk's moves, the most decisions of a branch, and each branch's cue and
// change. It gives each one's end, which is empty if it went on too long, or NONE if it gave up.
ENTRY(play_branches) {
  Row row = row_of(g, request);
  Watched watched = watched_for(g, &row);
  watched.known = take_list(&row);
  watched.longest = take(&row);
  const List *branches = take_list(&row);
  Growing ends = growing(g, branches->count);
  for (int at = 0; at < branches->count; at++) {
    if (g->stop) give_up(g);
    Row branch = row_of(g, branches->items[at]);
    Watch *watch = &watched.watch;
    *watch = (Watch){.cue = take_int(&branch)};
    watch->cue_decisions = take_int(&branch);
    watch->given = take_list(&branch);
    watch->withheld = take_list(&branch);
    watch->purse = take(&branch);
    watch->money = take(&branch);
    watch->least = take(&branch);
    char *start = mark(g), *end = g->end;
    bool is_played = attempt(g, play_watched, &watched);
    g->end = end;
    release(g, start);
    append(g, &ends, is_played ? list_of(g, watched.end_count, watched.end) : NONE);
  }
  return grown(g, &ends);
}
