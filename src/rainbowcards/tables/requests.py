"""Requests made during play. Each checks, and returns the entries that would do it; none changes the table.

`key` is the hash of the token or cookie that came with the request, if one did.
"""

import time
from collections.abc import Container

from rainbowcards.engine.errors import quoted, suggestion
from rainbowcards.engine.record import Record
from rainbowcards.engine.view import View
from rainbowcards.tables import log
from rainbowcards.tables.log import Entry
from rainbowcards.tables.play import Play
from rainbowcards.tables.reactions import MOST_REACTIONS, REACTION_SECONDS
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.table import Result, Table


def seated_or_host(table: Table, key: str | None) -> int:
    if key is None:
        raise RefusedError("no-token", "this needs the token that you got when you created or joined the table")
    device = table.seats.device_of(key)
    if device is None:
        raise RefusedError("no-seat", "you have no seat at this table")
    return device


def device_with_seat(table: Table, key: str | None) -> int:
    device = seated_or_host(table, key)
    if not table.seats.of(device):
        raise RefusedError("no-seat", "you are the host, but have no seat at this table")
    return device


def require_host(table: Table, key: str | None) -> None:
    if seated_or_host(table, key) != table.seats.host:
        raise RefusedError("not-host", "only the host can do this")


def require_own_seat(table: Table, device: int, seat: int) -> None:
    if seat not in table.seats.of(device):
        raise RefusedError("no-seat", f"seat {quoted(seat)} is not yours")


def move(table: Table, key: str | None, text: str, version: int) -> list[Entry]:
    device = device_with_seat(table, key)
    _require_version(table, version)
    legal = [str(move) for move in _view_to_move(table, device).legal_moves()]
    tidy = " ".join(text.split())
    if tidy not in legal:
        raise RefusedError("illegal-move", f"{quoted(text)} is not legal now; you can play: {', '.join(legal)}")
    return [log.Moved(move=tidy)]


def undo(table: Table, key: str | None, version: int) -> list[Entry]:
    device = device_with_seat(table, key)
    _require_version(table, version)
    if not table.can_undo(device):
        raise RefusedError(
            "no-undo", "undo goes back no further than a draw, a hidden card changing hands, or another seat's move"
        )
    return [log.Undone()]


def go_on(table: Table, key: str | None, version: int, present: Container[int] | None = None) -> list[Entry]:
    """Deal the next round, or a rematch. Several players may ask at once, and all get the same game.

    A device that is not `present` is shown the last game's result until it asks too.
    """
    device = seated_or_host(table, key)
    if version in table.last_break:
        return [log.ResultSeen(device=device)] if table.missed_by.intersection(table.seats.of(device)) else []
    if table.play is None:
        raise RefusedError("no-game", "no game has been played at this table")
    if table.status == "playing":
        raise RefusedError("game-on", "the game is still on")
    if not table.asked_at <= version <= table.version:
        _require_version(table, version)
    if not table.can_go_on(device):
        raise RefusedError("ended", "the host has ended this table")
    away = () if present is None else table.players_away(present, but=device)
    return [log.Dealt(missed_by=away)]


def set_curtain(table: Table, key: str | None, seat: int | None) -> list[Entry]:
    """Lift the curtain for the seat that is called, or drop it for None."""
    device = device_with_seat(table, key)
    if seat is not None:
        require_own_seat(table, device, seat)
    if not table.curtains.is_on(device) or seat == table.curtains.lifted.get(device):
        return []
    if seat is not None and seat != table.seat_called(device):
        raise RefusedError("not-your-move", f"seat {seat} can lift the curtain when it is asked to move")
    return [log.CurtainSet(device=device, lifted=seat)]


def drop_curtain(table: Table, key: str | None) -> list[Entry]:
    """Drop this device's curtain if it is lifted. Any page asks this as it opens, so an onlooker is not refused."""
    return set_curtain(table, key, None) if table.seats.device_of(key) in table.curtains.lifted else []


def set_standing_answer(table: Table, key: str | None, seat: int, answer: str | None) -> list[Entry]:
    require_own_seat(table, device_with_seat(table, key), seat)
    require_standing_answer(table, answer)
    changed = table.seats[seat].model_copy(update={"standing_answer": log.ASK_ME if answer is None else answer})
    return [] if changed == table.seats[seat] else [log.Seated(seats={seat: changed})]


def set_away_answer(table: Table, key: str | None, seat: int, answer: str | None) -> list[Entry]:
    require_own_seat(table, device_with_seat(table, key), seat)
    require_standing_answer(table, answer)
    changed = table.seats[seat].model_copy(update={"away_answer": log.ASK_ME if answer is None else answer})
    return [] if changed == table.seats[seat] else [log.Seated(seats={seat: changed})]


def give_host_away_answers(table: Table, key: str | None) -> list[Entry]:
    """Give a host who plays with other devices the away answer that guests get as they join, unless they chose."""
    device, answer = table.seats.device_of(key), next(iter(table.rules.standing_answers), None)
    is_alone = all(seat.kind == "bot" or seat.device == device for seat in table.seats)
    if device != table.seats.host or answer is None or is_alone:
        return []
    unchosen = [number for number in table.seats.of(device) if table.seats[number].away_answer is None]
    changed = {number: table.seats[number].model_copy(update={"away_answer": answer}) for number in unchosen}
    return [log.Seated(seats=changed)] if changed else []


def require_standing_answer(table: Table, answer: str | None) -> None:
    offered = table.rules.standing_answers
    if answer is not None and answer not in offered:
        hint = suggestion(answer, offered) if offered else f"{table.rules.name} has none"
        raise RefusedError("invalid", f"{quoted(answer)} is not a standing answer; {hint}")


def set_language(table: Table, key: str | None, language: str) -> list[Entry]:
    """Note the language that this device reads. For an onlooker there is nothing to note."""
    device = table.seats.device_of(key)
    if device is None or table.seats.languages.get(device, "en") == language:
        return []
    return [log.LanguageSet(device=device, language=language)]


def set_address(table: Table, key: str | None, address: log.Address) -> list[Entry]:
    device = table.seats.device_of(key)
    return [] if device is None or device in table.seats.addresses else [log.AddressSet(device=device, address=address)]


def send_reaction(table: Table, key: str | None, seat: int, picture: log.ReactionName) -> list[Entry]:
    require_own_seat(table, device_with_seat(table, key), seat)
    if table.reactions.must_wait(seat, now := time.time()):
        raise RefusedError("many-pictures", f"a seat can send {MOST_REACTIONS} pictures in {REACTION_SECONDS} s; wait")
    return [log.ReactionSent(seat=seat, picture=picture, at=now)]


def set_open_hands(table: Table, key: str | None, on: bool) -> list[Entry]:
    device = device_with_seat(table, key)
    return [] if on == (device in table.curtains.open_hands) else [log.OpenHandsSet(device=device, on=on)]


def set_hints(table: Table, key: str | None, on: bool) -> list[Entry]:
    require_host(table, key)
    return [] if on == table.hints else [log.HintsSet(on=on)]


def call_last_round(table: Table, key: str | None, version: int) -> list[Entry]:
    """End the game that was on at that version after one more turn each. Asking again changes nothing."""
    require_host(table, key)
    _require_same_game(table, version)
    _require_game(table)
    if table.rules.last_round is None:
        raise RefusedError("invalid", f"{table.rules.name} has no last round")
    options = table.last_round
    return [] if options is None else [log.LastRoundCalled(options=dict(options))]


def give_up(table: Table, key: str | None, version: int) -> list[Entry]:
    """Stop the game that was on at that version. In a championship, the points of earlier rounds stay."""
    require_host(table, key)
    _require_same_game(table, version)
    if table.is_given_up:
        return []
    _require_game(table)
    return [log.GivenUp()]


def end(table: Table, key: str | None, version: int | None = None) -> list[Entry]:
    require_host(table, key)
    if version is not None:
        _require_same_game(table, version)
    return [] if table.ended else [log.Ended()]


def view_for_hint(table: Table, key: str | None) -> View:
    device = device_with_seat(table, key)
    if not table.hints:
        raise RefusedError("hints-off", "the host has turned hints off")
    return _view_to_move(table, device)


def result(table: Table, number: int | None) -> Result:
    """A game by its number from 1, or the present one. A record shows every hand, so none leaves while it is played."""
    if table.play is None:
        raise RefusedError("no-game", "no game has been played at this table")
    number = table.game_number if number is None else number
    if number == table.game_number and table.status == "playing":
        raise RefusedError("game-on", "the record shows every hand, so it comes when the game is over")
    if not 1 <= number <= table.game_number:
        raise RefusedError("no-record", f"there is no game {quoted(number)}; use 1 to {table.game_number}")
    return table.results[number - 1]


def record(table: Table, number: int | None) -> Record:
    return result(table, number).record


def _require_same_game(table: Table, version: int) -> None:
    if not table.dealt_at <= version <= table.version:
        _require_version(table, version)


def _require_game(table: Table) -> Play:
    if table.play is None or table.status != "playing":
        raise RefusedError("no-game", "no game is on at this table")
    return table.play


def _require_version(table: Table, version: int) -> None:
    if not table.changed_at <= version <= table.version:
        raise RefusedError("old-version", f"the table is at version {table.version}, not {quoted(version)}; look again")


def _view_to_move(table: Table, device: int) -> View:
    play = _require_game(table)
    seat = table.seat_asked(device)
    if seat is None:
        raise RefusedError("not-your-move", "it is not your move")
    if table.curtains.is_on(device) and table.curtains.lifted.get(device) != seat:
        raise RefusedError("curtain", f"seat {seat} must lift the curtain first")
    return play.view(seat)
