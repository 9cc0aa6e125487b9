# Each clause of ../../clauses.yaml as a player is told it. docs/contributing.md describes the format.
# Under "absent" is what to say when a ruleset switches the clause off.

partners:
  partners = false: There are no partners, and each of the {table.players:players} plays alone.
  table.players = 4: Four players form two **sides**, and partners sit opposite each other.
  otherwise: "The {table.players:players} form {table.sides} **sides** of {side_size}, with partners spaced evenly round the table."
deck:
  - deck.packs = 2: Shuffle two standard packs together.
    otherwise: Use a standard pack.
  - deck.removed != [] and deck.packs = 2: Take {deck.removed} out of each.
    deck.removed != []: Take out {deck.removed}.
  - jokers != [] and deck.packs = 2: Add to each the {jokers}.
    jokers != []: Add the {jokers}.
  - The deck has {deck_size:cards}. Each suit ranks from the ace, the highest, through the king, queen and jack down to the two.
top-trumps:
  - top_trump_count = 1: "One card ranks above all the ordinary spades: {deck.top_trumps}. It counts as a spade in every way, and belongs to no other suit."
    otherwise: "These cards rank above all the ordinary spades, highest first: {deck.top_trumps}. They count as spades in every way, and belong to no other suit."
deal:
  - deal.method = draw: The dealer shuffles and puts the deck face down. Nothing is dealt, and each player draws a hand of {tricks:cards}.
    otherwise: The dealer shuffles and deals {tricks:cards} face down to each player.
  - kitty = true: That leaves {left_over:cards} over.
    left_over != 0: That leaves {left_over:cards} over, to be put aside unseen.
fair-deal: Shuffle well before every hand, so that any card is as likely to go to one player as to another.
draw: >-
  Draw from the deck in turns, starting with the dealer's opponent. Look at the top card. Either keep it and discard the next,
  or discard it and keep the next. Discards go face down. Carry on until both hands are full.
redeal: If you hold {deal.redeal}, you may claim a new deal at your turn to bid. {Dealt_again}
kitty:
  - What is left over from the deal is the **kitty**.
  - deal.kitty = dealer: Before the bidding, the dealer picks it up and discards {left_over:cards} face down.
    deal.kitty = lowest_club: Before the bidding, whoever was dealt the lowest club picks it up and discards {left_over:cards} face down.
    otherwise:
      - After the bidding, the highest bidder picks it up and discards {left_over:cards} face down. Of equal bidders, the one who spoke first does.
      - unbid-hand = true: In the hand with no bidding, {after_dealer} does.
      - nil-exchange = true: This comes before any cards are passed.
  - deal.kitty != highest_bidder:
      blind-bid = true or blind-nil = true: That player has then looked at their cards.
dealer-rotates:
  table.players = 2: The players take it in turns to deal.
  otherwise: After each hand the deal passes to the player on the dealer's {next_hand_side}.

bid-order:
  - bid_as_one = true and bidding.first = dealer: The dealer's side bids first.
    bid_as_one = true and table.sides = 2: The dealer's opponents bid first.
    bid_as_one = true: The side of {after_dealer} bids first.
    bidding.first = dealer: The dealer bids first.
    otherwise: "{After_dealer} bids first."
  - table.sides != 2 or partners = true and bid_as_one = false: The bidding goes {direction}.
bid-once:
  bidding.form = side: Each side bids once, and no card is played until the bidding is over.
  otherwise: Each player bids once, and no card is played until the bidding is over.
bid-range:
  - bidding.mode = mirror or bidding.mode = whiz: A bid is a whole number, up to {tricks}.
    bid_as_one = true and contract-min = true and bidding.min = 1:
      bidding.team_max != null and bidding.max = null: A bid is a whole number.
      otherwise: A bid is a whole number, up to {highest_bid}.
    bidding.min = 1 and bidding.zero != illegal: Bid any whole number from 0 to {highest_bid}.
    bidding.zero != illegal: Bid 0, or any whole number from {bidding.min} to {highest_bid}.
    otherwise: Bid any whole number from {bidding.min} to {highest_bid}.
  - bid_as_one = true and contract-min = true: []
    bidding.zero = nil: A bid of 0 is called **nil**, and is a promise to take no trick at all.
    bidding.zero = plain or bidding.mode = mirror: A bid of 0 is an ordinary bid, with no bonus or penalty of its own.
    otherwise: Nobody may bid 0.
bid-mode:
  bidding.mode = mirror: You have no choice of bid. Bid the number of spades that you hold.
  bidding.mode = whiz: You have two bids to choose from, the number of spades that you hold or nil.
  otherwise: Exactly one of two partners must bid nil. The first to speak chooses whether to, and the second takes the other role.
contract:
  partners = false: Your bid is your **contract**, the number of tricks that you must take.
  bidding.form = side: A side bids as one. Partners may tell each other how many tricks they expect, but not what cards they hold, and then give one number. That is the side's **contract**, the number of tricks that they must take between them.
  scored_alone = true:
    - Partners' bids are not added. Your bid is your own **contract**, the number of tricks that you must take yourself. Your side gets each partner's score.
    - bidding.team_min != null or bidding.team_max != null: The limits below are on a side's bids added together.
  bidding.form = second_binds:
    - Partners' bids are not added.
    - side_size = 2: The first partner says how many tricks they expect, as a guide. The second then bids for the whole side.
      otherwise: Each partner but the last says how many tricks they expect, as a guide. The last then bids for the whole side.
    - That bid is the side's **contract**, the number of tricks that the partners must take between them.
    - bidding.zero = nil: If that bid is nil, the side's last bid that is not nil is the contract.
  otherwise: Partners' bids add up to their side's **contract**, the number of tricks that they must take between them.
contract-cap:
  bidding.team_max = null and scored_alone = true: Partners' bids may come to more than {tricks} between them.
  bidding.team_max = null: A contract has no cap. One above {tricks} is allowed, though it cannot be made.
  bidding.form = side: A contract may not be more than {bidding.team_max}.
  otherwise: A contract may not be more than {bidding.team_max}, and you may not make a bid that would leave a partner no legal bid.
contract-min:
  - says_board = true: A side's contract must be at least {bidding.team_min}, which is called **board**.
    otherwise: A side's contract must be at least {bidding.team_min}.
  - bid_as_one = false:
      - bidding.max != null or bidding.mode != free: No bid may leave a partner unable to reach that.
      - bidding.zero = nil: This holds for the partner of a nil too.
total-not-all: The last bidder may not bring the total of all the contracts to exactly {tricks}, unless no other bid is allowed.
total-min: If all the contracts add up to less than {bidding.total_min}, the hand is thrown in unscored. {Dealt_again}
unbid-hand: The first hand of a game has no bidding. Each trick taken in it scores {contract.points:points}, and nothing else is counted.
blind-bid:
  - blind_bid.behind_by = 0: A {side} may bid **blind**.
    otherwise: A {side} at least {blind_bid.behind_by:points} behind the leader may bid **blind**.
  - blind_by_seat = true: At your turn, before looking at your cards, make your own bid, of {blind_bid.min} or more. Each partner bids separately, blind or not.
    partners = true and blind_bid.unseen_by = bidder:
      - At your turn, before looking at your cards, name your side's whole contract, of {blind_bid.min} or more. It does not matter whether a partner has looked.
      - bidding.form != side and bidding.zero = nil: It replaces any earlier bid of your side other than nil.
        bidding.form != side: It replaces any earlier bid of your side.
    partners = true: At its first turn, before any partner has looked at their cards, it names its whole contract, of {blind_bid.min} or more.
    otherwise: At your turn, before looking at your cards, name a contract of {blind_bid.min} or more.
  - blind_bid.max != null: A blind bid may not be above {blind_bid.max}.
  - bidding.min != 1 or bidding.team_min != null or bidding.team_max != null or bidding.max != null and bidding.form = side or bidding.max != null and partners = false: The usual limits on its size still apply.
  - blind_by_seat = true and blind_bid.made_times != 1: If the contract is made, the points for the tricks bid blind are multiplied by {blind_bid.made_times}.
    blind_bid.made_times = 1: If it is made, the contract scores as usual.
    blind_bid.made_times = 2: If it is made, the points for the contract itself are doubled.
    otherwise: If it is made, the points for the contract itself are multiplied by {blind_bid.made_times}.
  - blind_by_seat = true and contract.set = minus_bid and blind_bid.set_times != 1: If it fails, the loss for those tricks is multiplied by {blind_bid.set_times}.
    blind_bid.set_times = 0: If it fails, it costs nothing.
    blind_bid.set_times = 1: If it fails, it costs no more than usual.
    blind_bid.set_times = 2: If it fails, any loss is doubled.
    otherwise: If it fails, any loss is multiplied by {blind_bid.set_times}.
  - blind_by_seat = true and big-bid = true: The points of a big bid are multiplied in full.
blind-nil:
  - blind_nil.behind_by = 0: If you have not looked at your cards, you may bid **blind nil** at your turn.
    partners = true: If your side is at least {blind_nil.behind_by:points} behind the leader and you have not looked at your cards, you may bid **blind nil** at your turn.
    otherwise: If you are at least {blind_nil.behind_by:points} behind the leader and have not looked at your cards, you may bid **blind nil** at your turn.
  - It is a nil that wins or loses {blind_nil.points:points}.
  - blind_nil.per_side != null and two_nils = true: No more than {blind_nil.per_side:players} of a side may bid it in one hand.
nil-exchange:
  - blind-nil = false: After the bidding, a nil bidder passes {nil.exchange:cards} face down to {the_partner}, who then passes as many back.
    nil.exchange = 0: After the bidding, a blind nil bidder passes {blind_nil.exchange:cards} face down to {the_partner}, who then passes as many back.
    blind_nil.exchange = 0: After the bidding, a nil bidder who did not bid blind passes {nil.exchange:cards} face down to {the_partner}, who then passes as many back.
    otherwise: After the bidding, a nil bidder passes {nil.exchange:cards} face down to {the_partner}, or {blind_nil.exchange:cards} for a blind nil. The partner then passes as many back.
  - nil.exchange_order = at_once: The partner chooses which before seeing the bidder's cards.
  - nil.exchange_optional = true: The bidder may choose to pass none, and then gets none.
  - two_nils = true and nil.exchange_both = true: Partners who have both bid nil exchange too, once.
    two_nils = true: A side with more than one nil passes no cards.

first-lead:
  play.first_lead = dealer: The dealer leads to the first trick.
  play.first_lead = highest_bidder:
    - The highest bidder leads to the first trick; of equal bidders, the one who spoke first.
    - unbid-hand = true: In the hand with no bidding, {after_dealer} leads.
  play.first_lead = lowest_club or play.first_lead = all_lowest_clubs:
    - lowest_club != []: Whoever holds the lowest club, {lowest_club}, must lead it to the first trick.
      otherwise: Whoever holds the lowest club that was dealt must lead it to the first trick.
    - nil-exchange = true: If it was passed, its new holder leads.
    - deck.packs = 2: If two players hold it, the first of them after the dealer leads.
  otherwise: "{After_dealer} leads to the first trick."
lowest-clubs: On the first trick everyone plays their lowest club. If you have no club, play a heart or a diamond, or a spade if you hold nothing else. The highest club wins that trick, even against a spade.
turn-order:
  table.players = 2: The other player then plays one card to it.
  otherwise: Play goes {direction}, and each player adds one card to the trick.
own-card: You may play only a card that is still in your hand.
follow-suit:
  lowest-clubs = true and play.must_beat = false: You must **follow suit**. If you hold any card of the suit that was led, play one. After the first trick it may be high or low as you like.
  play.must_beat = true: You must **follow suit**. If you hold any card of the suit that was led, play one.
  otherwise: You must **follow suit**. If you hold any card of the suit that was led, play one, high or low as you like.
void:
  play.must_trump = true or play.trump_first_trick = false: If you hold none, play a card of another suit. You choose which, except as follows.
  lowest-clubs = true: If you hold none, play any card, a spade or not, except on the first trick.
  otherwise: If you hold none, play any card, a spade or not, even on the first trick.
first-trick-trump:
  - On the first trick, a player who cannot follow suit may not play a spade unless they hold nothing else.
  - play.must_trump = true: This comes before the duty to trump.
spade-lead:
  play.spade_lead = any_time: You may lead a spade at any time.
  otherwise: You may not lead a spade until spades are **broken**.
spades-broken:
  - play.broken_by = any_spade: Spades are broken, for the rest of the hand, once any spade has been played to an earlier trick, even one that was led.
    otherwise: Spades are broken, for the rest of the hand, once a player who could not follow suit has played one. Leading a spade does not break them.
  - play.first_trick_breaks = false: A spade played to the first trick does not count.
only-spades: If you hold nothing but spades, you may lead one all the same.
spades-free: From trick {play.spades_free_from} on, you may lead a spade whether or not they are broken.
must-beat: When you follow suit, you must play a card that beats everything in the trick so far, if you can.
must-trump: When you cannot follow suit, you must play a spade that beats everything in the trick so far, if you have one.
trump-wins: "Spades are **trumps**: if a trick has any spade in it, the highest spade wins."
led-suit-wins: If it has none, the highest card of the suit led wins. A card of another suit cannot win, however high it is.
duplicate-cards:
  play.duplicate_winner = later: If the two best cards in a trick are identical, the one played later wins.
  otherwise: If the two best cards in a trick are identical, the one played earlier wins.
winner-leads: The winner gathers up the trick and leads to the next.
thirteen-tricks: A hand has {tricks:tricks}. Play it to the end, and then score it.

contract-made: A {bidder_that} takes at least as many tricks as {bidders} contract has **made** it, and scores {contract.points:points} for each trick of the contract.
overtricks:
  - overtrick_effect = gain: Each trick above the contract is an **overtrick**, and scores {overtrick_size:points}.
    overtrick_effect = loss: Each trick above the contract is an **overtrick**, and costs {overtrick_size:points}.
    otherwise: Each trick above the contract is an **overtrick**, and scores nothing.
  - bags.limit != null: It also counts as a **bag**.
contract-set:
  - A {bidder_that} takes fewer tricks than {bidders} contract is **set**,
  - contract.set = zero: and scores nothing for it.
    contract.set = minus_shortfall: and loses {contract.points:points} for each trick short.
    otherwise: and loses {contract.points:points} for each trick of the contract.
overtrick-limit:
  - contract.overtrick_limit = 0: A {side} {that} takes any overtrick is set too, just as if {it_had} fallen short.
    otherwise: A {side} {that} takes more than {contract.overtrick_limit:overtricks} is set too, just as if {it_had} fallen short.
  - bags.limit != null: Those tricks are not bags.
  - spares_big = true and spares_blind = true: This does not apply to a blind contract, or to one of {big_bid.from} or more.
    spares_big = true: This does not apply to a contract of {big_bid.from} or more.
    spares_blind = true: This does not apply to a blind contract.
  - bidding.zero != illegal: A contract of 0 is never set.
big-bid:
  - says_wheels = true: A contract of {big_bid.from} or more is a **big bid**, called **wheels**.
    otherwise: A contract of {big_bid.from} or more is a **big bid**.
  - big_bid.bonus != null: If it is made, it scores a bonus of {big_bid.bonus:points} on top of its usual points.
    otherwise: If it is made, it scores {big_bid.made:points} in place of the points for each trick of the contract.
  - big_bid.exact = true and bags.limit != null: It must be made exactly. An overtrick sets it, and is not a bag.
    big_bid.exact = true: It must be made exactly, so an overtrick sets it.
  - big_bid.set = null: If it is set, it costs what any other contract would.
    otherwise: If it is set, it costs {big_bid.set:points}.
boston:
  - boston_on_any_bid = true and scored_alone = false: A {bidder_that} takes all {tricks:tricks} has a **Boston**, whatever the bid.
    boston_bids_all = true: A {bidder_that} bids and takes all {tricks:tricks} has a **Boston**.
    otherwise: A {bidder_that} makes a contract of {boston_bid} or more by taking every trick of the hand has a **Boston**.
  - boston.wins = true and boston.scored = false: It wins the game at once, and that hand is not scored.
    otherwise:
      - boston.points != null and boston_bids_all = true: The contract then scores {boston.points:points}.
        boston.points != null: The contract then scores {boston.points:points}, any overtricks included.
      - boston.bonus != 0: It earns a bonus of {boston.bonus:points}.
      - boston.wins = true: It wins the game at once.
  - nil-partner = true and nil.failed_tricks != help_partner: A trick taken by a nil bidder spoils it.
bag-penalty:
  bags.paid_to_opponents = true: Bags add up from hand to hand. Collecting {bags.limit:bags} brings a penalty of {bags.penalty:points}.
  otherwise: Bags add up from hand to hand. A {side} {that} collects {bags.limit:bags} loses {bags.penalty:points}.
bags-carry:
  bags.after_penalty = reset: After a penalty the count of bags goes back to 0, so one hand never brings two.
  otherwise: Each penalty takes {bags.limit} off the count of bags. The rest carry on, so one hand can bring more than one penalty.
bags-paid: A bag penalty is added to the score of every other {side}. The {side} with the bags loses no points.
nil-made:
  partners = true: A nil bidder who takes no trick earns the side {nil.points:points}.
  otherwise: A nil bidder who takes no trick scores {nil.points:points}.
nil-failed:
  nil.lost = 0: A nil bidder who takes one trick or more earns nothing for the nil, and loses nothing for it.
  nil.lost != null and partners = true: A nil bidder who takes one trick or more costs the side {nil.lost:points}.
  nil.lost != null: A nil bidder who takes one trick or more loses {nil.lost:points}.
  partners = true: A nil bidder who takes one trick or more costs the side {nil.points:points}.
  otherwise: A nil bidder who takes one trick or more loses {nil.points:points}.
nil-sets:
  nil.failure = sets_contract: When a nil fails, the partner's contract is set too, however many tricks the partner takes.
  otherwise: A failed nil counts as a set towards losing the game. No {side} is set more than once in a hand.
nil-partner:
  nil.failed_tricks = help_partner and nil.failure = sets_contract: A failed nil's tricks are pooled with the partner's, though they cannot save the contract.
  nil.failed_tricks = help_partner: A failed nil's tricks are pooled with the partner's. They help to make the contract, and any beyond it are overtricks.
  nil.failure = sets_contract: The nil bidder's tricks do not count towards the partner's bid.
  otherwise: The partner's bid is scored by itself, and the nil bidder's tricks do not help to make it.
nil-bags:
  - nil.failed_tricks = ignored: A failed nil's tricks count for nothing more.
    bags.limit = null:
      nil.bag_points = false or overtrick_effect = none: A failed nil's tricks score nothing.
      otherwise: A failed nil's tricks score as overtricks do.
    nil.bag_points = false or overtrick_effect = none: A failed nil's tricks are bags, though they score nothing.
    otherwise: A failed nil's tricks are bags, and score as overtricks do.
  - partners = true and nil.failed_tricks = bags:
      nil.bags_when_set = true: That holds even when the partner is set.
      otherwise: When the partner is set, they are not counted at all.
both-nil:
  two_nils = false: Only one player of a side may bid nil.
  nil.both = together and nil.both_lost != null: If partners both bid nil, the nils stand or fall together. In place of the points for each, the side wins {nil.both_points:points} if both succeed, and otherwise loses {nil.both_lost:points}.
  nil.both = together: If partners both bid nil, the nils stand or fall together. In place of the points for each, the side wins {nil.both_points:points} if both succeed, and otherwise loses as many.
  otherwise: Partners may both bid nil, and each nil is scored by itself. A side that bids only nil has no contract to make or lose.
penalty:
  - "{offence_costs}"
  - trick_penalties = true:
      - Tricks come off the count before the hand is scored, and never take it below 0.
      - bidding.zero = nil: A nil is judged on the tricks really taken.
running-total: After each hand, add each {side}'s score to {its} running total, which may fall below zero.

target: A {side} {that} has {end.target:points} or more once a hand is scored wins the game.
floor:
  table.sides = 2: A {side} {that} has {end.floor:points} or less once a hand is scored loses the game.
  otherwise: If a {side} has {end.floor:points} or less once a hand is scored, the game ends and the highest total wins.
hand-limit: The game ends after {end.hands:hands}, and the highest total wins.
set-limit:
  - A {side} {that} has been set {end.sets:times} in the game loses it, whatever the score.
  - "{set_out}"
sets-in-a-row:
  - end.sets_in_a_row = 1: A {side} {that} is set in any hand loses the game, whatever the score.
    otherwise: A {side} {that} is set in {end.sets_in_a_row:hands} running loses the game, whatever the score.
  - "{set_out}"
first-hand-min:
  - A {side} {that} takes fewer than {end.first_hand_min:tricks} in the first hand loses the game, whatever the score.
  - table.sides != 2 or all_may_fall_short = true: "{set_out}"
  - trick_penalties = true: The tricks are counted after any penalty.
time-limit:
  - Time is called after {end.minutes:minutes}. Finish and score the hand under way, and the highest total then wins.
  - end.min_hands != null: If the game has not yet had {end.min_hands:hands}, play on until it has.
higher-wins:
  end.target = null and end.floor = null: The highest total wins even if it is below zero.
  otherwise: If more than one {side} reaches a score that ends the game in the same hand, the highest total wins.
tie:
  end.tie = draw: If the highest total is shared when the game ends, it is a draw.
  otherwise: If the highest total is shared when the game would end, play another hand and look at the totals again.
game-over: Once the game is over, nothing more is dealt or played.

fresh-start:
  - Every game starts from a clean score sheet.
  - play.spade_lead = once_broken: Every hand starts with no bids, no tricks and spades unbroken.
    otherwise: Every hand starts with no bids and no tricks.
refusal:
  - penalty = true: Unless it has a penalty, a bid or a card that breaks these rules does not stand.
    otherwise: A bid or a card that breaks these rules does not stand.
  - Nothing changes, and the player chooses again.
hidden-cards: Keep your cards hidden. Nobody may see a card in another player's hand.
fair-player: A computer player keeps the same rules, and sees no more than a person in its seat would.

absent:
  top-trumps: No card ranks above the ace of spades.
  draw: The cards are dealt, not drawn.
  redeal: No hand may claim a new deal.
  bid-mode: Players choose their bids freely.
  contract-cap: A contract has no cap of its own.
  contract-min: A contract has no least size of its own.
  total-not-all: The contracts may add up to all the tricks.
  total-min: A hand is played however little is bid.
  unbid-hand: The first hand is bid like any other.
  blind-bid: There are no blind contracts.
  blind-nil: There is no blind nil.
  nil-exchange: No cards are passed.
  first-trick-trump: A spade may be played to the first trick.
  spades-broken: Spades need no breaking.
  only-spades: A spade may be led at any time.
  spades-free: The rule on leading spades is the same for every trick.
  must-beat: When you follow suit, you need not try to win the trick.
  must-trump: When you cannot follow suit, you need not play a spade.
  duplicate-cards: No two cards are alike.
  overtrick-limit: No number of overtricks is a set.
  big-bid: A high contract scores by the trick, like any other.
  boston: Taking every trick earns nothing extra.
  bag-penalty: Overtricks are not counted up as bags, so there is no bag penalty.
  bags-carry: There is no bag penalty.
  bags-paid: A bag penalty comes off the score of the {side} with the bags.
  nil-made: There is no nil.
  nil-failed: There is no nil.
  nil-partner: No nil has a partner.
  nil-bags: A failed nil's tricks are not counted apart.
  both-nil: No side has two nils.
  target: No score is high enough to end the game.
  floor: No score is low enough to end the game.
  hand-limit: A game has no fixed number of hands.
  set-limit: No number of sets loses the game.
  sets-in-a-row: No run of sets loses the game.
  kitty: Any cards left over from the deal stay out of play.
  lowest-clubs: The first trick is played like any other.
  nil-sets: A failed nil is not a set, and does not set the partner.
  penalty: No offence changes the score.
  first-hand-min: The first hand needs no least number of tricks.
  time-limit: A game has no time limit.
