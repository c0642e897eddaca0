"""A variant's work grows with its own lines, and not with those times the game's."""

from cardwright.compiler.assembly import assemble
from cardwright.compiler.variants import Declarations
from cardwright.gathering import gather


def test_ten_times_the_changes_look_at_ten_times_the_lines(tmp_path, monkeypatch):
    looks, key = [], Declarations._key
    monkeypatch.setattr(Declarations, "_key", lambda *given: looks.append(1) or key(*given))

    def looks_for(count):
        game, variant = tmp_path / "game.cards", tmp_path / "changes.cards"
        cards = [f'gem {name}{n} "G" {{ score 1 }}' for n in range(count) for name in "xyz"]
        game.write_text("\n".join(['game g "G" { players 1 }', *cards]))
        change = 'adjust xN { score 2 }\nremove yN\nreplace gem zN like xN "Z" { }\n'
        variant.write_text("".join(change.replace("N", str(n)) for n in range(count)))
        looks.clear()
        lines, errors = assemble(gather(game, [variant]))
        assert (len(lines), errors) == (1 + 2 * count, [])
        return len(looks)

    assert looks_for(100) <= 10 * looks_for(10)
