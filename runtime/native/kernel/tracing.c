// Plays a random game and tells all of it, so that it can be compared with Python's.
#include "chance.h"
#include "log.h"
#include "machine.h"

// What has been told so far. Only changes are told, since Python is slow to read.
typedef struct {
  Value *zones, *cells;
} Told;

static Value changed_zones(State *s, Value *told) {
  Game *g = s->game;
  Growing changes = growing(g, 0);
  for (int at = 0; at < g->zone_count; at++) {
    Value zone = list_value(zone_at(s, at));
    if (same(told[at], zone)) continue;
    told[at] = frozen(g, zone);
    append(g, &changes, LIST(g, at, told[at]));
  }
  return grown(g, &changes);
}

static Value changed_cells(State *s, Value *told) {
  Game *g = s->game;
  Growing changes = growing(g, 0);
  for (int at = 0; at < g->cell_count; at++) {
    if (told[at] == s->cells[at]) continue;
    told[at] = s->cells[at];
    append(g, &changes, LIST(g, at, told[at]));
  }
  return grown(g, &changes);
}

static Value *untold(Game *g, int count) {
  List *values = new_list(g, count);
  for (int at = 0; at < count; at++) values->items[at] = NONE;
  return values->items;
}

static Value moment_of(State *s, Told told) {
  Game *g = s->game;
  Value asked = s->prompt ? s->prompt->number : NONE, count = action_count(s);
  Value choices = is(s->choices, TAG_LAZY) ? NONE : s->choices;
  return LIST(g, asked, s->actor, count, choices, s->steps, s->phase, s->secrets.count,
              s->event_count, changed_zones(s, told.zones), changed_cells(s, told.cells));
}

static Value log_of(Game *g, const Log *log) {
  Growing seen = growing(g, 0), used = growing(g, 0), takings = growing(g, 0);
  for (int at = 0; at < g->piece_count; at++) {
    append_if(g, &seen, CARD(at), log->seen[at]);
    append_if(g, &used, CARD(at), log->used[at]);
  }
  for (const Taking *each = log->takings; each; each = each->earlier)
    append(g, &takings, LIST(g, each->card, each->actor));
  return LIST(g, grown(g, &seen), grown(g, &used), grown(g, &takings));
}

// Given a seed, whether to log, and how many decisions at most. Play goes on in clones.
ENTRY(trace_game) {
  Row row = row_of(g, request);
  uint64_t seed = (uint64_t)take(&row);
  Log *log = take(&row) ? new_log(g) : NULL;
  Value most = take(&row), ending = NONE;
  State *s = start_game(g, seed, true, log);
  Told told = {untold(g, g->zone_count), untold(g, g->cell_count)};
  Growing moments = growing(g, 0);
  append(g, &moments, moment_of(s, told));
  while (!s->is_over && s->decisions < most) {
    if (s->decisions % 16 == 5) s = clone_state(s);
    s->log = log;
    uint64_t luck = new_luck(scramble(seed), (uint64_t)s->decisions);
    apply(s, action_at(s, below(&luck, action_count(s))));
    append(g, &moments, moment_of(s, told));
  }
  if (s->is_over) {
    Value scores[MOST_PLAYERS];
    find_scores(s, scores);
    ending = LIST(g, list_of(g, g->players, scores), verdict(s, scores).winners);
  }
  return LIST(g, grown(g, &moments), ending, log ? log_of(g, log) : NONE);
}
