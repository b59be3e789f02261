"""The rules of Jellyfish in our own words, with all that we decided where the publisher's rulebook is silent."""

from rainbowcards.games.jellyfish.text import on_paper
from rainbowcards.locale import N_
from rainbowcards.parts.words import ASSUMED, HOUSE_RULE, RULING, Note, Section

SECTIONS = (
    Section(
        N_("The goal"),
        (
            N_(
                "Every tentacle card has two colours. Lay five cards in a row that all show the same colour, "
                "and you win. With two players it takes six."
            ),
        ),
        ("red-yellow", "red-blue", "red-green", "red-blue", "red-yellow"),
        (
            Note(
                ASSUMED,
                N_(
                    "The colours are red, yellow, green and blue. Each pair of them has ten cards: seven plain, a "
                    "shark, a school of fish and a rare specimen. The four tips are red and yellow, yellow and "
                    "green, green and blue, and red and blue."
                ),
                N_("The rulebook counts 60 cards and four tips, but does not list them."),
            ),
            Note(
                HOUSE_RULE,
                N_(
                    "You can agree on a run of three to eight cards, even a different one for each player. "
                    "If the deck runs out, whoever is nearest to their goal wins."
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
                "Lay out the jellyfish so that it shows one fish for each player, and each choose an arm for "
                "your row. Shuffle, and deal one card each. Whoever last swam in the sea gets a second card, "
                "and starts."
            ),
        ),
        ("back", "start"),
        on_paper=on_paper.getting_ready,
    ),
    Section(
        N_("Your turn"),
        (
            N_(
                "Draw a card, so that you hold three. Add any one of them to the end of your row. Then pass "
                "one of the other two to the next player. You always do all three."
            ),
        ),
        ("back", "green-blue", "yellow-green"),
        (
            Note(
                RULING,
                N_("The card is passed to the player who moves next."),
                N_(
                    "The rulebook says both clockwise and to the right. Only this way does everyone have three "
                    "cards to choose from."
                ),
            ),
        ),
        strips=("back, icon-arrow, avatar-fox, icon-plus, green-blue, icon-arrow, yellow-green, avatar-owl",),
        on_paper=on_paper.turn,
    ),
    Section(
        N_("The shark"),
        (N_("When you add a shark, choose another player. The last card of their row goes back in the box."),),
        ("shark",),
        (
            Note(
                RULING,
                N_("If no other player has a card in their row, the shark does nothing."),
                N_("There is nothing for it to take, and it only hunts opponents."),
            ),
        ),
        strips=("avatar-owl, red-blue, red-green, shark, icon-arrow, avatar-owl, red-blue",),
        on_paper=on_paper.if_it_acts("shark"),
    ),
    Section(
        N_("The school of fish"),
        (
            N_(
                "When you add a school of fish, choose any player, even yourself. That player discards a card "
                "from their hand and draws a new one."
            ),
        ),
        ("school",),
        (
            Note(
                RULING,
                N_("You may choose yourself, and then say which card goes. The discard is shown, and leaves the game."),
                N_("The rulebook says a player here, where for the shark it says an opponent. It has no discard pile."),
            ),
        ),
        strips=("school, red-green, icon-trash, back, icon-arrow, avatar-owl",),
        on_paper=on_paper.if_it_acts("school"),
    ),
    Section(
        N_("The rare specimen"),
        (
            N_(
                "When you add a rare specimen, draw again and add another card. You still pass just one card, "
                "at the end."
            ),
        ),
        ("rare",),
        strips=("icon-plus, red-blue+rare, icon-arrow, back, icon-arrow, icon-plus, red-green",),
        on_paper=on_paper.if_it_acts("rare"),
    ),
    Section(
        N_("The end"),
        (
            N_("As soon as your run is long enough, finish it with any tip. You win!"),
            N_(
                "If the deck runs out first, the longest run of one colour wins, wherever it is in a row. "
                "Equal runs share the win."
            ),
        ),
        ("tip red-blue",),
        (
            Note(
                RULING,
                N_("A card that completes the run wins before its shark, school or rare specimen can act."),
                N_("The rulebook makes the win immediate."),
            ),
            Note(
                RULING,
                N_(
                    "The turn that takes the last card is played out, and then the game ends. With the deck "
                    "empty, a school or a rare specimen does nothing."
                ),
                N_("No step of a turn may be left out, and both of those cards need a card to draw."),
            ),
        ),
        strips=(
            "red-yellow, red-blue, red-green, red-blue, red-yellow, tip red-blue, icon-crown",
            "red-green, green-blue, yellow-green, icon-arrow, icon-crown",
        ),
        on_paper=on_paper.end,
    ),
    Section(
        N_("The Professor variant"),
        (on_paper.PROFESSOR,),
        ("tip-back", "tip green-blue"),
        (
            Note(
                RULING,
                N_("Until the tip is shown, a shark can break the run, and nobody is told that a win is coming."),
                N_("The rulebook puts the win off for a round, and the tip is secret until then."),
            ),
            Note(
                RULING,
                N_(
                    "If the deck runs out, the first player in turn order with a finished run shows their tip and "
                    "wins. If there is none, the longest run of any colour wins."
                ),
                N_("That player would have been the next to win."),
            ),
        ),
        on_paper=on_paper.professor,
    ),
    Section(
        N_("Together"),
        (
            N_(
                "Dive as one team. When your run has four cards, finish it with an unused tip, set the row aside, "
                "and pass as usual. The fourth tip wins for everyone."
            ),
            N_("Each turn uses one of 22 bubbles of air. If they or the cards run out first, swim up and try again."),
            on_paper.FRIENDLY_SEA,
        ),
        ("tip red-yellow", "tip yellow-green", "tip green-blue", "tip red-blue"),
        (
            Note(
                HOUSE_RULE,
                N_("You can agree on 8 to 57 bubbles. The fewer there are, the deeper the dive."),
                N_("The rulebook tells of one expedition, and losing to a friend is hard at four."),
            ),
        ),
        strips=(
            "red-yellow, red-blue, red-green, red-blue, tip red-blue, icon-arrow, avatar-fox, avatar-owl, icon-crown",
            "bubble, bubble, bubble, icon-arrow, bubble, icon-arrow, boat",
            "shark, school, icon-close, rare, icon-check",
        ),
        on_paper=on_paper.together,
    ),
)
