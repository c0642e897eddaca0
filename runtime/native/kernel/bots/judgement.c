// What a game tells its bots, as in `judgement.py`.
#include "../picking.h"
#include "thinking.h"

enum { DECIDED = 1000 };

Value team_lead(const State *s, const Value *values, int seat) {
  Value own = INT64_MIN, others = INT64_MIN;
  for (int each = 0; each < s->game->players; each++) {
    if (s->seating.teams[each] == s->seating.teams[seat])
      own = greater(own, values[each]);
    else
      others = greater(others, values[each]);
  }
  return own - (others == INT64_MIN ? 0 : others);
}

void find_signed_points(State *s, Value points[MOST_PLAYERS]) {
  find_scores(s, points);
  for (int seat = 0; s->game->result.lowest_wins && seat < s->game->players; seat++)
    points[seat] = -points[seat];
}

static Value worth_on_points(State *s, int seat) {
  if (s->game->result.valuation != NONE) return evaluate(s, s->game->result.valuation, GIVEN(seat));
  Value points[MOST_PLAYERS];
  (s->learnt ? find_standings : find_signed_points)(s, points);
  return team_lead(s, points, seat);
}

Value table_worth(State *s, int seat) {
  const Seating *seating = &s->seating;
  Value worth = worth_on_points(s, seat);
  if (seating->declared == NONE && !seating->out &&
      (s->game->result.all_lose == NONE || !s->is_over))
    return worth;
  if (s->is_over) return worth + ((verdict(s, NULL).winners >> seat) & 1 ? DECIDED : -DECIDED);
  for (int each = 0; each < s->game->players; each++)
    if (seating->teams[each] == seating->teams[seat] && !((seating->out >> each) & 1)) return worth;
  return worth - DECIDED;
}

Value final_worth(State *s, int seat) {
  bool has_rival = false;
  for (int each = 0; each < s->game->players; each++)
    has_rival |= s->seating.teams[each] != s->seating.teams[seat];
  if (!s->is_over || !has_rival) return table_worth(s, seat);
  Value points[MOST_PLAYERS];
  find_signed_points(s, points);
  return team_lead(s, points, seat) + ((verdict(s, NULL).winners >> seat) & 1 ? DECIDED : -DECIDED);
}

// Any twin will do for a card.
static bool is_alike(const State *s, Value thing, Value other) {
  if (!is(thing, TAG_CARD) || !is(other, TAG_CARD) || thing == NO_CARD || other == NO_CARD)
    return same(thing, other);
  return piece_of(s, thing)->id == piece_of(s, other)->id;
}

static int count_alike(const State *s, const List *things, Value thing) {
  int count = 0;
  for (int at = 0; at < things->count; at++) count += is_alike(s, things->items[at], thing);
  return count;
}

// The first advised thing that is yet to be chosen.
static Value next_advised(State *s, const List *advice) {
  const List *taken = so_far(s), *offered = listed(s, s->choices);
  for (int at = 0; at < advice->count; at++) {
    Value thing = advice->items[at];
    if (count_alike(s, advice, thing) <= count_alike(s, taken, thing)) continue;
    for (int each = 0; each < offered->count; each++)
      if (is_alike(s, offered->items[each], thing)) return offered->items[each];
  }
  return NONE;
}

Value advised_move(State *s) {
  const Prompt *prompt = s->prompt;
  if (!prompt || prompt->advice == NONE) return NO_ADVICE;
  Value answer = evaluate(s, prompt->advice, top_frame(s)->items + FRAME_LOCALS);
  if (prompt->in_steps)
    answer = next_advised(s, listed(s, answer));
  else if (is(answer, TAG_CARD) && answer != NO_CARD)
    answer = element(s, offer(s, s->actor, LIST(s->game, answer)), 0);
  if (answer != NONE && among(s, answer, s->choices)) return answer;
  return prompt->optional ? NONE : NO_ADVICE;
}
