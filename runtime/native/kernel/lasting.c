// Which rules are in force, and what they make of a value or of a card's text.
#include "log.h"
#include "rules.h"

InForce *new_in_force(Game *g, int count) {
  InForce *made = allocate(g, sizeof(InForce) + (sizeof(Lasting *) * (size_t)count));
  made->count = 0;
  return made;
}

static int change_order(const Lasting *entry) {
  return entry->rule->does <= MULTIPLIES ? (int)entry->rule->does : 0;
}

void add_rule(State *s, Value rule, Value card, Value owner, Value kept, Value until) {
  Game *g = s->game;
  Lasting *added = NEW(g, Lasting, 1);
  *added = (Lasting){&g->rules[rule], card, owner, kept, (int)until};
  const InForce *old = s->rules[added->rule->topic];
  if (old->count >= g->limits.lasting_rules) fault(g);
  InForce *now = new_in_force(g, old->count + 1);
  now->count = old->count + 1;
  int at = old->count;
  for (; at > 0 && change_order(old->entries[at - 1]) > change_order(added); at--)
    now->entries[at] = old->entries[at - 1];
  now->entries[at] = added;
  while (at-- > 0) now->entries[at] = old->entries[at];
  s->rules[added->rule->topic] = now;
}

void drop_rules(State *s, int topic, Ends *ends, const void *context) {
  const InForce *old = s->rules[topic];
  int first = 0;
  while (first < old->count && !ends(s, old->entries[first], context)) first++;
  if (first == old->count) return;
  InForce *now = new_in_force(s->game, old->count);
  for (; now->count < first; now->count++) now->entries[now->count] = old->entries[now->count];
  for (int at = first + 1; at < old->count; at++)
    if (!ends(s, old->entries[at], context)) now->entries[now->count++] = old->entries[at];
  s->rules[topic] = now;
}

static void drop_own_rules(State *s, Value card, Ends *ends) {
  const Piece *model = piece_of(s, model_of(s, card));
  for (int at = 0; at < model->rules; at++)
    drop_rules(s, s->game->rules[model->first_rule + at].topic, ends, &card);
}

static void drop_timed_rules(State *s, Ends *ends, const void *context) {
  const List *topics = s->game->timed_topics;
  for (int at = 0; at < topics->count; at++) drop_rules(s, (int)topics->items[at], ends, context);
}

void enact(State *s, Value card, Value owner) {
  const Piece *model = piece_of(s, model_of(s, card));
  for (int rule = model->first_rule; rule < model->first_rule + model->rules; rule++)
    if (!s->game->rules[rule].while_bound || looked_up(s->hosts, card, NONE) != NONE)
      add_rule(s, rule, card, owner, EMPTY(s->game), FOR_GOOD);
}

static bool is_its_own(State *s, const Lasting *entry, const void *card) {
  (void)s;
  return entry->card == *(const Value *)card && entry->until == FOR_GOOD;
}

void withdraw(State *s, Value card) { drop_own_rules(s, card, is_its_own); }

static bool needs_its_binding(State *s, const Lasting *entry, const void *card) {
  (void)s;
  return entry->card == *(const Value *)card && entry->rule->while_bound;
}

void renew_bound_rules(State *s, Value card) {
  drop_own_rules(s, card, needs_its_binding);
  const Zone *zone = zone_around(s, card);
  const Piece *model = piece_of(s, model_of(s, card));
  for (int rule = model->first_rule; rule < model->first_rule + model->rules; rule++)
    if (zone->active && s->game->rules[rule].while_bound)
      add_rule(s, rule, card, zone->owner, EMPTY(s->game), FOR_GOOD);
}

// A die may have been rolled since a rule was aimed at it.
static bool is_side_of(const State *s, Value thing, Value card) {
  return is(thing, TAG_CARD) && piece_of(s, thing)->first_side == piece_of(s, card)->first_side;
}

static bool is_aimed_at(State *s, const Lasting *entry, const void *context) {
  Value card = *(const Value *)context;
  const List *kept = as_list(entry->kept);
  bool is_aimed = false;
  for (int at = 0; at < kept->count; at++) {
    if (!is_side_of(s, opened(s, kept->items[at]), card)) continue;
    is_aimed = true;
    if (is(kept->items[at], TAG_SEALED)) {
      tell_of(s, card, entry->card);
      name_to_all(s, card);
      note(s, EVENT_TOLD, index_of(kept->items[at]), EVERYONE, 0);
    }
  }
  return is_aimed;
}

void forget(State *s, Value card) { drop_timed_rules(s, is_aimed_at, &card); }

static bool is_due(State *s, const Lasting *entry, const void *context) {
  (void)s;
  const Value *when = context;  // the deadline, and whose it is
  return entry->until == when[0] && (when[1] == ANYONE || when[1] == entry->owner);
}

void lapse(State *s, Value deadline, Value seat, Value then) {
  Game *g = s->game;
  const Value when[] = {deadline, seat};
  if (then == NONE) {
    drop_timed_rules(s, is_due, when);
    return;
  }
  for (int each = 0; each < g->timed_topics->count; each++) {
    const InForce *old = s->rules[g->timed_topics->items[each]];
    InForce *now = new_in_force(g, old->count);
    for (; now->count < old->count; now->count++) {
      const Lasting *entry = now->entries[now->count] = old->entries[now->count];
      if (!is_due(s, entry, when)) continue;
      Lasting *later = NEW(g, Lasting, 1);
      *later = *entry;
      later->until = (int)then;
      now->entries[now->count] = later;
    }
    s->rules[g->timed_topics->items[each]] = now;
  }
}

static Value changed_by(State *s, const Lasting *entry, Value subject, Value value) {
  return call(s, entry->rule->test, GIVEN(entry->card, entry->owner, entry->kept, subject, value));
}

Value changed(State *s, Value topic, Value subject, Value value) {
  Game *g = s->game;
  const InForce *rules = s->rules[topic];
  if (UNLIKELY(++g->depth > MOST_DEPTH)) give_up(g);
  for (int at = 0, count = rules->count; at < count; at++) {
    const Lasting *entry = rules->entries[at];
    value = entry->rule->code(s, GIVEN(entry->card, entry->owner, entry->kept, subject, value));
  }
  g->depth--;
  return value;
}

static bool is_blanked_by(State *s, const InForce *standing, Value card) {
  for (int at = 0; at < standing->count; at++)
    if (changed_by(s, standing->entries[at], card, 0)) return true;
  return false;
}

bool is_blank(State *s, Value card) {
  if (s->game->blank_topic < 0) return false;
  const InForce *rules = s->rules[s->game->blank_topic];
  InForce *standing = new_in_force(s->game, rules->count);
  for (int at = rules->count - 1; at >= 0; at--) {
    const Lasting *entry = rules->entries[at];
    if (entry->until != FOR_GOOD || !is_blanked_by(s, standing, entry->card))
      standing->entries[standing->count++] = entry;
  }
  return is_blanked_by(s, standing, card);
}

bool can_be_a_copy(const State *s, int zone) {
  return s->game->zones[zone].in_play && s->game->sight[zone] == EVERYONE;
}

void become_copy(State *s, Value original, Value card) {
  int zone = zone_of(s, card);
  if (original == NO_CARD || card == NO_CARD || piece_of(s, card)->sides || !can_be_a_copy(s, zone))
    return;
  Value model = model_of(s, original);
  withdraw(s, card);
  s->models = without_key(s->game, s->models, card);
  if (model != card) s->models = with_pair(s->game, s->models, card, model);
  if (s->game->zones[zone].active) enact(s, card, s->game->zones[zone].owner);
  tell_of(s, card, model);
  name_to_all(s, model);
}
