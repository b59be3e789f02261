"""A set-up page opens with what was played last, and remembers whoever plays."""

from contextlib import suppress
from itertools import zip_longest

from rainbowcards.family.family import Family, now
from rainbowcards.family.items import MAX_FAMILY_PLAYERS, Item, Player, new_id
from rainbowcards.tables.seat_requests import tidy_text
from rainbowcards.web.pages.setup.picks import Picks, PlannedSeat, deck_picks
from rainbowcards.web.pages.setup.plan import Plan

LAST = "last"  # in place of a game's name: the name of the game that was set up last


async def last_picks(family: Family, game: str, offered: Picks) -> Picks | None:
    """That game's last picks, with the players of the last game of any kind, as all of them are now."""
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


async def remember(family: Family, plan: Plan) -> bool:
    """Give each person's seat its player, and keep them and the picks. False if there was no room for someone."""
    async with family.lock:
        players, has_room = await family.items("player/", Player), True
        items: dict[str, Item | str] = {}
        for seat, shown, goal in zip_longest(plan.picks.seats, plan.seats, plan.goals(plan.players)):
            if seat.kind != "here":
                seat.player = None
                continue
            alike = (each for each in players.values() if (each.avatar, each.name) == (shown.avatar, shown.name))
            player = players.get(seat.player or "") or next(alike, None) or Player(id=new_id(), avatar=shown.avatar)
            if player.id not in players and len(players) >= MAX_FAMILY_PLAYERS:
                seat.player, has_room = None, False
                continue
            goals = {game: own for game, own in player.goals.items() if game != plan.game}
            goals |= {plan.game: goal} if goal is not None and goal == seat.goal else {}
            changes = {"name": tidy_text(shown.name, "a name"), "reads": seat.reads, "help": seat.help, "goals": goals}
            if player.id not in players or player.model_copy(update=changes) != player:
                player = Player.model_validate(player.model_dump() | changes | {"changed": now()})
                items[f"player/{player.id}"] = players[player.id] = player
            seat.player = player.id
        picks = plan.picks.model_dump_json(exclude={"is_from_link"})
        await family.keep({**items, f"setup/{plan.game}": picks, f"setup/{LAST}": plan.game})
    return has_room


async def _stored(family: Family, game: str) -> Picks | None:
    with suppress(ValueError):
        return Picks.model_validate_json(await family.last_setup(game) or "")
    return None
