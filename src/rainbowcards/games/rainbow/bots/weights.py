"""The numbers in the careful rule of thumb. They come from a random search for wins against `medium` and itself."""

# Signs that a seat collects a shape, as logarithms of odds.
SIGN_LIKING = 0.36
SIGN_KNOWN = 2.2
SIGN_UNSEEN = 0.5
STAYS_PUT = 0.71  # the chance that a card is still where it was last seen, after a blind exchange

# A shape's prospects, in cards: those in hand, less these for each that is hard to get.
DISCARDED = 0.66
WAITING = 2.0  # once for a shape with any card discarded, if the next shuffle is a long wait away
LONG_WAIT = 29.0  # cards in the deck
WITHHELD = 0.46
RIVAL = 0.18  # on top, if its holder collects the shape
FOCUS = 6.4  # how sharply hope goes to the best prospects

# A card of a shape that is sure to be the one is worth 1.
BLOCK = 2.1  # keeping a card from a seat that lacks only that one
BLOCK_GROWTH = 0.49  # of the threat, for each card that the seat holds
BLOCK_AGAIN = 0.24  # each further card of that shape, as a share of the one before
BLOCK_AFAR = 0.21  # for a seat that would not get the card at once
BLOCK_GIFT = 1.5  # for the seat that it would be given to
BLOCK_AT_BIG_TABLE = 0.22
SUN = 0.017
SUN_PER_CARD = 0.0046  # of the best shape
RAIN = 0.29
SECOND_WEATHER = 0.4

DRAW = 0.17  # over and above the card, as it brings the next shuffle nearer
DRAW_PER_DISCARDED = 0.094
TAKE = 3.3  # of the gain in the hand
TAKE_BLOCK = 0.27  # of a block, since the card would soon be discarded anyway
STEAL = 3.8  # of the expected gain in the hand
STEAL_HARM = 0.077  # of the victim's expected loss
STEAL_COST = 0.12
STEAL_PAST_SUN = 0.25  # of all that, if the victim has a sun
RAIN_HASTE = 0.5  # over and above its draw and its picks
RAIN_HELD = 0.17  # of the worth of the rain card that it spends
SHIELD = 0.29  # times the sun's worth, which the picked card must exceed
