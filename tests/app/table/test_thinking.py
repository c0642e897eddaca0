"""A bot that has yet to learn its game."""

from cardwright.runtime.simulation.local import cores
from cardwright.table.thinking import MOST_WORKERS

# Each game of its practice takes seconds, so it is still learning when the test ends.
MARATHON = """
game marathon "Marathon" { players 2 }
counter miles of player
phase main {
  repeat 900 times {
    make each player {
      choose 1..9 as number "How far?" { repeat 50 times { raise miles by number } }
    }
  }
}
result { score miles "Miles" }
"""


def test_planners_that_learn_say_so_and_hold_up_no_other_table(own_server, tmp_path):
    server, learners = own_server, []
    (tmp_path / "marathon.cards").write_text(MARATHON)
    for _ in range(max(2, min(cores() - 1, MOST_WORKERS))):
        table = server.open("marathon.cards", ["planner", "human"], seed=1)
        learners.append(bob := server.join(table).sit(1))
        assert bob.table["learning"] == 0

    ann = server.join(server.open("shed.cards", ["greedy", "human"], seed=1)).sit(1)
    ann.move("10")
    assert ann.scene["ending"] and ann.table["learning"] is None
    assert all(bob.catch_up().table["learning"] == 0 for bob in learners)

    server.join(table, server.key).say("seat", seat=0, kind="random")
    bob.until(lambda: bob.scene["ask"])
    assert bob.table["learning"] is None
