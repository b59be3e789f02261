"""What `Record.save` writes, `Record.load` reads."""

from dataclasses import replace

import pytest

import rainbowcards as rc
from rainbowcards.engine.limits import MAX_RECORD_BYTES, MAX_RECORD_MOVES

RECORD = rc.Record("jellyfish", {}, (), ())
CIRCULAR = {}
CIRCULAR["again"] = CIRCULAR


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"moves": ("draw",) * (MAX_RECORD_MOVES + 1)}, "200,001 moves"),
        ({"table": {"prize": "x" * MAX_RECORD_BYTES}}, "larger than the limit"),
        ({"moves": (7,)}, 'item 1 of "moves" must be text'),
        ({"game": None}, '"game" must be'),
        ({"deck": {1: 1, "1": 2}}, "given twice"),
        ({"table": {"people": {"Ana"}}}, "not JSON serializable"),
        ({"table": CIRCULAR}, "Circular"),
        ({"options": None}, "NoneType"),
    ],
)
def test_what_cannot_be_read_back_is_not_written(changes, message, tmp_path):
    path = tmp_path / "game.json"
    RECORD.save(path)
    with pytest.raises(rc.RecordError, match=rf"game\.json cannot be written: .*{message}"):
        replace(RECORD, **changes).save(path)
    assert (list(tmp_path.iterdir()), rc.Record.load(path)) == ([path], RECORD)


def test_a_record_that_fits_only_without_spaces_is_saved_so(tmp_path):
    record = replace(RECORD, moves=("x" * 22,) * MAX_RECORD_MOVES)
    record.save(tmp_path / "game.json")
    assert rc.Record.load(tmp_path / "game.json") == record


@pytest.mark.parametrize("use", [RECORD.save, rc.Record.load])
def test_a_name_that_no_file_can_have_is_refused(use):
    with pytest.raises(rc.RecordError, match="null byte"):
        use("game\0.json")
