#include "machine.h"

#include "boards.h"
#include "chance.h"
#include "rules.h"

enum { CACHE_LINE = 64 };

static size_t whole_words(size_t bytes) { return (bytes + 7) & ~(size_t)7; }

// The parts up to the stack are copied whole. It gives how long they are.
static size_t lay_out_block(Game *g, State *s, char *block) {
  size_t pieces = (size_t)g->piece_count + 1;
  char *at = block;
  s->cells = (Value *)(void *)at;
  at += sizeof(Value) * (size_t)g->cell_count;
  s->rules = (const InForce **)(void *)at;
  at += whole_words(sizeof(InForce *) * (size_t)g->topic_count);
  s->where = (int16_t *)(void *)at + 1;
  at += whole_words(sizeof(int16_t) * pieces);
  s->shown = (bool *)at + 1;
  at += whole_words(pieces);
  s->stack = (Value *)(void *)at;
  s->zones = at + (sizeof(Value) * MOST_FRAMES);
  return (size_t)(at - block);
}

static State *new_state(Game *g) {
  size_t bytes = sizeof(State) + (3 * (size_t)g->piece_count) + 32;
  bytes += sizeof(Value) * (size_t)(g->cell_count + g->topic_count + MOST_FRAMES);
  // Copying is quickest between blocks that lie alike in the processor's cache lines.
  char *block = allocate(g, bytes + ((size_t)g->zone_count * (size_t)g->zone_bytes) + CACHE_LINE);
  return (State *)(void *)(block + (-(uintptr_t)block % CACHE_LINE));
}

State *clone_state(const State *s) {
  Game *g = s->game;
  State *twin = new_state(g);
  *twin = *s;
  size_t bytes = lay_out_block(g, twin, (char *)(twin + 1));
  memcpy(twin->cells, s->cells, bytes + (sizeof(Value) * (size_t)s->height));
  const char *from = s->zones;
  char *to = twin->zones;
  for (int left = g->zone_count, step = g->zone_bytes; left; left--, from += step, to += step) {
    size_t used =
        sizeof(List) + (sizeof(Value) * (size_t)((const List *)(const void *)from)->count);
    if (used <= LEAST_ZONE_BYTES)
      memcpy(to, from, LEAST_ZONE_BYTES);  // which needs no call
    else
      memcpy(to, from, used);
  }
  twin->secrets.room = 0;
  twin->log = NULL;
  twin->watch = NULL;
  for (int kind = 0; kind < BOARD_KINDS; kind++)
    if (s->boards[kind]) twin->boards[kind] = BOARDS[kind]->clone(g, s->boards[kind]);
  return twin;
}

State *bare_table(Game *g, const List *cells) {
  static const InForce no_rules = {0};
  State *s = new_state(g);
  *s = (State){.game = g, .actor = NOBODY, .choices = EMPTY(g), .phase = g->empty_text};
  s->hosts = s->models = s->sealed = s->seating.skips = s->seating.extras = g->empty;
  s->seating.declared = NONE;
  for (int seat = 0; seat < g->players; seat++) s->seating.teams[seat] = (int8_t)seat;
  memset(s + 1, 0, lay_out_block(g, s, (char *)(s + 1)));
  memcpy(s->cells, cells->items, sizeof(Value) * (size_t)g->cell_count);
  for (int topic = 0; topic < g->topic_count; topic++) s->rules[topic] = &no_rules;
  for (int zone = 0; zone < g->zone_count; zone++) {
    zone_at(s, zone)->count = 0;
    zone_at(s, zone)->is_zone = true;
  }
  List *box = zone_at(s, BOX);
  for (int at = 0; at < g->piece_count; at++) {
    if (g->pieces[at].sides && g->pieces[at].first_side != at)
      s->where[at] = UNDERSIDE;
    else
      box->items[box->count++] = CARD(at);
  }
  for (int kind = 0; kind < BOARD_KINDS; kind++)
    if (g->boards[kind]) s->boards[kind] = BOARDS[kind]->empty(g);
  return s;
}

// They lie at the far end, the outermost first, and go under all that their callee has pushed.
static void take_in_callers(State *s, int depth) {
  Value callers[MOST_FRAMES];
  int count = s->caller_count;
  for (int at = 0; at < count; at++) callers[at] = s->stack[MOST_FRAMES - count + at];
  depth = (int)lesser(depth, s->height);
  for (int at = s->height - 1; at >= depth; at--) s->stack[at + count] = s->stack[at];
  for (int at = 0; at < count; at++) s->stack[depth + at] = callers[at];
  s->height += count;
  s->caller_count = 0;
}

static void run_frames(State *s, Value answer) {
  Game *g = s->game;
  if (UNLIKELY(atomic_load_explicit(&g->stop, memory_order_relaxed))) give_up(g);
  s->prompt = NULL;
  s->steps = 0;
  s->answer = answer;
  while (s->height) {
    const Value *frame = as_list(s->stack[--s->height])->items;
    int depth = s->height;
    g->functions[index_of(frame[FRAME_FUNCTION])](s, frame + FRAME_STEP);
    if (s->caller_count) take_in_callers(s, depth);
    if (s->prompt) return;
  }
  s->actor = NOBODY;
  s->choices = EMPTY(g);
  s->is_over = true;
}

State *lay_table(Game *g, bool noting) {
  State *s = clone_state(g->table);
  s->noting = noting;
  if (g->supply != BOX) {
    Growing tokens = growing(g, g->piece_count);
    for (int at = 0; at < g->piece_count; at++)
      append_if(g, &tokens, CARD(at), g->pieces[at].is_token);
    move_all(s, grown(g, &tokens), g->supply, BY_NAME);
  }
  return s;
}

void begin_game(State *s, uint64_t seed) {
  s->luck = scramble(seed);
  push(s, LIST(s->game, s->game->main, 0, NOBODY));
  run_frames(s, NONE);
}

State *start_game(Game *g, uint64_t seed, bool noting, struct Log *log) {
  State *s = lay_table(g, noting);
  s->log = log;
  begin_game(s, seed);
  return s;
}

void apply(State *s, Value action) {
  if (UNLIKELY(s->decisions >= s->game->limits.decisions || !s->prompt)) give_up(s->game);
  run_frames(s, thing_at(s, action));
  s->decisions++;
}

// Whether a card in sight is already on offer, or one that cannot be told from it.
static bool has_its_like(const State *s, const List *offered, Value card) {
  int zone = zone_of(s, card);
  for (int at = 0; at < offered->count; at++) {
    Value other = offered->items[at];
    if (other == card) return true;
    if (piece_of(s, other)->id == piece_of(s, card)->id && zone_of(s, other) == zone &&
        !s->game->zones[zone].in_play)
      return true;
  }
  return false;
}

Value offer(State *s, Value seat, Value cards) {
  Game *g = s->game;
  const List *list = listed(s, cards);
  List *offered = new_list(g, list->count);
  offered->count = 0;
  char *scratch = mark(g);
  Keyed *unseen = NEW(g, Keyed, list->count);
  int hidden = 0;
  uint64_t met = 0;
  for (int at = 0; at < list->count; at++) {
    Value card = list->items[at];
    if (!sees(s, seat, card)) {
      int zone = zone_number(s, zone_of(s, card)), position = position_in(zone_at(s, zone), card);
      if (position < 0) give_up(g);
      unseen[hidden++].key = FACE_DOWN(zone, position);
    } else if (card != NO_CARD) {
      uint64_t bit = (uint64_t)1 << (piece_of(s, card)->id & 63);
      if (!(met & bit) || !has_its_like(s, offered, card)) offered->items[offered->count++] = card;
      met |= bit;
    }
  }
  sort_keyed(g, unseen, hidden);
  for (int at = 0; at < hidden; at++)
    if (!at || unseen[at].key != unseen[at - 1].key)
      offered->items[offered->count++] = unseen[at].key;
  release(g, scratch);
  return list_value(offered);
}

int seats_of(State *s, Value players) {
  const List *list = listed(s, players);
  int seats = 0;
  for (int at = 0; at < list->count; at++) seats |= seat_bit(seat_number(s, list->items[at]));
  seats &= ~seat_bit(NOBODY);
  return __builtin_popcount((unsigned)seats) == s->game->players ? EVERYONE : seats;
}

int audience(State *s, Value seen_by, Value owner) {
  return seen_by == NONE ? EVERYONE : seats_of(s, call(s, seen_by, GIVEN(owner)));
}
