# The vocabulary of the features. Phrases are Cucumber expressions, and are permanent.
# `setup` steps follow Given or When; `outcome` steps follow Then.
setup:
  ruleset: {en: "the ruleset is {word}", example: the ruleset is pagat, means: "The shipped ruleset that the scenario is played under."}
  house_rule: {en: "the house rule {word} is {value}", example: the house rule nil.points is 50, means: "Sets one option for the scenario."}
  start: {en: "{side} have/has {int} with {int} bag(s)", example: North-South have 248 with 8 bags, means: "The side's standing before the game's first stated hand. A side that is not named has 0."}
  start_score: {en: "{side} have/has {int}", example: East-West have 480, means: "The same, with the bags that such a score implies."}
  dealer: {en: "{seat} deals", example: West deals, means: "This hand's dealer. Any cards played are then the hand's first."}
  holds: {en: "{seat} holds {cards}", example: East holds 4D 2S, means: "All that the seat holds when the first stated trick starts. Fewer cards than a full hand put that trick later in the hand."}
  broken: {en: "spades are {broken}", example: spades are not broken, means: "Whether the tricks before the first stated one broke spades."}
  to_lead: {en: "{seat} is to lead", example: North is to lead, means: "Play reaches the stated position, with this seat to lead."}
  bids: {en: "{bids}", example: North bids nil and South bids 4, means: "The bidding goes on until these seats have made these bids. Unless a dealer is stated, the first seat named bids first."}
  all_bids: {en: "the bids are {bid_list}", example: "the bids are nil, 3, 4, 5", means: "Every seat's bid, from North or Seat 0."}
  takes: {en: "{takes}", example: North takes 1 trick and South takes 3, means: "The hand is played out so that these seats take these tricks."}
  all_takes: {en: "the tricks are {numbers}", example: "the tricks are 1, 4, 3, 5", means: "The same for every seat, from North or Seat 0."}
  leads: {en: "{seat} leads {card}", example: North leads 5H, means: "The first card of a trick."}
  trick: {en: "{seat} leads {card} and the others play {cards}", example: North leads AH and the others play 3H 4H 2D, means: "A trick, or its first cards, in the order played."}
  plays: {en: "{seat} plays {card}", example: East plays 4D, means: "The next card of the trick."}
  looks: {en: "{seat} looks at the cards", example: North looks at the cards, means: "At its turn, the seat declines to bid blind."}
  passes: {en: "{seat} passes {cards}", example: North passes AS KS, means: "One half of an exchange after a nil."}
  redeal: {en: "{seat} claims a new deal", example: East claims a new deal, means: "At its turn to bid, the seat throws the hand in."}
  stock: {en: "the stock starts with {cards}", example: the stock starts with AS 2C KS 3C, means: "The top of the deck for the two-player draw."}
  draws: {en: "{seat} {keeps} the top card", example: Seat 0 keeps the top card, means: "One turn of the draw; the other word is discards."}
  dealt: {en: "the cards are dealt", example: the cards are dealt, means: "The hand starts, and nothing else happens."}
  bidding_ends: {en: "the bidding ends", example: the bidding ends, means: "The seats that have not bid make ordinary bids."}
  play_out: {en: "the hand is played out", example: the hand is played out, means: "The rest of the hand is played legally."}
  next_hand: {en: "the next hand is dealt", example: the next hand is dealt, means: "The hand is played out if it is unfinished, and the steps that follow are about the next."}
  new_game: {en: "a new game starts", example: a new game starts, means: "The steps that follow are about another game on the same engine."}
  seed: {en: "the game's seed is {int}", example: the game's seed is 7, means: "The seed that the engine is given, for one that shuffles for itself."}
  random_games: {en: "{int} game(s) is/are played at random", example: 3 games are played at random, means: "Seeded random games under the referee."}
outcome:
  hand_score: {en: "{side} score(s) {int} for the hand", example: North-South score -139 for the hand, means: "What the hand added to the side's total."}
  total: {en: "{side} have/has {int}", example: North-South have 201, means: "The side's total."}
  total_bags: {en: "{side} have/has {int} with {int} bag(s)", example: North-South have 201 with 1 bag, means: "The side's total, and the bags that it carries."}
  bags: {en: "{side} have/has {int} bag(s)", example: East-West have 2 bags, means: "The bags that the side carries."}
  goes_on: {en: "the game goes on", example: the game goes on, means: "The game is not over."}
  wins_game: {en: "{side} win(s) the game", example: East-West win the game, means: "The game is over, and this side has won."}
  drawn: {en: "the game is drawn", example: the game is drawn, means: "The game is over, with no winner."}
  finished: {en: "no further move is taken", example: no further move is taken, means: "A bid, a card and a deal are each refused."}
  may_play: {en: "{seat} may play {cards}", example: East may play 2S, means: "Each of these cards is legal. With no trick under way, the seat is to lead."}
  may_play_only: {en: "{seat} may play only {cards}", example: East may play only 9H KH, means: "These cards are legal, and no others."}
  may_not_play: {en: "{seat} may not play {cards}", example: East may not play 2S, means: "Each is refused, and changes nothing."}
  may_bid: {en: "{seat} may bid {offers}", example: "North may bid nil, 1, 13", means: "At the seat's turn, each of these bids is legal."}
  may_bid_only: {en: "{seat} may bid only {offers}", example: South may bid only 0 to 9, means: "At the seat's turn, these are its legal bids once it has looked, and there are no others."}
  may_not_bid: {en: "{seat} may not bid {offers}", example: "North may not bid -3, 2.5, 14", means: "Each is refused, and changes nothing. With a stated dealer it is tried at once, in turn or not; otherwise at the seat's turn."}
  may_redeal: {en: "{seat} may claim a new deal", example: East may claim a new deal, means: "At the seat's turn, the claim is legal."}
  may_not_redeal: {en: "{seat} may not claim a new deal", example: East may not claim a new deal, means: "At the seat's turn, the claim is refused."}
  may_not_pass: {en: "{seat} may not pass {cards}", example: North may not pass AS, means: "Passing these cards together is refused."}
  wins_trick: {en: "{seat} wins the trick", example: West wins the trick, means: "The winner of the trick just finished."}
  turn: {en: "it is {seat}'s turn", example: it is East's turn, means: "The seat to move."}
  is_dealer: {en: "{seat} is the dealer", example: North is the dealer, means: "This hand's dealer."}
  is_broken: {en: "spades are {broken}", example: spades are broken, means: "What the engine shows between tricks."}
  hand_goes_on: {en: "the hand goes on", example: the hand goes on, means: "A seat is to move, and nothing has been scored for this hand."}
  thrown_in: {en: "the hand is thrown in", example: the hand is thrown in, means: "No seat is to move, and nothing has been scored for this hand."}
  tricks_won: {en: "the tricks won are {numbers}", example: "the tricks won are 1, 0, 0, 0", means: "So far in this hand, from North or Seat 0."}
  bids_shown: {en: "the bids stand at {bid_list}", example: "the bids stand at 3, nil, none, none", means: "So far in this hand, from North or Seat 0."}
  trick_shown: {en: "the trick shows {cards}", example: the trick shows 5H 9H, means: "The unfinished trick in the order played, or nothing."}
  left_with: {en: "{seat} is left with {cards}", example: East is left with KH, means: "All that the seat holds now, or nothing."}
  whole_deal: {en: "every seat has a full hand from the deck", example: every seat has a full hand from the deck, means: "The engine's own shuffle is tried if it has one and no cards are stated."}
  sees_own: {en: "{seat} sees no other seat's card", example: West sees no other seat's card, means: "The seat's view names only cards that it may know."}
  sees_none: {en: "{seat} sees no card", example: North sees no card, means: "The seat's view names no card at all."}
  fair: {en: "the computer player plays fair", example: the computer player plays fair, means: "For the seat to move, the engine's player makes the same legal choice however the hidden cards lie."}
  kept: {en: "no rule is broken", example: no rule is broken, means: "The referee has found nothing under the scenario's clause tags, or under any clause if it has none."}
