"""A first game of Jellyfish: six red cards in a row, by way of the school, the shark and the rare specimen."""

from rainbowcards.locale import N_
from rainbowcards.parts.page import Lesson, LessonMove

PASS_IT_ON = N_("Pass the card with no red to the robot.")

LESSON = Lesson(
    "jellyfish",
    deal=("red-yellow", "green-blue", "red-blue", "yellow-green"),
    moves=(
        LessonMove("place red-yellow", (), N_("Let’s grow a red tentacle! Tap the glowing card with the red heart.")),
        LessonMove(
            "pass yellow-green", ("yellow-blue",), N_("Now pass a card to the robot. Keep the red one for later!")
        ),
        LessonMove("place green-blue"),
        LessonMove("pass yellow-blue", ("red-green+school",)),
        LessonMove(
            "place red-green+school", (), N_("Six reds in a row will win. Add the red card with the little fish.")
        ),
        LessonMove("school 1", ("green-blue",), N_("The fish make a player swap a card. Tap the robot!")),
        LessonMove("pass yellow-blue", ("red-blue+shark",), PASS_IT_ON),
        LessonMove("place green-blue"),
        LessonMove("pass red-blue+shark", ("yellow-green",)),
        LessonMove("place red-blue+shark", (), N_("Look, a red card with a shark! Add it to your tentacle.")),
        LessonMove("shark 1", (), N_("The shark nibbles one card off another tentacle. Tap the robot!")),
        LessonMove("pass yellow-green", ("red-yellow+rare",), PASS_IT_ON),
        LessonMove("place yellow-blue"),
        LessonMove("pass red-yellow+rare", ("green-blue",)),
        LessonMove(
            "place red-yellow+rare", ("red-green",), N_("The seahorse is a rare specimen. Add it, and you go again!")
        ),
        LessonMove("place red-green", (), N_("Here is your extra card. It is red too, so add it!")),
        LessonMove(
            "pass green-blue", ("yellow-blue",), N_("Five in a row! Keep your last red card, and pass the other.")
        ),
        LessonMove("place green-blue"),
        LessonMove("pass yellow-green", ("yellow-blue",)),
        LessonMove("place red-blue", (), N_("Just one more red. You have it!")),
        LessonMove("finish red-yellow", (), N_("Six in a row! Put a tip on your tentacle.")),
    ),
    ending=N_("You win, and the photo of the jellyfish is yours! Now you know how to play."),
)
