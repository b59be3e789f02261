"""`rainbowcards play`, through a pipe."""

import json
import re
import shlex
import shutil
from itertools import chain
from pathlib import Path

import pytest

import rainbowcards as rc
from tests.cli.running import first_moves, run

FORMAT_1 = Path(__file__).parents[1] / "engine" / "format-1"
SHORT_DECK = "card,count\n" + "".join(f"circle-{number},3\n" for number in range(1, 8)) + "sun,2\nrain,2\n"


def saved(folder, name="jellyfish-1.json"):
    return rc.Record.load(folder / name)


def play_on(folder, result, *flags, **settings):
    """Run the command that the last line gave."""
    return run(folder, *shlex.split(result.out.splitlines()[-1])[1:], *flags, **settings)


@pytest.mark.parametrize(
    ("language", "cheer"), [("en", "wins!|You win!"), ("cs", "[Vv]yhráv"), ("es", "¡Gana")], ids=["en", "cs", "es"]
)
@pytest.mark.slow
def test_a_game_is_played_to_its_end_with_no_colour_and_leaves_no_file(language, cheer, tmp_path):
    result = run(tmp_path, "play", "jellyfish", "--seed", 1, "--language", language, typing=first_moves())
    assert (result.status, result.err, "\x1b" in result.out, list(tmp_path.iterdir())) == (0, "", False, [])
    assert re.search(cheer, result.out.splitlines()[-1])


@pytest.mark.slow
def test_options_bots_and_a_seed_give_the_same_record_twice(tmp_path):
    flags = shlex.split(
        "play rainbow --people 0 --bots medium --players 3 --seed 4 -o rain=hard -o rainbows=4 -o first=2"
    )
    for name in ("one.json", "two.json"):
        assert run(tmp_path, *flags, "-o", "open-discard=false", "--save", name).status == 0
    record = saved(tmp_path, "one.json")
    assert record == saved(tmp_path, "two.json")
    assert record.options == {"players": 3, "first": 2, "rain": "hard", "open_discard": False, "rainbows": 4}
    assert rc.replay(record).winners


def test_a_mistyped_move_asks_again_and_a_move_can_be_written_three_ways(tmp_path):
    game = rc.new_game("jellyfish", seed=3)
    place = game.legal_moves()[0]
    game.play(place)
    mistakes, up_arrow = ["0", "99", "\x1b[2J", "draw"], "\x1b[A"
    typing = [*mistakes, f"  {str(place).upper()} ", game.legal_moves()[-1].card, f"{up_arrow}1.", "q"]
    result = run(tmp_path, "play", "jellyfish", "--seed", 3, typing=typing)
    assert (result.out.count("is not a move now"), "\x1b" in result.out) == (4, False)
    assert saved(tmp_path).moves[:2] == (str(place), str(game.legal_moves()[-1]))
    assert [step.seat for step in rc.replay(saved(tmp_path)).steps].count(0) == 3


def test_a_hint_names_a_move_of_the_list_and_makes_none(tmp_path):
    out = run(tmp_path, "play", "jellyfish", "--seed", 3, "--language", "cs", typing=["rada", "konec"]).out
    before, after = out.split("> rada\n")
    move, reason = after.splitlines()[:2]
    assert (move in before.splitlines(), reason.strip() in before, saved(tmp_path).moves) == (True, False, ())


@pytest.mark.parametrize(
    ("flags", "said", "unsaid"),
    [
        ("rainbow", "hold all seven cards of one shape", "Hard rain"),
        ("rainbow -o sunset=9 -o goal=5", "Each player gets 9 turns.", "all seven cards"),
        ("jellyfish -o goal=4,7", "from whoever starts: 4 and 7.", "it takes six"),
        ("jellyfish -o variant=together -o air=15", "15 buttons as bubbles", "When you add a shark"),
    ],
)
def test_the_rules_that_are_read_during_a_game_are_those_of_its_options(tmp_path, flags, said, unsaid):
    out = " ".join(run(tmp_path, "play", *flags.split(), "--seed", 1, typing=["r"]).out.split())
    assert said in out
    assert unsaid not in out


def interrupted():
    raise KeyboardInterrupt
    yield


@pytest.mark.parametrize(("stop", "status"), [(lambda: ["q"], 0), (list, 0), (interrupted, 130)])
def test_however_it_stops_a_game_resumes_with_the_same_people(stop, status, tmp_path):
    flags = ["play", "jellyfish", "--people", "Ana,Ben", "--bots", "medium", "--open-hands", "--seed", 1]
    first = run(tmp_path, *flags, typing=chain(first_moves(5), stop()))
    moves = saved(tmp_path).moves
    assert (first.status, first.err, len(moves) >= 5) == (status, "", True)
    second = play_on(tmp_path, first, typing=first_moves())
    assert all(text in second.out for text in ("Ana> ", "Ben> ", "Robot 2 (medium)"))
    assert "Pass the screen" not in second.out
    assert saved(tmp_path).moves[: len(moves)] == moves
    assert play_on(tmp_path, second).out.splitlines()[-1].startswith("Winner")


def test_ctrl_c_in_the_middle_of_a_move_saves_the_moves_before_it(tmp_path, monkeypatch):
    resolve = rc.Game._resolve_chance

    def resolve_and_be_interrupted(game):
        resolve(game)
        if len(game.steps) == 1:
            raise KeyboardInterrupt

    with monkeypatch.context() as patched:
        patched.setattr(rc.Game, "_resolve_chance", resolve_and_be_interrupted)
        assert run(tmp_path, "play", "jellyfish", "--seed", 3, typing=first_moves()).status == 130
    assert len(rc.replay(saved(tmp_path)).steps) == 1


def test_no_saved_game_replaces_another(tmp_path):
    for seed in (1, 2):
        run(tmp_path, "play", "jellyfish", "--seed", seed)
    assert saved(tmp_path) != saved(tmp_path, "jellyfish-2.json")
    assert "already there" in run(tmp_path, "play", "rainbow", "--save", "jellyfish-1.json").refusal()


def test_a_game_whose_folder_has_gone_is_saved_in_the_data_folder(tmp_path, monkeypatch):
    def remove_the_folder():
        shutil.rmtree(tmp_path / "stick")
        yield "q"

    (tmp_path / "stick").mkdir()
    monkeypatch.setattr("rainbowcards.cli._terminal.saving.user_data_path", lambda *_, **__: tmp_path)
    result = run(tmp_path, "play", "jellyfish", "--save", "stick/game.json", typing=remove_the_folder())
    assert "cannot be written" in result.err
    assert str(tmp_path / "jellyfish-1.json") in result.out
    assert saved(tmp_path).game == "jellyfish"


@pytest.mark.slow
def test_a_game_is_saved_before_each_question_and_a_finished_one_leaves_no_file(tmp_path):
    moves_saved = []

    def look_at_the_file():
        while True:
            assert [path.name for path in tmp_path.iterdir()] == ["jellyfish-1.json"]
            moves_saved.append(len(saved(tmp_path).moves))
            yield "1"

    result = run(tmp_path, "play", "jellyfish", "--people", 2, "--open-hands", "--seed", 1, typing=look_at_the_file())
    assert (result.status, list(tmp_path.iterdir()), len(moves_saved) > 10) == (0, [], True)
    assert moves_saved == list(range(len(moves_saved)))


def test_a_file_that_fails_for_a_while_leaves_no_copy_in_the_data_folder(tmp_path, monkeypatch):
    stick, data = tmp_path / "stick", tmp_path / "data"

    def unplug_for_a_move():
        shutil.rmtree(stick)
        yield "1"
        assert len(saved(data).moves) == 1
        stick.mkdir()
        yield "q"

    stick.mkdir()
    data.mkdir()
    monkeypatch.setattr("rainbowcards.cli._terminal.saving.user_data_path", lambda *_, **__: data)
    result = run(tmp_path, "play", "jellyfish", "--seed", 3, "--save", "stick/game.json", typing=unplug_for_a_move())
    assert (result.err, list(data.iterdir()), len(saved(stick, "game.json").moves)) == ("", [], 1)


def test_rounds_that_no_championship_could_have_are_not_resumed(tmp_path):
    record = json.loads((FORMAT_1 / "championship.json").read_bytes())
    record["options"]["open_discard"] = not record["options"]["open_discard"]
    game = rc.new_game("rainbow", deck=record.get("deck"), **record["options"])
    (tmp_path / "odd.json").write_text(json.dumps(game.record().to_dict() | {"table": record["table"]}))
    assert "round 2 must have the deck" in run(tmp_path, "play", "rainbow", "--resume", "odd.json").refusal()


def test_a_plain_record_resumes_with_one_person_and_bots(tmp_path):
    rc.new_game("jellyfish", 3, seed=1).record().save(tmp_path / "web game.json")
    result = run(tmp_path, "play", "jellyfish", "--resume", "web game.json", typing=first_moves(2))
    assert saved(tmp_path, "web game.json").table == {"people": [""], "bots": ["easy", "easy"]}
    assert play_on(tmp_path, result).status == 0


@pytest.mark.slow
def test_a_championship_resumes_and_scores_every_round(tmp_path):
    (tmp_path / "deck.csv").write_text(SHORT_DECK)
    flags = shlex.split("play rainbow --people Ana --bots medium --championship 3 --deck deck.csv --seed 1")
    result = run(tmp_path, *flags, "--prize", "[red]ice cream", typing=first_moves(3))
    runs = 1
    while "To play on" in result.out:
        result, runs = play_on(tmp_path, result, "--seed", runs, typing=first_moves(9)), runs + 1
    record = saved(tmp_path, "rainbow-1.json")
    rounds = [rc.replay(each) for each in (*record.table["earlier_rounds"], record)]
    assert (runs > 2, [game.options["first"] for game in rounds]) == (True, [0, 1, 0])
    score = sum(game.view(None).points[1] for game in rounds)
    assert re.findall(r"Robot 1 has (\d) point", result.out)[-1] == str(score)
    assert "Robot 1 wins the championship!\nThe prize: [red]ice cream" in result.out
    assert play_on(tmp_path, result).out.count("Round ") == 3


def test_a_championship_saved_in_format_1_resumes(tmp_path):
    shutil.copy(FORMAT_1 / "championship.json", tmp_path)
    out = run(tmp_path, "play", "rainbow", "--resume", "championship.json", typing=["q"]).out
    assert ("Round 2 of 3" in out, "Ana> " in out) == (True, True)
    assert json.loads((tmp_path / "championship.json").read_bytes()) == json.loads(
        (FORMAT_1 / "championship.json").read_bytes()
    )


def test_an_endless_game_stops_unfinished(tmp_path, monkeypatch):
    monkeypatch.setattr("rainbowcards.tables.play.MAX_TABLE_MOVES", 50)
    result = run(tmp_path, "play", "rainbow", "--players", 2, "--bots", "random,random", "--seed", 1)
    assert ("stops unfinished" in result.out, len(saved(tmp_path, "rainbow-1.json").moves)) == (True, 50)


def test_an_output_without_the_symbols_gets_stand_ins(tmp_path):
    flags = ["play", "jellyfish", "--seed", 3, "--people", "Žofie", "--language", "cs"]
    out = run(tmp_path, *flags, encoding="ascii").out
    assert ("[<3 o] Prilozit cerveno-modre chapadlo" in out, "Zofie> " in out) == (True, True)


BOTS = """
class Last:
    def choose(self, view):
        return view.legal_moves()[-1]

class Broken:
    def choose(self, view):
        return 1 / 0
"""


def test_ones_own_bot_plays_but_is_never_loaded_on_a_files_say_so(tmp_path):
    (tmp_path / "terminal_bots.py").write_text(BOTS)
    result = run(tmp_path, "play", "jellyfish", "--bots", "terminal_bots:Last", "--seed", 3, typing=first_moves(3))
    game = rc.new_game("jellyfish", chance=saved(tmp_path).chance)
    for move in saved(tmp_path).moves:
        assert move == str(game.legal_moves()[-1 if game.seat == 1 else 0])
        game.play(move)
    assert "never trusted" in run(tmp_path, "play", "jellyfish", "--resume", "jellyfish-1.json").refusal()
    assert play_on(tmp_path, result, typing=first_moves()).status == 0


def test_medium_takes_over_from_a_bot_that_fails(tmp_path):
    (tmp_path / "terminal_bots.py").write_text(BOTS)
    result = run(tmp_path, "play", "jellyfish", "--bots", "terminal_bots:Broken", "--seed", 3, typing=first_moves())
    assert re.fullmatch(r'rainbowcards: bot "terminal_bots:Broken" failed .*; medium takes over\n', result.err)
    assert (result.status, "win" in result.out.splitlines()[-1]) == (0, True)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("jelyfish", 'did you mean "jellyfish"'),
        ("jellyfish --bots esay", 'did you mean "easy"'),
        ("jellyfish --bots nowhere:Bot", 'no module "nowhere"'),
        ("jellyfish --players 5", "2 to 4 players, not 5"),
        ("jellyfish -o players=many", '2 to 4 players, not "many"'),
        ("jellyfish --people 9", "give 0 to 4"),
        ("jellyfish --people a,b,c,d --bots easy", "not 5"),
        ("jellyfish --people 3 --players 2", "2 seats, but --people fills 3"),
        (f"jellyfish --people {'x' * 61}", "at most 60 characters"),
        ("rainbow -o open_discard=true -o Open-Discard=false", "two values"),
        ("jellyfish -o seed=1", '"seed" is not an option'),
        ("jellyfish --championship 3", "jellyfish has no championship"),
        ("rainbow --championship 4", "3 or 7 rounds"),
        ("rainbow --prize cake", "add --championship"),
        ("rainbow -o rain=hard", "only with 3 or 4"),
        ("rainbow --language de", "choose from en, cs, es"),
        ("rainbow --pause nan", "0 to 60 seconds"),
        ("rainbow --deck lost.csv", "lost.csv"),
        ("rainbow --save nowhere/game.json", "cannot be written"),
        ("rainbow --resume lost.json", "cannot be read"),
        ("rainbow --resume lost.json -o rain=easy", "cannot change a game that has begun"),
        (f"rainbow --resume {shlex.quote(str(FORMAT_1 / 'jellyfish.json'))}", "is a game of jellyfish"),
    ],
    ids=lambda value: value[:24],
)
def test_a_mistake_gets_one_message_and_saves_nothing(flags, message, tmp_path):
    assert message in run(tmp_path, "play", *shlex.split(flags)).refusal()
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("game", "shown"), [("jellyfish", "0 of {}"), ("rainbow", "a goal of {}")])
def test_each_seats_goal_is_shown_and_kept_with_a_saved_game(game, shown, tmp_path):
    first = run(tmp_path, "play", game, "--people", "Ana", "--seed", 1, "-o", "goal=4,7", "--language", "en")
    for result in (first, play_on(tmp_path, first, "--language", "en")):
        assert "Goal: Ana (4), Robot 1 (7)" in result.out
        assert f"Ana: {shown.format(4)}\nRobot 1: {shown.format(7)}\n" in result.out


def test_a_shapes_own_order_shows_in_a_resumed_game(tmp_path):
    order = ["violet", "indigo", "blue", "green", "yellow", "orange", "red"]
    game = rc.new_game("rainbow", chance=["circle-1"], seed=1, colours={"circle": order})
    game.play("draw")
    game.record().save(tmp_path / "own.json")
    result = run(tmp_path, "play", "rainbow", "--resume", "own.json", "--language", "en")
    assert f"circle ({', '.join(order)})" in result.out
    assert "[◆ 1] Discard the violet circle 1" in result.out


def test_a_dive_counts_down_its_air_and_a_lost_one_is_finished(tmp_path):
    result = run(tmp_path, "play", "jellyfish", "-o", "variant=together", "-o", "air=8", typing=first_moves())
    assert (result.status, list(tmp_path.iterdir())) == (0, [])
    assert sorted(set(re.findall(r"Air: (\d)", result.out))) == list("02468")
    assert result.out.splitlines()[-1].startswith("What a dive!")


def test_the_beginner_is_not_offered(tmp_path):
    result = run(tmp_path, "play", "jellyfish", "--bots", "beginner")
    assert (result.status != 0, "a model of a child" in result.err) == (True, True)
