"""A set-up page opens with what was played last, and remembers whoever is new."""

from contextlib import suppress

from rainbowcards.family.family import Family
from rainbowcards.family.players import remember
from rainbowcards.web.pages.setup.picks import Picks, PlannedSeat
from rainbowcards.web.pages.setup.plan import Plan

LAST = "last"  # in place of a game's name: the name of the game that was set up last


async def last_picks(family: Family, game: str, offered: Picks) -> Picks | None:
    """That game's last picks, with the players of the last game of any kind, as the family has them now."""
    last_game = await family.last_setup(LAST)
    picks, latest = [await _stored(family, name) for name in (game, last_game or game)]
    if latest is None:
        players = await family.players()
        if picks or not players:
            return picks
        latest = offered.model_copy(deep=True)  # the players came in a file, which has no set-ups
        latest.seats[0].player = players[0].id
    if picks is None or last_game != game:
        seats = [seat.model_copy(update={"goal": None}) for seat in latest.seats]
        picks = (picks or offered).model_copy(update={"seats": seats, "opposite": latest.opposite})
    for number, seat in enumerate(picks.seats):
        if seat.player:
            picks.seats[number] = PlannedSeat(player=seat.player, arm=seat.arm)
    return picks


async def remember_setup(family: Family, plan: Plan) -> bool:
    """Add the people who are new, and keep the picks for next time. False if there was no room for someone.

    Nobody who is remembered already changes, and nothing that a class link has picked is kept.
    """
    is_own = not plan.picks.link
    people = {
        number: person.usual.with_choices(**person.differences()) if is_own else person.usual
        for number, person in plan.people.items()
        if not person.is_namesake
    }
    players = await remember(family, list(people.values()))
    if is_own:
        picks = plan.picks.model_copy(deep=True)
        for number, player in zip(people, players, strict=True):
            picks.seats[number].player = player.id if player else None
        await family.keep({f"setup/{plan.game}": picks.model_dump_json(), f"setup/{LAST}": plan.game})
    return all(players)


async def _stored(family: Family, game: str) -> Picks | None:
    with suppress(ValueError):
        return Picks.model_validate_json(await family.last_setup(game) or "")
    return None
