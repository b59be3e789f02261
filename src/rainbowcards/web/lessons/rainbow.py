"""A first game of Rainbow: the circle's seven cards, by drawing, taking, shielding, stealing and rain."""

from rainbowcards.locale import N_
from rainbowcards.web.lessons import Beat, Lesson

CHILDS_HAND = ("circle-1", "circle-2", "circle-3", "triangle-1", "square-1", "sun", "rain")
ROBOTS_HAND = ("circle-5", "circle-6", "circle-7", "triangle-2", "triangle-3", "triangle-4", "square-2")

LESSON = Lesson(
    "rainbow",
    options={"rainbows": 3},
    deal=(*(card for pair in zip(CHILDS_HAND, ROBOTS_HAND, strict=True) for card in pair), "square-5"),
    beats=(
        Beat("draw", ("circle-4",), N_("Let’s collect all seven cards with a circle! Tap the deck to draw a card.")),
        Beat("discard square-1", (), N_("A circle! You can keep only seven cards, so discard the square.")),
        Beat("draw", ("triangle-7",)),
        Beat("discard circle-5"),
        Beat("take", (), N_("The robot has discarded a circle. Take it!")),
        Beat("discard triangle-1", (), N_("Your rainbow is growing! Discard the triangle.")),
        Beat("steal 0", ("circle-1",)),
        Beat("shield", (), N_("The robot wants to steal your circle! Shield it with your sun.")),
        Beat("give square-2"),
        Beat("steal 1", ("circle-6",), N_("You can steal too. Tap the robot to pick one of its cards.")),
        Beat("yield"),
        Beat("give square-2", (), N_("Lucky you, a circle! Give the robot the square in return.")),
        Beat("draw", ("triangle-5",)),
        Beat("discard square-2"),
        Beat(
            "rain",
            ("square-3", "circle-7"),
            N_("Rain takes a card from everyone, and no sun can stop it. Tap the rain!"),
        ),
        Beat("give square-3", (), N_("The last circle! Give the robot the square in return.")),
        Beat("claim", (), N_("Your rainbow is whole! Claim the treasure.")),
    ),
    ending=N_("You win, and the treasure is yours! Now you know how to play."),
)
