"""Where things are in the arrays that the compiled code works on.

Players are numbered clockwise among those who hold cards; a dealer who sits out comes after them.
"""

# A deal from the talon on. Each of the first seven fields has a cell for each player.
HAND, SHOWN, LACKS, GIFT, POINTS, MARRIAGES, TRICKS = range(0, 21, 3)  # SHOWN and LACKS are public
GONE, DISCARDS, TALON, TRUMP, TURN, PLAYED, LED, BEST, WINNER, POT = range(21, 31)
DECLARER, CONTRACT, GIFTS_DUE, DEAL_SIZE = range(31, 35)

# The rules. VALUE has a cell for each suit.
VALUE = 0
HANDS, SEATS, MUST_BEAT, FIRST_LEAD, NEEDS_TRICK, GIVE_HIGH, CONTRACT_FIRST = range(4, 11)
MIN_BID, BID_STEP, MAX_BID, CAPPED, SHOWN_ABOVE, BOMB_LIMIT, BOMB_POINTS, ROUNDING = range(11, 19)
BOLT, BOLT_PENALTY, TARGET, ZONE, ZONE_AT, TRIES, BARREL_PENALTY, FALLS = range(19, 27)
COMPULSORY, BY_CONTRACT, DEALER_BONUS, DEALS_LEFT, RULES_SIZE = range(27, 32)
NO_BOLTS, FOR_PASSES, FOR_NO_TRICKS = range(3)
NO_ZONE, BARREL, LOCK = range(3)

# A player's row: their standing, and their part in the auction.
SCORE, BOLTS, TRIES_SPENT, BOMBS, HIGHEST_BID, PASSED_AT, ROW_SIZE = range(7)

# What the thinking player knows, besides the public deal.
ME, OWN_HAND, FIRST_GIFT, SECOND_GIFT, BID, KNOWN_SIZE = range(6)

# An action is a card, to play or to give; or MARRY and a card.
MARRY = 24
BOMBED = 0  # in place of a contract
