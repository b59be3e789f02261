"""A set-up page opens with what was played last, and remembers whoever plays."""

from contextlib import suppress

from rainbowcards.family.family import Family
from rainbowcards.family.items import Item, Player
from rainbowcards.family.players import remember
from rainbowcards.web.pages.setup.picks import Picks, PlannedSeat, deck_picks
from rainbowcards.web.pages.setup.plan import Plan

LAST = "last"  # in place of a game's name: the name of the game that was set up last


async def last_picks(family: Family, game: str, offered: Picks) -> Picks | None:
    """That game's last picks, with the players of the last game of any kind, as the family has them now."""
    last_game = await family.last_setup(LAST)
    picks, latest = [await _stored(family, name) for name in (game, last_game or game)]
    players = await family.items("player/", Player)
    if latest is None:
        if picks or not players:
            return picks
        latest = offered.model_copy(deep=True)  # the players came in a file, which has no set-ups
        latest.seats[0].player = max(players.values(), key=lambda player: player.changed).id
    if picks is None or last_game != game:
        seats = [seat.model_copy(update={"goal": None}) for seat in latest.seats]
        picks = (picks or offered).model_copy(update={"seats": seats})
    for number, seat in enumerate(picks.seats):
        if seat.player in players:
            seat.give_to(players[seat.player], game)
        elif seat.player is not None:
            picks.seats[number] = PlannedSeat()
    if picks.deck_id is not None:
        deck = next((deck for deck in await family.decks(game) if deck.id == picks.deck_id), None)
        picks = picks.model_copy(update=deck_picks(deck))
    return picks


async def remember_setup(family: Family, plan: Plan) -> bool:
    """Give each person's seat its player, and keep them and the picks. False if there was no room for someone."""
    people, items = [plan.player_at(number) for number in plan.people], dict[str, Item | str]()
    players = await remember(family, people)
    for number, person, player in zip(plan.people, people, players, strict=True):
        plan.picks.seats[number].player = player.id if player else None
        if player and player.id == person.id and (edited := _with_picks(player, person, plan.game)) != player:
            items[f"player/{player.id}"] = edited.model_copy(update={"changed": person.changed})
    picks = plan.picks.model_dump_json(exclude={"is_from_link"})
    await family.keep({**items, f"setup/{plan.game}": picks, f"setup/{LAST}": plan.game})
    return all(players)


def _with_picks(player: Player, picked: Player, game: str) -> Player:
    """A remembered player whose settings the page showed, with what was changed there."""
    goals = {other: goal for other, goal in player.goals.items() if other != game} | picked.goals
    return player.model_copy(update={"name": picked.name, "reads": picked.reads, "help": picked.help, "goals": goals})


async def _stored(family: Family, game: str) -> Picks | None:
    with suppress(ValueError):
        return Picks.model_validate_json(await family.last_setup(game) or "")
    return None
