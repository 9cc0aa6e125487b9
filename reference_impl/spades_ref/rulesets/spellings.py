"""Other ways in which people type values, each of which has one plain meaning."""

NULLS = ("null", "~", "", "none", "no", "off", "false", "never")
# For these options null does not mean that there is no such rule, so a "no" could be misread.
ONLY_NULLS = {
    **dict.fromkeys(("nil.lost", "nil.both_lost", "blind_nil.per_side"), ("null", "~", "")),
    **dict.fromkeys(("big_bid.set", "boston.min_bid"), ("null", "~", "", "none")),
}

NUMBERS = (
    *("zero", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen"),
)

# By an option's unit, the words that may follow its number.
UNITS = {
    "points": ("point", "pt"),
    "total": ("point", "pt"),
    "tricks": ("trick", "book"),
    "bags": ("bag", "sandbag"),
    "hands": ("hand", "set"),
    "minutes": ("minute", "min"),
    "cards": ("card",),
    "seats": ("seat", "player"),
    "sides": ("side", "team"),
    "packs": ("pack", "deck"),
    "times": ("time",),
}

CARDS = {
    **dict.fromkeys(("jokers", "both_jokers"), ("BJ", "LJ")),
    **dict.fromkeys(("red_twos", "red_deuces", "red_2s"), ("2D", "2H")),
    **dict.fromkeys(("black_twos", "black_deuces", "black_2s"), ("2C", "2S")),
}

CHOICES = {
    "anticlockwise": ("anti_clockwise", "counterclockwise", "counter_clockwise"),
    "any_time": ("anytime", "at_any_time"),
    "loses": ("lose", "lose_the_game", "loses_the_game", "lose_game", "loss_of_game", "forfeit"),
    "no_court_cards": ("no_face_cards",),
    "no_honours": ("no_honors",),
}

OFFENCES = {
    "renege": ("reneg", "reneges", "reneging", "revoke", "revokes", "revoking"),
    "false_call": (
        "wrong_call",
        "false_renege",
        "false_renege_call",
        "wrong_renege_call",
        "false_accusation",
    ),
    "table_talk": ("tabletalk", "talking_across_the_table", "talking_across_the_board", "cross_talk"),
    "out_of_turn": ("play_out_of_turn", "playing_out_of_turn", "card_out_of_turn"),
}
