"""A first game of Rainbow: the circle's seven cards, by drawing, taking, shielding, stealing and rain."""

from rainbowcards.locale import N_
from rainbowcards.parts.page import Lesson, LessonMove

CHILDS_HAND = ("circle-1", "circle-2", "circle-3", "triangle-1", "square-1", "sun", "rain")
ROBOTS_HAND = ("circle-5", "circle-6", "circle-7", "triangle-2", "triangle-3", "triangle-4", "square-2")

LESSON = Lesson(
    "rainbow",
    options={"rainbows": 3},
    deal=(*(card for pair in zip(CHILDS_HAND, ROBOTS_HAND, strict=True) for card in pair), "square-5"),
    moves=(
        LessonMove(
            "draw", ("circle-4",), N_("Let’s collect all seven cards with a circle! Tap the deck to draw a card.")
        ),
        LessonMove("discard square-1", (), N_("A circle! You can keep only seven cards, so discard the square.")),
        LessonMove("draw", ("triangle-7",)),
        LessonMove("discard circle-5"),
        LessonMove("take", (), N_("The robot has discarded a circle. Take it!")),
        LessonMove("discard triangle-1", (), N_("Your rainbow is growing! Discard the triangle.")),
        LessonMove("steal 0", ("circle-1",)),
        LessonMove("shield", (), N_("The robot wants to steal your circle! Shield it with your sun.")),
        LessonMove("give square-2"),
        LessonMove("steal 1", ("circle-6",), N_("You can steal too. Tap the robot to pick one of its cards.")),
        LessonMove("yield"),
        LessonMove("give square-2", (), N_("Lucky you, a circle! Give the robot the square in return.")),
        LessonMove("draw", ("triangle-5",)),
        LessonMove("discard square-2"),
        LessonMove(
            "rain",
            ("square-3", "circle-7"),
            N_("Rain takes a card from everyone, and no sun can stop it. Tap the rain!"),
        ),
        LessonMove("give square-3", (), N_("The last circle! Give the robot the square in return.")),
        LessonMove("claim", (), N_("Your rainbow is whole! Claim the treasure.")),
    ),
    ending=N_("You win, and the treasure is yours! Now you know how to play."),
)
