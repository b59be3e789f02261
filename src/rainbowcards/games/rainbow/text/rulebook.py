"""The rules of Rainbow in our own words, with all that we decided where the publisher's rulebook is silent."""

from rainbowcards.games.rainbow.text import on_paper
from rainbowcards.locale import N_
from rainbowcards.parts.words import ASSUMED, HOUSE_RULE, RULING, Note, Section

SECTIONS = (
    Section(
        N_("The goal"),
        (
            N_(
                "Every colour card belongs to one rainbow: look at the shape at its top. Be the first to "
                "hold all seven cards of one shape."
            ),
        ),
        tuple(f"circle-{number}" for number in range(1, 8)),
        (
            Note(
                ASSUMED,
                N_(
                    "There are seven rainbows, each with its own sequence of colours and one card for each place "
                    "in it. From the simplest: circle, triangle, square, pentagon, hexagon, heptagon, octagon. "
                    "There are four suns and four rains."
                ),
                N_("The rulebook does not list its cards. It names shapes from the circle to the octagon."),
            ),
            Note(
                HOUSE_RULE,
                N_(
                    "You can agree that four, five or six different cards of one shape make a whole rainbow, "
                    "even for just one player."
                ),
                N_("A smaller goal makes a shorter game, and gives a young child a fair chance."),
                is_printed=True,
            ),
        ),
        on_paper=on_paper.goal,
    ),
    Section(
        N_("Getting ready"),
        (
            N_(
                "Shuffle the colour cards, suns and rains. Deal seven each, and turn one up to start the "
                "discard pile. The youngest starts."
            ),
        ),
        ("back",),
        (
            Note(
                HOUSE_RULE,
                N_("The short game keeps only the simplest shapes: one more than there are players."),
                N_("The whole game can be long for young children."),
                is_printed=True,
            ),
        ),
        on_paper=on_paper.getting_ready,
    ),
    Section(
        N_("Your turn"),
        (
            N_("Do one of four things. Draw a card, and discard any card."),
            N_("Or take the top discard, and discard a different card."),
            N_("Or steal. Or make it rain. Afterwards, everyone holds seven cards again."),
        ),
        ("back", "triangle-3"),
        (
            Note(
                RULING,
                N_("The top discard may be taken. An option forbids it, which is the strict reading."),
                N_(
                    "The rulebook has one word for both piles, and turns up a first discard, which only matters "
                    "if it can be taken. Without that, games are much longer."
                ),
            ),
            Note(
                RULING,
                N_("When a card must be drawn and the deck is empty, all discards but the top one become the deck."),
                N_("The game only ends with a rainbow, so it needs cards to go on."),
                is_printed=True,
            ),
            Note(
                RULING,
                N_("Only the top discard can be seen."),
                N_("The rulebook calls this a game of memory."),
            ),
        ),
        strips=(
            "back, icon-arrow, avatar-fox, icon-arrow, square-5, icon-trash",
            "circle-3, icon-arrow, avatar-fox, icon-arrow, square-5, icon-trash",
            "icon-hand, back, avatar-owl, rain",
        ),
        on_paper=on_paper.turn,
    ),
    Section(
        N_("Stealing, and the sun"),
        (
            N_(
                "Pick a card from another player's hand without looking, and give them one of your old cards in return."
            ),
            N_(
                "They can shield a colour card by handing you a sun instead. Keep that sun and give them a "
                "card, or discard it and let them draw. If you pick a sun yourself, it is yours: discard a "
                "colour card, and they draw."
            ),
        ),
        ("sun",),
        (
            Note(
                RULING,
                N_("The pick is blind."),
                N_("Hands are hidden, and in the rulebook a thief can pick a sun by accident."),
            ),
            Note(
                RULING,
                N_(
                    "Unless a sun is picked, the other player is always asked to answer, even with no sun to "
                    "shield with."
                ),
                N_("Otherwise the question itself would give their hand away."),
            ),
            Note(
                RULING,
                N_("A thief who picks a sun and holds no colour card discards any card that they held before."),
                N_("The thief must keep that sun, and go back to seven cards."),
            ),
            Note(
                RULING,
                N_("A player who loses a sun gets a card from the thief, or draws one if the thief discards."),
                N_("The rulebook leaves them with six cards, and a rainbow takes seven."),
            ),
        ),
        strips=(
            "avatar-owl, icon-arrow, back, avatar-fox, icon-arrow, square-5, avatar-owl",
            "icon-shield, circle-3, avatar-owl, icon-arrow, sun, avatar-fox",
        ),
        on_paper=on_paper.stealing,
    ),
    Section(
        N_("Rain"),
        (
            N_(
                "Set your rain card aside and draw a card. In easy rain, take a card from every other player "
                "without looking, then give each of them any card. Last, discard the rain card."
            ),
            N_(
                "Hard rain is for three or four. Take a card from the player on your right. Swap a card blind "
                "with each of the others in turn, and last give one to the player on your right."
            ),
        ),
        ("rain",),
        (
            Note(
                RULING,
                N_("Rain is the whole turn, and suns do not stop it."),
                N_("The rulebook ends that turn with the rain card's discard, and uses the sun only against stealing."),
            ),
            Note(
                RULING,
                N_("A card is drawn to replace the rain card before any are exchanged."),
                N_("The rulebook says that rain can complete a rainbow, which takes seven colour cards."),
            ),
            Note(
                RULING,
                N_(
                    "In hard rain, the player on the right is the one who moved before you. Each blind card is "
                    "picked before your card joins that hand."
                ),
                N_("The rulebook serves that player last, and an exchange should not hand you back your own card."),
            ),
        ),
        strips=(
            "rain, avatar-owl, avatar-frog, icon-arrow, back, back, avatar-fox",
            "avatar-frog, icon-arrow, back, avatar-fox, icon-rematch, back, avatar-owl",
        ),
        on_paper=on_paper.rain,
    ),
    Section(
        N_("The end"),
        (
            N_(
                "When your rainbow is whole, claim the treasure and win! If two are whole at once, the shape "
                "with fewer corners wins."
            ),
        ),
        ("treasure",),
        (
            Note(
                RULING,
                N_("Hands are checked after the deal and after every turn. A whole rainbow must then be claimed."),
                N_("Quick fingers should decide nothing."),
            ),
            Note(
                RULING,
                N_(
                    "If two players complete the same shape at once, the first in turn order claims, counting "
                    "from the player whose turn it was."
                ),
                N_("Your own deck can have several copies of a rainbow, and then shapes cannot break the tie."),
            ),
        ),
        strips=("circle-1, circle-2, circle-3, circle-4, circle-5, circle-6, circle-7, icon-arrow, treasure",),
    ),
    Section(
        N_("Sunset"),
        (
            N_("You can agree how many turns each player gets, or call a last round."),
            on_paper.NEAREST_WINS,
        ),
        ("sunset",),
        (
            Note(
                HOUSE_RULE,
                N_("Those who are still equal share the win. In a championship, each of the winners scores a point."),
                N_("A whole game can last over an hour, and this ends it with a winner."),
            ),
        ),
        strips=(
            "avatar-fox, avatar-owl, icon-arrow, sunset",
            "sunset, circle-1, circle-2, circle-4, circle-5, circle-7, icon-arrow, treasure",
        ),
        on_paper=on_paper.sunset,
    ),
    Section(
        N_("The championship"),
        (
            N_(
                "First name a prize. Play seven rounds, one for each level card. Every whole rainbow scores a "
                "point, and the most points take the treasure."
            ),
        ),
        ("level-1", "level-7", "treasure"),
        (
            Note(
                RULING,
                N_(
                    "A rainbow that loses the tie-break scores too. The start moves on one seat each round. Equal "
                    "totals share the prize."
                ),
                N_("The rulebook scores every completed rainbow. It is silent on the rest, so we chose what is fair."),
            ),
            Note(
                HOUSE_RULE,
                N_("A short championship has three rounds."),
                N_("Seven rounds fill a whole evening."),
            ),
        ),
    ),
)
