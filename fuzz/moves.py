"""Fuzz `game.play`: any text, with any chance, is either played or refused with the game unchanged.

NUMBA_DISABLE_JIT=1 python fuzz/moves.py -max_total_time=600 -timeout=20 -rss_limit_mb=1024 -max_len=512
"""

import sys

import atheris

with atheris.instrument_imports(include=["rainbowcards"]):
    import rainbowcards as rc
    from rainbowcards.games.catalog import ruleset

    STARTS = [
        rc.new_game("jellyfish", seed=1),
        rc.new_game("jellyfish", 4, seed=2, variant="professor"),
        rc.new_game("rainbow", seed=3),
        rc.new_game("rainbow", 3, seed=4, rain="hard"),
    ]


def spelling(data, words):
    """A word of the game, perhaps with something put into it; or any text."""
    kind, word = data.ConsumeIntInRange(0, 3), data.PickValueInList(words)
    if kind == 0:
        return data.ConsumeUnicode(data.ConsumeIntInRange(0, 40))
    if kind == 1:
        index = data.ConsumeIntInRange(0, len(word))
        return word[:index] + data.ConsumeUnicode(2) + word[index:]
    return word


def play(raw):
    data = atheris.FuzzedDataProvider(raw)
    game = data.PickValueInList(STARTS).copy()
    notation = ruleset(game.name).notation
    while data.remaining_bytes():
        legal = list(map(str, game.legal_moves()))
        move = spelling(data, legal if legal and data.ConsumeBool() else list(notation.codes))
        outcomes = range(data.ConsumeIntInRange(0, 3)) if data.ConsumeBool() else None
        chance = None if outcomes is None else [spelling(data, list(notation.cards)) for _ in outcomes]
        before = game.record(), game.view(game.seat)
        try:
            game.play(move, chance=chance)
        except (rc.IllegalMoveError, rc.ChanceError) as error:
            if not str(error).isprintable():
                raise
            assert (game.record(), game.view(game.seat)) == before
        else:
            assert " ".join(move.split()) in legal
    assert rc.replay(game.record()).view(0) == game.view(0)


if __name__ == "__main__":
    atheris.Setup(sys.argv, play)
    atheris.Fuzz()
