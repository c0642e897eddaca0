// Reads the tables of `tables.py`, in the order that it writes them.
#include "loading.h"

#include "boards.h"
#include "operations.h"

static Value do_nothing(State *s, const Value *given) {
  (void)s;
  (void)given;
  return false;
}

static Value end_game(State *s, const Value *given) {
  (void)given;
  s->height = 0;
  s->phase = s->game->game_over;
  return false;
}

static Value always(State *s, const Value *given) { return !do_nothing(s, given); }

static Value seen_by_nobody(State *s, const Value *given) {
  (void)given;
  return EMPTY(s->game);
}

static void load_functions(Game *g) {
  Code **functions = NEW(g, Code *, game_function_count);
  for (int at = 0; at < game_function_count; at++)
    functions[at] = at < OWN ? do_nothing : game_functions[at];
  functions[END_GAME] = end_game;
  functions[ALWAYS] = always;
  functions[SEEN_BY_NOBODY] = seen_by_nobody;
  functions[FOUND_AMONG] = found_among;
  g->functions = functions;
}

// Each of these tables starts with the row for -1.
static void load_pieces(Game *g, const List *rows) {
  Piece *pieces = NEW(g, Piece, rows->count);
  for (int at = 0; at < rows->count; at++) {
    Row row = row_of(g, rows->items[at]);
    pieces[at].id = take_int(&row);
    pieces[at].first_side = take_int(&row);
    pieces[at].sides = take_int(&row);
    pieces[at].first_rule = take_int(&row);
    pieces[at].rules = take_int(&row);
    pieces[at].is_token = take(&row);
    pieces[at].heeds = take(&row);
    pieces[at].items = take(&row);
  }
  g->pieces = pieces + 1;
  g->piece_count = rows->count - 1;
  List *cards = new_list(g, g->piece_count);
  for (int at = 0; at < g->piece_count; at++) cards->items[at] = CARD(at);
  g->all_cards = cards;
}

static void load_zones(Game *g, const List *rows) {
  Zone *zones = NEW(g, Zone, rows->count);
  int *sight = NEW(g, int, rows->count);
  if (rows->count > INT16_MAX) give_up(g);
  for (int at = 0; at < rows->count; at++) {
    Row row = row_of(g, rows->items[at]);
    sight[at] = take_int(&row);
    zones[at].owner = take_int(&row);
    zones[at].in_play = take(&row);
    zones[at].active = take(&row);
    zones[at].is_void = take(&row);
    zones[at].takes_dice = take(&row);
    zones[at].board = (enum BoardKind)take(&row);
    zones[at].follower = (enum BoardKind)take(&row);
    zones[at].fitting = take_list(&row);
    g->has_followers |= zones[at].follower != NO_BOARD;
  }
  g->zones = zones + 1;
  g->sight = sight + 1;
  g->zone_count = rows->count - 1;
  g->zone_bytes = (int)greater(LEAST_ZONE_BYTES,
                               (Value)(sizeof(List) + (sizeof(Value) * (size_t)g->piece_count)));
}

static void load_counters(Game *g, const List *rows) {
  Counter *counters = NEW(g, Counter, rows->count);
  for (int at = 0; at < rows->count; at++) {
    Row row = row_of(g, rows->items[at]);
    counters[at].first = g->cell_count + 1;
    counters[at].size = take_int(&row);
    counters[at].subject = (enum Subject)take(&row);
    counters[at].holds = (enum Holds)take(&row);
    counters[at].start = take(&row);
    counters[at].seen_by = take(&row);
    counters[at].shown = take(&row);
    counters[at].tracked = take(&row);
    counters[at].by_place = take(&row);
    counters[at].is_record = take(&row);
    g->cell_count += 1 + counters[at].size;
  }
  g->counters = counters;
  g->counter_count = rows->count;
}

static void load_rules(Game *g, const List *rows) {
  Rule *rules = NEW(g, Rule, rows->count);
  for (int at = 0; at < rows->count; at++) {
    Row row = row_of(g, rows->items[at]);
    rules[at].topic = take_int(&row);
    rules[at].does = (enum Does)take(&row);
    rules[at].test = take(&row);
    rules[at].code =
        g->functions[is(rules[at].test, TAG_FUNCTION) ? index_of(rules[at].test) : DO_NOTHING];
    rules[at].run = take(&row);
    rules[at].about_itself = take(&row);
    rules[at].while_bound = take(&row);
    rules[at].telling = take(&row);
    rules[at].once = take(&row);
  }
  g->rules = rules;
}

static void load_prompts(Game *g, const List *rows) {
  Prompt *prompts = NEW(g, Prompt, rows->count);
  for (int at = 0; at < rows->count; at++) {
    Row row = row_of(g, rows->items[at]);
    prompts[at].number = at;
    prompts[at].holds = (enum Holds)take(&row);
    prompts[at].optional = take(&row);
    prompts[at].in_steps = take(&row);
    prompts[at].has_cause = take(&row);
    prompts[at].advice = take(&row);
  }
  g->prompts = prompts;
}

static void load_messages(Game *g, const List *rows) {
  Message *messages = NEW(g, Message, rows->count);
  for (int at = 0; at < rows->count; at++) {
    Row row = row_of(g, rows->items[at]);
    messages[at].takes = take(&row);
    messages[at].uses = take(&row);
    messages[at].price = take_int(&row);
  }
  g->messages = messages;
}

static const Value *const *by_attribute(Game *g, const List *rows) {
  const Value **attributes = NEW(g, const Value *, rows->count);
  for (int at = 0; at < rows->count; at++) attributes[at] = as_list(rows->items[at])->items + 1;
  return attributes;
}

static void load_groups(Game *g, const List *rows) {
  const bool **groups = NEW(g, const bool *, rows->count);
  for (int group = 0; group < rows->count; group++) {
    const List *cards = as_list(rows->items[group]);
    bool *is_in = ZEROED(g, bool, g->piece_count);
    for (int at = 0; at < cards->count; at++) is_in[index_of(cards->items[at])] = true;
    groups[group] = is_in;
  }
  g->groups = groups;
}

static void load_result(Game *g, Row row) {
  g->result.points = take(&row);
  g->result.items = take(&row);
  g->result.all_lose = take(&row);
  g->result.title = take(&row);
  g->result.valuation = take(&row);
  g->result.ending = take(&row);
  g->result.lowest_wins = take(&row);
  g->result.tiebreaks = take_list(&row);
}

static void load_limits(Game *g, Row row) {
  g->limits.steps = take_int(&row);
  g->limits.decisions = take_int(&row);
  g->limits.lasting_rules = take_int(&row);
  g->limits.number = take_int(&row);
  g->limits.range = take_int(&row);
  g->limits.sets = take_int(&row);
  g->limits.set_steps = take_int(&row);
  g->limits.ranked = take_int(&row);
  g->limits.ranked_number = take_int(&row);
}

static void load_settings(Game *g, Row row) {
  g->players = take_int(&row);
  g->topic_count = take_int(&row);
  g->spent_zone = take_int(&row);
  g->supply = take_int(&row);
  g->blank_topic = take_int(&row);
  g->has_twins = take(&row);
  g->has_dice = take(&row);
  g->has_deck = take(&row);
  g->plain_moves = take(&row);
  g->needs_log = take(&row);
  g->options = take_list(&row);
  g->timed_topics = take_list(&row);
  g->card_counters = take_list(&row);
  g->main = take(&row);
  g->game_over = take(&row);
  g->empty_text = take(&row);
  if (g->players > MOST_PLAYERS) give_up(g);
  for (int reversed = 0; reversed < 2; reversed++)
    for (int first = 0; first < g->players; first++) {
      List *order = new_list(g, g->players);
      for (int step = 0; step < g->players; step++)
        order->items[step] = (first + g->players + (reversed ? -step : step)) % g->players;
      g->turn_orders[reversed][first] = order;
    }
}

void load_tables(Game *g, Value tables) {
  Row row = row_of(g, tables);
  g->empty = new_list(g, 0);
  load_functions(g);
  load_limits(g, take_row(&row));
  load_settings(g, take_row(&row));
  load_pieces(g, take_list(&row));
  load_zones(g, take_list(&row));
  load_counters(g, take_list(&row));
  load_rules(g, take_list(&row));
  load_prompts(g, take_list(&row));
  load_messages(g, take_list(&row));
  g->attributes = by_attribute(g, take_list(&row));
  g->printed = by_attribute(g, take_list(&row));
  load_groups(g, take_list(&row));
  load_result(g, take_row(&row));
  Row boards = take_row(&row);
  for (int kind = 0; kind < BOARD_KINDS; kind++) {
    Value table = take(&boards);
    if (table != NONE) g->boards[kind] = BOARDS[kind]->load(g, table);
  }
  g->table = bare_table(g, take_list(&row));
}
