"""The words that every game has. A new built-in word is one more line here."""

from cardwright.compiler.check.vocabulary import Vocabulary
from cardwright.compiler.typed.words import PLAYER, POINTS, TRUTH, Role, Type, UnitWord, Word

ANY_CARD = Type("card")


def add_builtins(vocabulary: Vocabulary) -> None:
    """Call it once the kinds are known."""
    card = vocabulary.card_type()
    everything = Type("card", among=tuple(vocabulary.game.kinds))
    vocabulary.game.units["point"] = UnitWord("point", "{} point", "{} points", "points")
    vocabulary.game.units["card"] = UnitWord("card", "{} card", "{} cards", "cards")

    def add(
        name: str, role: Role, type: Type, subject: Type | None, python: str, about: str
    ) -> Word:
        label = name.replace("_", " ")
        return vocabulary.add(Word(name, role, type, subject, label, python=python, about=about))

    def noun(name: str, type: Type, about: str) -> None:
        add(name, "noun", type, None, "", about).plural = f"{name}s"

    noun("card", card, "any card")
    noun("player", PLAYER, "the players in turn order, from the starter")
    noun("opponent", PLAYER, "the players other than you")
    add("everyone", "builtin", PLAYER.several, None, "s.turn_orders[s.starter]", "all players")
    add("game", "builtin", everything.several, None, "s.game.pieces", "every card, wherever it is")
    box = add("box", "zone", Type("zone", among=everything.among), None, "", "where cards start")
    box.label = "the box"
    box.flags.add("hidden")
    starter = add("starter", "counter", PLAYER, None, "s.starter", "the starting player")
    starter.label = "the starting player"
    custom = "(s.game.sources.deck is not None)"
    add("custom_deck", "builtin", TRUTH, None, custom, "whether a deck list was given")
    for subject in (ANY_CARD, PLAYER):
        points = add("points", "value", POINTS, subject, "", "what its score lines add up to")
        points.label, points.plural = "point", "points"
        bound = add("bindings", "builtin", card.several, subject, "rt.bound_to(s, {0})", "")
        bound.label, bound.plural, bound.about = "bound card", "bound cards", "cards bound to it"
    add("owner", "builtin", PLAYER, ANY_CARD, "OWNERS[s.where[{0}.index]]", "whose zone it is in")
    add("host", "builtin", card, ANY_CARD, "rt.host_card(s, {0})", "what it is bound to")
    add("bound", "builtin", TRUTH, ANY_CARD, "({0} in s.hosts)", "whether it is bound")
    add("revealed", "builtin", TRUTH, ANY_CARD, "({0} in s.shown)", "whether it was turned up")
    add("plain", "builtin", TRUTH, ANY_CARD, "{0}.plain", "whether it is printed numbers alone")
    add("known", "builtin", TRUTH, ANY_CARD, "s.sees({you}, {0})", "whether you can see it")
    for name, step in (("left", 1), ("right", -1)):
        python = f"rt.beside(s, {{0}}, {step})"
        add(name, "builtin", PLAYER, PLAYER, python, f"the {name} neighbour").label += " neighbour"


# `host` on a card that binds to a player.
PLAYER_HOST = Word("host", "builtin", PLAYER, ANY_CARD, "host", python="rt.host_player(s, {0})")
