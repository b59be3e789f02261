"""Records as people save, edit and damage them. Format 1 must open for ever."""

import codecs
import json
from itertools import combinations
from pathlib import Path

import pytest

import rainbowcards as rc
from rainbowcards.games.catalog import ruleset

FORMAT_1 = Path(__file__).with_name("format-1")
TEXT = (FORMAT_1 / "jellyfish.json").read_text(encoding="utf-8")
RECORD = json.loads(TEXT)


@pytest.mark.parametrize(("file", "winners"), [("jellyfish.json", [1]), ("rainbow-own-deck.json", [0])])
def test_a_stored_record_of_format_1_replays_and_is_saved_the_same(file, winners, tmp_path):
    game = rc.replay(rc.Record.load(FORMAT_1 / file))
    assert game.winners == winners
    game.record().save(tmp_path / file)
    assert json.loads((tmp_path / file).read_bytes()) == json.loads((FORMAT_1 / file).read_bytes())


def test_the_built_in_decks_of_format_1_never_change():
    pairs = map("-".join, combinations(["red", "yellow", "green", "blue"], 2))
    kinds = {"": 7, "+shark": 1, "+school": 1, "+rare": 1}
    tips = {f"tip {pair}": 1 for pair in ("red-yellow", "yellow-green", "green-blue", "red-blue")}
    assert ruleset("jellyfish").built_in_deck == {pair + kind: kinds[kind] for pair in pairs for kind in kinds} | tips
    shapes = ["circle", "triangle", "square", "pentagon", "hexagon", "heptagon", "octagon"]
    colour_cards = {f"{shape}-{place}": 1 for shape in shapes for place in range(1, 8)}
    assert ruleset("rainbow").built_in_deck == colour_cards | {"sun": 4, "rain": 4}


def test_a_record_names_its_deck_only_if_that_is_not_the_built_in_one():
    deck = dict(reversed(ruleset("rainbow").built_in_deck.items()))
    assert "deck" not in rc.new_game("rainbow", deck=deck).record().to_dict()
    assert rc.new_game("rainbow", deck=deck | {"sun": 5}).record().to_dict()["deck"]["sun"] == 5


def test_an_unfinished_record_can_be_played_on():
    game = rc.new_game("rainbow", seed=3)
    game.play("draw")
    resumed = rc.replay(game.record(), seed=4)
    resumed.play(resumed.legal_moves()[0])
    resumed.play("draw")
    assert len(resumed.record().chance) == len(game.record().chance) + 1


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "utf-16-le"),
        (codecs.BOM_UTF32_LE, "utf-32-le"),
    ],
)
def test_a_record_opens_however_an_editor_saved_it(mark, encoding, ending, tmp_path):
    (tmp_path / "game.json").write_bytes(mark + TEXT.replace("\n", ending).encode(encoding))
    assert rc.Record.load(tmp_path / "game.json").to_dict() == RECORD


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (codecs.BOM_UTF8 + b" \r\n", "is empty"),
        ("\r\n".encode("utf-16"), "is empty"),
        (TEXT[:200].encode(), r"line \d+, column \d+: not valid JSON"),
        (TEXT.encode() * 2, "not valid JSON"),
        (b"\x89PNG\r\n\x1a\n", "byte 1 is not text"),
        (TEXT.encode("utf-16")[:-1], "is not text"),
        (b"[" * 200_000, "damaged|not valid JSON"),
        (b'{"format": ' + b"9" * 9000 + b"}", "damaged"),
        (b'{"moves": [], "moves": []}', '"moves" is given twice'),
        (b"[]", "a record is an object"),
        (TEXT.encode() + b" " * 5 * 1024**2, "limit of 5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_is_refused_by_name(content, message, tmp_path):
    (tmp_path / "game.json").write_bytes(content)
    with pytest.raises(rc.RecordError, match=rf"game\.json: .*({message})"):
        rc.Record.load(tmp_path / "game.json")
    assert (tmp_path / "game.json").read_bytes() == content


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2, "rounds": []}, "format 2, .* install a newer rainbowcards"),
        ({"format": "1"}, '"format" must be 1'),
        ({"format": True}, '"format" must be 1'),
        ({"game": "chess"}, '"chess" is not a game'),
        ({"game": ["jellyfish"]}, '"game" must be the name of a game'),
        ({"mooves": []}, 'did you mean "moves"'),
        ({"options": []}, '"options" must be an object'),
        ({"options": {"players": 9}}, 'set-up: option "players" cannot be 9'),
        ({"options": {"seed": 1}}, '"seed" is not an option'),
        ({"deck": {"sun": 4}}, 'set-up: "sun" is not a card of jellyfish'),
        ({"moves": "draw"}, '"moves" must be a list'),
        ({"moves": ["draw"] * 200_001}, "200,001 moves, and the limit is 200,000"),
        ({"moves": [*RECORD["moves"][:2], 7]}, 'item 3 of "moves" must be text'),
        ({"moves": [*RECORD["moves"][:2], "claim"]}, 'move 3: "claim" is not legal now'),
        ({"moves": [*RECORD["moves"], "draw"]}, "the game is over"),
        ({"moves": RECORD["moves"][:2]}, "the end of the record: .* left over"),
        ({"chance": []}, "the deal: chance outcome 1 is missing"),
        ({"chance": RECORD["chance"][:-1]}, r"move \d+: chance outcome \d+ is missing"),
        ({"chance": ["sun"]}, 'the deal: chance outcome 1: "sun" is not among'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_record_is_refused_with_the_place(change, message):
    with pytest.raises(rc.RecordError, match=message):
        rc.replay(RECORD | change)


@pytest.mark.parametrize("field", RECORD)
def test_every_field_is_needed(field):
    with pytest.raises(rc.RecordError, match=f'has no "{field}"'):
        rc.replay({name: value for name, value in RECORD.items() if name != field})


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_a_file_that_cannot_be_read_is_named(name, tmp_path):
    with pytest.raises(rc.RecordError, match="cannot be read"):
        rc.Record.load(tmp_path / name)


def test_a_failed_save_leaves_nothing_behind(tmp_path):
    (tmp_path / "taken").mkdir()
    for path in (tmp_path / "taken", tmp_path / "missing" / "game.json"):
        with pytest.raises(rc.RecordError, match="cannot be written"):
            rc.Record.from_dict(RECORD).save(path)
    assert [path.name for path in tmp_path.rglob("*")] == ["taken"]
