"""What a page says of changes at a table that are not moves."""

from rainbowcards.locale import N_, listed, translator
from rainbowcards.tables.screens import Screen, SeatOnScreen
from rainbowcards.web.rendering.labels import labels_of

SEAT_LOSSES = {
    "carried": N_("Your seat has moved to another device."),
    "left": N_("You have left your seat."),
    "replaced": N_("The host has given your seat to someone else."),
}
NOTICES = {
    "hands-opened": N_("These hands were opened for all at their screen: %(names)s."),
    "invited": N_("A link from the host was used for the seat of: %(names)s."),
    "joined": N_("New at the table: %(names)s."),
    "left": N_("Gone from the table: %(names)s."),
    "replaced": N_("The host has given away the seat of: %(names)s."),
}


def notices_of(screen: Screen, language: str) -> list[str]:
    """A sentence for each kind of change, in the order in which they first happened."""
    if not (screen.seat_loss or screen.notices or screen.ended):
        return []
    _, ngettext = translator(language).gettext, translator(language).ngettext
    if screen.seat_loss:
        return [_(SEAT_LOSSES[screen.seat_loss])]
    names: dict[str, list[str]] = {}
    for notice in screen.notices:
        player = SeatOnScreen("person", notice.name, notice.avatar, arm=0)
        [name] = labels_of([player], language).names
        if notice.kind == "invited" and notice.times > 1:
            times = ngettext("moved %(num)d time", "moved %(num)d times", notice.times) % {"num": notice.times}
            name = f"{name} ({times})"
        names.setdefault(notice.kind, []).append(name)
    said = [_(NOTICES[kind]) % {"names": listed(each, language)} for kind, each in names.items()]
    if screen.ended and screen.status == "over":
        said.append(_("The host has ended this table."))
    return said
