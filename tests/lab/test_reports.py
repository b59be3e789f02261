import csv
import json
import re
from collections import Counter
from dataclasses import replace
from io import StringIO
from types import SimpleNamespace

import pytest

import rainbowcards as rc
from rainbowcards.games.catalog import NAMES, ruleset
from rainbowcards.lab.duration import minutes
from rainbowcards.lab.experiment import experiment
from rainbowcards.lab.reports import answers, files
from rainbowcards.lab.reports.comparison import comparison
from rainbowcards.lab.reports.figures import Result
from rainbowcards.lab.reports.report import report, study
from rainbowcards.lab.running import Runner
from rainbowcards.lab.tally import WHOLE_WIN, Measure, Products, Sums, Tally
from tests.lab import own_bots


def reported(game, games, options=None, deck_name=None, challengers=("random",), runner=None, **settings):
    plan = study(experiment(game, options or {}, seed=1, **settings), games, challengers)
    return report(plan, runner or Runner(), deck_name)


def answers_of(document):
    return {section.key: section.answer for section in document.summary}


def with_wins(topic, games, *wins):
    tally = Tally({Measure(topic, i): Sums(games, won * WHOLE_WIN, won * WHOLE_WIN**2) for i, won in enumerate(wins)})
    return Result(experiment("jellyfish", {}), tally)


@pytest.mark.parametrize("game", NAMES)
def test_a_report_answers_every_question_and_every_figure_has_an_interval(game):
    document = reported(game, 500, {"players": 3})
    saved = json.loads(files.as_json(document))
    assert {row["section"] for row in saved["figures"]} == {"seats", "length", "endings", "skill", "leader", "cards"}
    for row in saved["figures"]:
        assert row["low"] <= row["value"] <= row["high"], row
    for section in ("seats", "endings"):
        assert sum(row["value"] for row in saved["figures"] if row["section"] == section) == pytest.approx(1)
    rows = list(csv.DictReader(StringIO(files.as_csv(document).encode().decode("utf-8-sig"))))
    assert [(row["figure"], float(row["low"])) for row in rows] == [(r["figure"], r["low"]) for r in saved["figures"]]


def test_seats_are_named_in_the_order_of_play():
    assert (
        "the first player has an edge" in answers_of(reported("jellyfish", 3000, {"players": 4, "first": 2}))["seats"]
    )


@pytest.mark.parametrize(
    ("games", "wins", "said"),
    [
        (100, 55, "No edge shows"),
        (100_000, 50_050, "Yes"),
        (100_000, 51_000, "Nearly: the first"),
        (1000, 400, "Not quite: the second"),
    ],
)
def test_fairness_claims_no_more_than_the_games_show(games, wins, said):
    assert answers.fairness(with_wins("seat", games, wins, games - wins)).answer.startswith(said)


@pytest.mark.parametrize(
    ("wins", "said"),
    [(900, "Little"), (750, "Some"), (600, "A good deal"), (510, "These games do not"), (200, "Not all")],
)
def test_the_answer_on_luck_follows_the_challengers_gain(wins, said):
    challenge = with_wins("bot", 1000, wins)
    assert answers.skill(challenge, {"hard": challenge}).answer.startswith(said)


def test_a_card_experiment_plays_the_same_seeds_with_only_that_card_changed():
    plan = study(
        experiment("jellyfish", {}, deck={"red-blue": 20, "red-blue+shark": 3, "red-green": 9}, seed=4), 10, []
    )
    [(name, changed)] = plan.changed_decks.items()
    assert name == "Sharks made plain"
    assert changed == plan.base.with_deck({"red-blue": 23, "red-green": 9})


def test_a_card_that_the_deck_cannot_do_without_is_left_out():
    deck = {f"circle-{place}": 2 for place in range(1, 8)} | {"sun": 2}
    assert answers_of(reported("rainbow", 20, deck=deck))["cards"] == "This deck has none that it can do without."


@pytest.mark.slow
def test_a_report_on_games_that_never_end_says_so():
    document = reported("rainbow", 10, bots="random", max_moves=100)
    said = answers_of(document)
    assert all("no telling" in said[key] for key in ("seats", "endings", "skill", "leader"))
    assert said["length"].startswith("More than")
    assert "stopped unfinished after 100 moves" in files.as_html(document)


@pytest.mark.slow
def test_one_game_makes_a_report_with_open_ended_intervals():
    document = reported("jellyfish", 1)
    assert None in [row["high"] for row in json.loads(files.as_json(document))["figures"]]
    assert " or more" in files.as_html(document)


def test_ctrl_c_leaves_a_report_of_the_games_so_far():
    def impatient(games):
        raise KeyboardInterrupt

    document = reported("jellyfish", 10**9, runner=Runner(progress=impatient))
    assert document.interrupted
    assert 0 < document.games < 10**9
    assert "stopped early" in str(document)


@pytest.mark.slow
def test_the_page_is_self_contained_and_users_text_stays_text():
    name = "=<script>$\\oops$ 水母</script>"
    bot = type(name, (own_bots.First,), {})
    deck = ruleset("jellyfish").built_in_deck | {"red-blue": 9}
    document = reported("jellyfish", 10, deck_name='"><b>\x1b.csv', challengers=[bot], bots=[bot, "medium"], deck=deck)
    page = files.as_html(document)
    assert "&lt;script&gt;" in page
    assert "the deck &#34;&gt;&lt;b&gt;\\x1b.csv" in page
    assert "<script" not in page
    assert all(link.startswith(("data:", "#")) for link in re.findall(r'(?:src|href)="([^"]*)', page))
    assert page.count("<img") >= 8
    cells = [row["figure"] for row in csv.DictReader(StringIO(files.as_csv(document)))]
    assert any(name in cell for cell in cells)
    assert all(cell[0].isalpha() for cell in cells)


def compared(a, b, games=2000):
    return comparison(a, b, games, Runner())


def test_a_side_compared_with_itself_shows_no_difference():
    a = experiment("rainbow", {}, seed=1)
    document = compared(a, a, 300)
    assert document.setting[0] == "A and B are the same"
    assert answers_of(document)["verdict"] == "None shows."
    assert {(row["value"], row["verdict"]) for row in document.rows()} == {(0, "not shown")}


@pytest.mark.slow
def test_a_real_difference_between_options_is_found():
    document = compared(*(experiment("rainbow", {"rainbows": count}, seed=1) for count in (7, 3)), 300)
    assert document.setting[:2] == ["A: rainbows=7", "B: rainbows=3"]
    assert re.match(r"Yes: B is \d+% shorter", answers_of(document)["verdict"])
    assert re.fullmatch(r"B is \d+% shorter\.", answers_of(document)["length"])
    assert document.to_dict()["changes"] == {"options": {"rainbows": [7, 3]}, "cards": {}}
    assert files.as_html(document) == files.as_html(replace(document))


def test_bots_are_compared_in_every_seat():
    document = compared(*(experiment("jellyfish", {}, bots=bots, seed=1) for bots in ("medium", "random,medium")))
    first = next(row for row in document.rows() if row["section"] == "bots")
    assert first["figure"] == "Wins of the first bot, medium → random"
    assert first["a_low"] < 0.5 < first["a_high"]
    assert (first["verdict"], first["high"] < -0.2) == ("real", True)


def test_fewer_turns_of_more_moves_are_not_called_shorter():
    def tally(turns, moves):
        lengths = {Measure("turns"): turns, Measure("moves"): moves}
        sums = {measure: Sums(100, 100 * mean, 100 * (mean**2 + 1)) for measure, mean in lengths.items()}
        sums[Measure("unfinished")] = Sums(100, 0, 0)
        return Tally(sums, Counter({turns: 100}), paired=dict.fromkeys(sums, Products()))

    a = experiment("rainbow", {}, seed=1)
    document = comparison(a, a, 100, SimpleNamespace(run=lambda *_: [tally(20, 28), tally(14, 38)]))
    assert answers_of(document)["length"] == "B is shorter in turns but longer in moves."


def said_by(result):
    return {part["section"]: part["answer"] for part in result.to_dict()["summary"]}


@pytest.mark.slow
def test_a_comparison_says_which_is_fairer_and_lists_the_cards_that_differ():
    deck = dict(ruleset("jellyfish").built_in_deck)
    sharks = deck | {"red-blue": 1, "red-blue+shark": 7, "yellow-green": 1, "yellow-green+shark": 7}
    there, back = (
        rc.compare("jellyfish", 4, deck=a, vs_deck=b, games=5000, seed=1) for a, b in ((deck, sharks), (sharks, deck))
    )
    assert (said_by(there)["seats"], said_by(back)["seats"]) == ("B is fairer.", "B is less fair.")
    assert "red-blue+shark 1 → 7" in " ".join(str(there).split())
    assert there.to_dict()["changes"]["cards"]["red-blue"] == [7, 1]


def test_an_edge_that_only_changes_seats_is_no_fairer():
    result = rc.compare("jellyfish", goal=[5, 5], vs_options={"first": 1}, games=2000, seed=1)
    assert said_by(result)["seats"].startswith("Neither")


def test_a_lower_goal_is_shorter_and_luckier_and_its_minutes_are_the_set_up_pages():
    result = rc.compare("rainbow", vs_options={"goal": 4}, games=400, seed=1)
    assert "A: the usual goal" in str(result)
    assert said_by(result)["skill"] == "B is luckier."
    [row] = [row for row in result.to_dict()["figures"] if row["unit"] == "minutes"]
    assert 5 * round(row["a_value"] / 5) == minutes("rainbow", {}, people=2)


def test_the_early_leader_is_whoever_is_nearest_their_own_goal():
    result = rc.report("jellyfish", goal=[8, 5], challengers=[], games=500, seed=1)
    assert "the goals are 8, 5" in " ".join(str(result).split())
    [loses] = [row for row in result.to_dict()["figures"] if row["section"] == "leader"]
    assert loses["games"] > 480
    assert loses["high"] < 0.15


@pytest.mark.slow
def test_a_result_shows_itself_in_a_notebook_and_is_saved(tmp_path):
    result = rc.report("jellyfish", challengers="random", games=20, seed=1)
    shown = result._repr_html_()
    assert "<body" not in shown
    assert re.search(r"<style>\s*\.rainbowcards-report \{", shown)
    assert shown.count("data:image/svg+xml") >= 6
    result.save(tmp_path / "report.json")
    assert json.loads((tmp_path / "report.json").read_text()) == result.to_dict()
    with pytest.raises(rc.OptionError, match="cannot tell the format"):
        result.save(tmp_path / "report.doc")


TOGETHER = {"variant": "together", "bots": "beginner", "games": 60, "seed": 1, "workers": 1}


def test_a_sweep_does_not_compare_a_teams_fairness_with_another_games():
    swept = rc.sweep("jellyfish", "variant", ["standard", "together"], games=10, seed=1, workers=1)
    assert "Which is fairest? Only variant=standard has seats to compare." in str(swept)


def asked(document):
    return [part["section"] for part in document.to_dict()["summary"]]


@pytest.mark.slow
def test_a_team_is_measured_by_its_wins_and_a_lost_dive_is_finished():
    played = rc.simulate("jellyfish", air=16, **TOGETHER)
    won = sum(bool(rc.replay(played.record(number)).winners) for number in range(60))
    assert (played.team_wins, played.unfinished, sum(played.wins_by_seat)) == (won, 0, won)
    assert 0 < won < 60
    assert "the team of beginner, beginner" in str(played)
    assert asked(rc.report("jellyfish", **TOGETHER)) == ["team", "length", "endings", "cards"]
    swept = rc.sweep("jellyfish", "air", [8, 16], **TOGETHER)
    assert [point["team_wins"] for point in swept.to_dict()["points"]] == [0, won]
    with pytest.raises(rc.OptionError, match="to measure a team, use simulate"):
        rc.tournament("jellyfish", ["easy", "hard"], variant="together")
