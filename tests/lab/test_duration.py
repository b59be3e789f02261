import pytest

from rainbowcards import OptionError
from rainbowcards.games import catalog
from rainbowcards.lab.duration import lengths_file, minutes
from rainbowcards.lab.measure_lengths import every_setup, row


@pytest.mark.parametrize("game", catalog.NAMES)
def test_every_set_up_has_an_estimate_which_is_the_simulators(game):
    setups, lines = list(every_setup(game)), lengths_file(game).read_text().splitlines()[1:]
    assert all(minutes(game, options, people=options["players"]) >= 1 for options in setups)
    for at in range(0, len(setups), 41):
        assert row(game, setups[at]) == lines[at], "run: python -m rainbowcards.lab.measure_lengths"


def test_the_estimate_follows_goals_bots_and_rounds():
    def rainbow(people=2, bots=0, rounds=1, **options):
        return minutes("rainbow", options, people=people, bots=bots, rounds=rounds)

    assert rainbow(goal=4) <= rainbow(goal=[7, 4]) == rainbow(goal=[4, 7]) < rainbow(goal=[6, 7]) < rainbow()
    assert rainbow(1, 1) < rainbow() == rainbow(goal=7) < rainbow(rounds=3)
    with pytest.raises(OptionError, match="for 2 players; give one number"):
        rainbow(goal=[4, 5, 6])
