"""Fuzz records, their `table` field included: any file is refused with a `GameError`, or opens, resumes and saves.

NUMBA_DISABLE_JIT=1 python fuzz/records.py -max_total_time=600 -timeout=20 -rss_limit_mb=1024 -max_len=256
"""

import asyncio
import json
import sys
from copy import deepcopy

import atheris

with atheris.instrument_imports(include=["rainbowcards"]):
    import rainbowcards as rc
    from rainbowcards.cli._terminal.local_table import LocalTable
    from rainbowcards.cli._terminal.match import Match
    from rainbowcards.cli._terminal.seating import resumed

    def sample(name, moves, **options):
        game, bot = rc.new_game(name, seed=1, **options), rc.make_bot("medium", 1)
        while game.seat is not None and len(game.steps) < moves:
            game.play(bot.choose(game.view(game.seat)))
        return game.record().to_dict()

    DECK = {f"circle-{number}": 3 for number in range(1, 8)} | {"sun": 1, "rain": 1}
    PLAYERS = {"people": ["Ana"], "bots": ["easy"], "open_hands": True}
    CHAMPIONSHIP = {"rounds": 3, "prize": "cake", "earlier_rounds": [sample("rainbow", 99, deck=DECK)]}
    SAMPLES = [
        sample("jellyfish", 3) | {"table": PLAYERS},
        sample("jellyfish", 6, players=3, variant="professor"),
        sample("jellyfish", 12, variant="together", air=8, goal=3),
        sample("rainbow", 4, players=3, rain="hard"),
        sample("rainbow", 9, sunset=1),
        sample("rainbow", 2, deck=DECK, first=1) | {"table": PLAYERS | CHAMPIONSHIP},
    ]

ODD_VALUES = [None, True, False, -1, 0, 1, 2, 3, 4, 7, 241, 2**31, 2**64, 1.0, float("nan"), "", "\ud800", [], {}, [[]]]


def slots(value):
    """Each list or object within a value, with each of its keys."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


VALUES = [holder[key] for holder, key in slots(SAMPLES)]
KEYS = sorted({key for _, key in slots(SAMPLES) if isinstance(key, str)})


def damaged(data):
    """Changing bytes alone would seldom get past the JSON, so most changes are to the values."""
    record = deepcopy(data.PickValueInList(SAMPLES))
    for _ in range(data.ConsumeIntInRange(0, 3)):
        holder = data.PickValueInList([record, *(h[k] for h, k in slots(record) if isinstance(h[k], dict | list))])
        kind = data.ConsumeIntInRange(0, 4)
        value = deepcopy(data.PickValueInList(VALUES if data.ConsumeBool() else ODD_VALUES))
        if kind == 0 and isinstance(holder, dict):
            holder[data.PickValueInList(KEYS) if data.ConsumeBool() else data.ConsumeUnicode(8)] = value
        elif kind == 0:
            holder.append(value)
        elif holder:
            key = data.PickValueInList(list(holder) if isinstance(holder, dict) else list(range(len(holder))))
            if kind == 1:
                del holder[key]
            else:
                holder[key] = data.ConsumeUnicode(12) if kind == 2 else value
    content = json.dumps(record).encode(data.PickValueInList(["utf-8", "utf-8-sig", "utf-16", "utf-32"]))
    if data.ConsumeIntInRange(0, 3) == 0:
        start, length = data.ConsumeIntInRange(0, len(content)), data.ConsumeIntInRange(0, 9999)
        content = content[:start] + data.ConsumeBytes(data.remaining_bytes()) + content[start + length :]
    return content


async def saved_again(match):
    return await (await LocalTable.open(match, 1, is_resumed=True)).record()


def read(raw):
    content = damaged(atheris.FuzzedDataProvider(raw))
    try:
        match = Match.from_record(rc.Record.from_json(content))
        record = asyncio.run(saved_again(resumed(match, match.game.name, None, None, False)))
    except rc.GameError as error:
        if not str(error).isprintable():
            raise
        return
    again = Match.from_record(rc.Record.from_json(json.dumps(record.to_dict())))
    assert [game.record() for game in again.games] == [game.record() for game in match.games]


if __name__ == "__main__":
    atheris.Setup(sys.argv, read)
    atheris.Fuzz()
