"""Which zones hide their cards, and from whom."""

from collections.abc import Iterator

from cardwright.compiler.typed import effects
from cardwright.compiler.typed import expressions as typed
from cardwright.compiler.typed.expressions import Expr, is_var
from cardwright.compiler.typed.game import GameRules
from cardwright.compiler.typed.sets import Recast, Sets, Slice, Split
from cardwright.compiler.typed.walking import find, walk
from cardwright.compiler.typed.words import BoardWord, Var, Zone, is_fact


def is_hidden(zone: Zone) -> bool:
    return zone.is_box or zone.seen_by is not None


def is_seen_by_nobody(zone: Zone) -> bool:
    match zone.seen_by:
        case typed.Items(items):
            return all(isinstance(each, typed.Literal) for each in items)
    return False


def is_seen_by_owner(zone: Zone) -> bool:
    """Perhaps by others too."""
    match zone.seen_by:
        case typed.Items(items):
            return any(is_var(each, zone.you) for each in items)
    return False


def is_seen_by_owner_alone(zone: Zone) -> bool:
    match zone.seen_by:
        case typed.Items((only,)):
            return is_var(only, zone.you)
    return False


def zones_named(zone: Expr, game: GameRules) -> list[Zone]:
    """Those that an expression for a zone may stand for."""
    match zone:
        case typed.Read(meaning=meaning) if meaning:
            return zones_named(meaning, game)
        case typed.Read(Zone() as word):
            return [word]
        case typed.Read(BoardWord(board=board)):
            return zones_of(board, game)
        case typed.Conditional(then, _, otherwise) if otherwise:
            return zones_named(then, game) + zones_named(otherwise, game)
        case typed.Variable(part) if part in game.zones_given:
            return [each for given in game.zones_given[part] for each in zones_named(given, game)]
    return list(game.having(Zone))


def zones_of(board: str, game: GameRules) -> list[Zone]:
    return [zone for zone in game.having(Zone) if zone.board == board]


def active_zones(kinds: tuple[str, ...], game: GameRules) -> list[Zone]:
    """Where a noun is looked for."""
    zones = [zone for zone in game.having(Zone) if zone.active]
    return [zone for zone in zones if not set(kinds).isdisjoint(zone.type.among)]


def kinds_beside(kinds: tuple[str, ...], game: GameRules) -> tuple[str, ...]:
    """With all that may lie among them unseen, so that listing those needs no card's face."""
    hidden = [zone for zone in active_zones(kinds, game) if is_hidden(zone)]
    more = tuple(dict.fromkeys([*kinds, *(kind for zone in hidden for kind in zone.type.among)]))
    return kinds if len(more) == len(kinds) else kinds_beside(more, game)


def hides_owners(trees: object, game: GameRules) -> bool:
    """Whether a card that everyone can name may come to lie unseen in a player's zone.

    If none can, as when the only hands are those of a draft, `owner of` is never a secret.
    """
    reached = {zone for zone in game.having(Zone) if is_hidden(zone) and zone.subject}
    if not reached:
        return False
    if any(is_fact(read.word, "game") for read in find(typed.Read, trees)):
        return True
    moves = list(_moves(trees, game))
    while more := {origin for origin, zone in moves if zone in reached} - reached:
        if not all(origin and is_hidden(origin) for origin in more):
            return True
        reached.update(filter(None, more))
    return False


def _moves(trees: object, game: GameRules) -> Iterator[tuple[Zone | None, Zone]]:
    """From where to where the rules move cards. None is anywhere."""
    bound: dict[Var, Expr] = {}

    def origins(cards: Expr) -> list[Zone] | list[None]:
        match cards:
            case typed.Contents(zone):
                return zones_named(zone, game)
            case typed.Select(within=inner) | typed.Read(meaning=inner) | typed.End(inner) if inner:
                return origins(inner)
            case Slice(inner) | Sets(source=inner) | Split(source=inner) | Recast(_, inner):
                return origins(inner)
            case typed.Variable(var) if var in bound:
                return origins(bound[var])
        return [None]

    for node in walk(trees):
        match node:
            case effects.Choose(var, source) | effects.Each(var, source) | effects.Let(var, source):
                bound[var] = source
            case effects.Primitive("move" | "stack", arguments=(card, zone)):
                yield from ((a, b) for a in origins(card) for b in zones_named(zone, game))
            case effects.Primitive("deal", arguments=(_, origin, zone)):
                pairs = zones_named(origin, game), zones_named(zone, game)
                yield from ((a, b) for a in pairs[0] for b in pairs[1])
