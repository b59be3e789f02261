"""A first game of Jellyfish: six red cards in a row, by way of the school, the shark and the rare specimen."""

from rainbowcards.locale import N_
from rainbowcards.web.lessons import Beat, Lesson

PASS_IT_ON = N_("Pass the card with no red to the robot.")

LESSON = Lesson(
    "jellyfish",
    deal=("red-yellow", "green-blue", "red-blue", "yellow-green"),
    beats=(
        Beat("place red-yellow", (), N_("Let’s grow a red tentacle! Tap the glowing card with the red heart.")),
        Beat("pass yellow-green", ("yellow-blue",), N_("Now pass a card to the robot. Keep the red one for later!")),
        Beat("place green-blue"),
        Beat("pass yellow-blue", ("red-green+school",)),
        Beat("place red-green+school", (), N_("Six reds in a row will win. Add the red card with the little fish.")),
        Beat("school 1", ("green-blue",), N_("The fish make a player swap a card. Tap the robot!")),
        Beat("pass yellow-blue", ("red-blue+shark",), PASS_IT_ON),
        Beat("place green-blue"),
        Beat("pass red-blue+shark", ("yellow-green",)),
        Beat("place red-blue+shark", (), N_("Look, a red card with a shark! Add it to your tentacle.")),
        Beat("shark 1", (), N_("The shark nibbles one card off another tentacle. Tap the robot!")),
        Beat("pass yellow-green", ("red-yellow+rare",), PASS_IT_ON),
        Beat("place yellow-blue"),
        Beat("pass red-yellow+rare", ("green-blue",)),
        Beat("place red-yellow+rare", ("red-green",), N_("The seahorse is a rare specimen. Add it, and you go again!")),
        Beat("place red-green", (), N_("Here is your extra card. It is red too, so add it!")),
        Beat("pass green-blue", ("yellow-blue",), N_("Five in a row! Keep your last red card, and pass the other.")),
        Beat("place green-blue"),
        Beat("pass yellow-green", ("yellow-blue",)),
        Beat("place red-blue", (), N_("Just one more red. You have it!")),
        Beat("finish red-yellow", (), N_("Six in a row! Put a tip on your tentacle.")),
    ),
    ending=N_("You win, and the photo of the jellyfish is yours! Now you know how to play."),
)
