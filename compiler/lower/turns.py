"""The order of play, and teams."""

from __future__ import annotations

from typing import assert_never

from cardwright.compiler.ir import expressions as ir
from cardwright.compiler.ir import operations as ops
from cardwright.compiler.ir.expressions import Expr, number
from cardwright.compiler.ir.statements import Assign, Break, If, Statement
from cardwright.compiler.lower.builder import Builder
from cardwright.compiler.typed.effects import TurnDeed
from cardwright.compiler.typed.words import Var

UPSETS = {"reverse", "skip", "give turn", "extra turn", "drop out", "eliminate"}


def turn_deed(name: TurnDeed, actor: Expr, players: list[Expr]) -> Expr:
    match name:
        case "reverse":
            return ops.REVERSE(actor)
        case "skip":
            return ops.SKIP(*players)
        case "extra turn" | "give turn":
            return ops.GIVE_EXTRA_TURN(*players or [actor])
        case "drop out" | "eliminate":
            return ops.ELIMINATE(*players or [actor])
        case "rejoin":
            return ops.REJOIN(*players)
        case "ally":
            return ops.ALLY(*players)
        case "unally":
            return ops.UNALLY(*players)
    assert_never(name)


def taking_turns(turn: Var, builder: Builder) -> list[Statement]:
    """Prepares for the loop, and gives what finds the player at the start of each round."""
    player, line = builder.declare(turn), builder.line
    builder.certain.add(player)
    if UPSETS.isdisjoint(builder.module.game.deeds):
        builder.assign(player, ops.BESIDE(ops.STARTER(), number(-1)))
        following = ops.REMAINDER(ops.ADD(player, number(1)), ops.PLAYER_COUNT(), type=ir.PLAYER)
        return [Assign(player, following, line)]
    # After an extra turn, play goes on from the last ordinary one.
    builder.assign(last := builder.slot("last", ir.PLAYER), ir.NOBODY)
    absent = ops.EQUAL(player, ir.NOBODY)
    ordinary = Assign(last, ops.NEXT_TURN(last), line), Assign(player, last, line)
    return [
        Assign(player, ops.EXTRA_TURN(), line),
        If(absent, ordinary, (), line),
        If(absent, (Break(line),), (), line),
    ]


def still_in(player: Expr, builder: Builder) -> list[Expr]:
    """The test that `players` and `opponents` need, in a game where anybody can be out."""
    return [ops.NOT(ops.IS_OUT(player))] if builder.module.game.can_be_out() else []
