"""What a page tells a player for each reason that a request can be refused."""

from rainbowcards.locale import N_

REFUSALS = {
    "no-token": N_("This device has no seat at this table."),
    "no-seat": N_("This device has no seat at this table."),
    "not-host": N_("Only the host can do that."),
    "not-your-move": N_("It is someone else's move."),
    "curtain": N_("Lift the curtain first."),
    "hints-off": N_("The host has turned hints off."),
    "bad-secret": N_("That link is too old, has been used already, or has been replaced. Ask for a new one."),
    "not-host-computer": N_("That works only on the computer that runs the games."),
    "no-table": N_("There is no table with that code. The code may be mistyped, or the table deleted."),
    "gone": N_("This table is gone. To play again, start a new game, or ask for a new invitation."),
    "no-invitation": N_("These games are by invitation. Open the link that you were sent."),
    "deleted": N_("The host has deleted this table."),
    "no-cookie": N_("Cookies are needed to keep your seat. Allow them for this address, and try again."),
    "seat-taken": N_("Someone has just taken that seat."),
    "no-record": N_("There is no such finished game at this table."),
    "no-page": N_("There is no such page."),
    "game-on": N_("The game is still going on."),
    "full": N_("All the seats are taken."),
    "ended": N_("The host has ended this game."),
    "no-undo": N_("It is too late to undo that."),
    "no-network": N_("This computer is not on a home network."),
    "damaged": N_("This table is damaged, and cannot be opened."),
    "too-large": N_("That is too large."),
    "too-many": N_("Too many tries. Wait a minute."),
    "many-pictures": N_("That is enough pictures for a moment."),
    "storage": N_("The game cannot be saved just now. Nothing is lost: try again soon."),
    "offline": N_("There is no connection. Try again in a moment."),
    "bad-link": N_("This link is not whole. Copy or scan it again."),
    "bad-file": N_("That is not a family’s file, or it is damaged. Nothing was changed."),
    "newer-file": N_("That file is from a newer version of the games. Update them to open it."),
    "no-room": N_(
        "A device keeps up to 40 players, 20 decks and 5,000 pictures (90 MB). Delete some first. Nothing was changed."
    ),
    "no-picture": N_("This album has no such picture."),
    "no-player": N_("This device has no such player."),
    "same-player": N_("Another player here has that name already, or has that animal and no name."),
    "invalid": N_("That cannot be done:"),
    "other": N_("That did not work. Please try again."),
}
