# Words that the other files use. docs/contributing.md describes the format.

comma: ", "
and: " and "
or: ", or "

# A number with its noun, by CLDR plural category or by the number itself. "#" is the number.
counts:
  bags: {one: "# bag", other: "# bags"}
  cards: {one: "# card", other: "# cards"}
  hands: {one: "# hand", other: "# hands"}
  minutes: {one: "# minute", other: "# minutes"}
  overtricks: {one: "# overtrick", other: "# overtricks"}
  players: {one: "# player", other: "# players"}
  points: {one: "# point", other: "# points"}
  times: {one: once, 2: twice, other: "# times"}
  tricks: {one: "# trick", other: "# tricks"}

# Phrases that a passage names in {braces}.
terms:
  side: {partners = true: side, otherwise: player}
  Side: {partners = true: Side, otherwise: Player}
  that: {partners = true: that, otherwise: who}
  its: {partners = true: its, otherwise: their}
  it_had: {partners = true: it had, otherwise: they had}
  the_partner: {side_size = 2: their partner, otherwise: the next of their partners in turn}
  direction: {table.direction = clockwise: clockwise, otherwise: anticlockwise}
  next_hand_side: {table.direction = clockwise: left, otherwise: right}
  after_dealer:
    table.players = 2: the dealer's opponent
    otherwise: the player on the dealer's {next_hand_side}
  After_dealer:
    table.players = 2: The dealer's opponent
    otherwise: The player on the dealer's {next_hand_side}
  set_out:
    table.sides = 2: If that happens to both at once, the higher total wins.
    otherwise: The highest total among the others wins, or among all if none is left.
  bidder_that: {scored_alone = true: player who, otherwise: "{side} {that}"}
  bidders: {scored_alone = true: their, otherwise: "{its}"}
  Dealt_again:
    deal.after_redeal = next_dealer: The deal then passes to the next player.
    otherwise: The same player deals again.

# The items of an option that is a list of choices.
choices:
  no_spades: no spades
  one_spade: no more than one spade
  no_court_cards: no jack, queen or king
  no_honours: no ace, king, queen or jack

# The usual offences. Any other is printed as the table named it.
offences:
  renege: {name: Renege, meaning: not following suit when you could}
  false_call: {name: False call, meaning: wrongly accusing another player of a renege}
  table_talk: {name: Table talk, meaning: telling or signalling anything about your cards}
  out_of_turn: {name: Out of turn, meaning: bidding or playing when it is not your turn}

# For each of a ruleset's `words`, what it says in place of the usual word.
table_words:
  books: {trick: book, tricks: books, overtrick: extra book, overtricks: extra books}
  sandbags: {bag: sandbag, bags: sandbags}
  teams: {side: team, sides: teams}

# The usual names of stages, in small letters and run together. Any other is printed as the table named it.
stages: {}

jokers: {BJ: big joker, LJ: little joker}

rulesets:
  bicycle: Bicycle
  call-break: Call Break
  classic: Classic
  jokers: Jokers
  mirror: Mirror
  msn: MSN
  new-york: New York
  pagat: Pagat
  relaxed: Relaxed
  six-player: Six players
  solo: Solo
  suicide: Suicide
  three-player: Three players
  trickster: Trickster
  two-player: Two players
  whiz: Whiz
