"""Warns where a rule can neither keep a secret nor tell it as a table would."""

from collections.abc import Iterator

from cardwright.compiler.secrets import zones
from cardwright.compiler.secrets.flow import secrecy_of
from cardwright.compiler.secrets.levels import OPEN, PLACED, SECRET, Levels
from cardwright.compiler.typed import effects as typed
from cardwright.compiler.typed.expressions import Expr, Read, Select
from cardwright.compiler.typed.game import GameRules
from cardwright.compiler.typed.walking import free_vars, walk
from cardwright.compiler.typed.words import Zone
from cardwright.runtime.errors import Diagnostic


def spilt_secrets(game: GameRules) -> Iterator[Diagnostic]:
    if not any(zone.seen_by for zone in game.having(Zone)):
        return
    trees = [[each.body for each in game.procedures.values()], [c.trees() for c in game.cards]]
    for node in walk(trees, into_terms=False):
        match node:
            case typed.Choose(random=False) if _narrows_unseen_cards(node, game):
                message = (
                    "The player cannot see these cards, but learns something of them from which "
                    "ones are offered."
                )
                hint = "Offer them all, or first move them to a zone that the player sees."
                yield Diagnostic("spilt-secret", message, node.place, hint, severity="warning")
            case typed.Change(_, counter, subject, amount) if (
                subject and subject.type.base == "card" and counter.seen_by is None
            ):
                secrecy = secrecy_of(game, False)
                of_unseen_card = secrecy.is_secret(subject) and _reads_card(amount)
                if of_unseen_card and secrecy.is_secret(amount):
                    message = (
                        f"A card's `{counter.name}` cannot be kept secret, so everyone is told "
                        "this amount, even if the card lies face down."
                    )
                    hint = "Make it a `value`, or a player's counter that is `seen by you`."
                    yield Diagnostic("spilt-secret", message, node.place, hint, severity="warning")


def _reads_card(amount: Expr) -> bool:
    return any(isinstance(node, Expr) and node.type.base == "card" for node in walk(amount))


def _narrows_unseen_cards(choose: typed.Choose, game: GameRules) -> bool:
    options = choose.options
    while isinstance(options, Read) and options.meaning:
        options = options.meaning
    if not isinstance(options, Select) or options.type.base != "card":
        return False

    def is_hidden(zone: Zone, owner: Expr | None) -> bool:
        if zones.is_seen_by_owner_alone(zone):
            return owner != choose.actor
        return zones.is_seen_by_nobody(zone)

    levels = Levels(game, hides_owners=False)
    levels.is_hidden = is_hidden
    known = dict.fromkeys(free_vars(options), OPEN)
    everything = Select(options.var, None, options.type, options.within, options.owner)
    return levels.of(everything, known) is PLACED and levels.of(options, known) is SECRET
