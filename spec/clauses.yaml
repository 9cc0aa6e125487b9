# Every clause of the rules, in the order of a game. Ids are permanent.
#
#   standing   stated, conventional, open or house, of the wording under Classic; RULES.md explains them
#   area       the part of the game
#   op         the optional request of the protocol that an engine shows it by
#   can        the ability of the protocol that an engine shows it by
#   optional   it is in force only for an engine that offers what it is about
#   when       conditions that must all hold for the clause to be in force
#   text       the rule; or wordings by condition, of which the first that holds is used
#   also       further sentences by condition, of which all that hold are added
#   absent     what holds when the clause is not in force
#   builds_on  clauses without which keeping this one shows nothing
#
# A condition is "NAME = VALUE" or "NAME != VALUE", or several joined by "or" or "and". A NAME, there and in
# {braces}, is an option or one of: partners (a side has several seats), two_nils (a side may bid two),
# exchanges (some nil passes cards), blind_by_seat (a blind bid is the seat's own),
# tricks (in a hand), deck_size, left_over (cards, after the deal),
# highest_bid, boston_bid, offences (those with a penalty), penalty_words.

partners:
  standing: stated
  area: deal
  text:
    partners = false: "{table.players} seats play, each for itself."
    table.players = 4: Four seats play, and those who sit opposite form a side.
    otherwise: "{table.players} seats play as {table.sides} sides, with partners spaced evenly round the table."
deck:
  standing: stated
  area: deal
  text: The deck has {deck_size} cards. Each suit ranks from the ace, the highest, down to the two.
top-trumps:
  standing: house
  area: play
  when: ["deck.top_trumps != []"]
  text: "These rank above the ace of spades, highest first, and are spades in every way: {deck.top_trumps}."
  absent: No card ranks above the ace of spades.
deal:
  standing: stated
  area: deal
  text:
    deal.method = draw: Each seat starts a hand with {tricks} cards.
    otherwise: For each hand the deck is shared out equally, {tricks} cards to a seat.
fair-deal:
  standing: conventional
  area: deal
  optional: true  # in force only for an engine that shuffles
  text: The deck is shuffled afresh for each hand, and every card is as likely to go to one seat as to another.
draw:
  standing: house
  area: deal
  op: draw
  when: [deal.method = draw]
  text: Starting after the dealer, each seat in turn looks at the top card, and keeps it and discards the next, or discards it and keeps the next, until the deck is gone.
  absent: The cards are dealt, not drawn.
redeal:
  standing: house
  area: deal
  op: redeal
  when: ["deal.redeal != []"]
  text:
    deal.after_redeal = next_dealer: At its turn to bid, a seat may claim a new deal from the next dealer if it holds {deal.redeal}.
    otherwise: At its turn to bid, a seat may claim a new deal from the same dealer if it holds {deal.redeal}.
  absent: No hand may claim a new deal.
kitty:
  standing: house
  area: deal
  op: discard
  when: [deal.kitty != null, left_over != 0]
  text:
    deal.kitty = dealer: Before the bidding, the dealer takes the {left_over} left over from the deal, and discards as many cards unseen.
    deal.kitty = lowest_club: Before the bidding, the holder of the lowest club dealt takes the {left_over} left over from the deal, and discards as many cards unseen.
    otherwise: After the bidding, the earliest of the highest bidders takes the {left_over} left over from the deal, and discards as many cards unseen.
  absent: Any cards left over from the deal stay out of play.
dealer-rotates:
  standing: conventional
  area: deal
  text: The deal passes one seat {table.direction} after each hand.
  also:
    deal.after_redeal = next_dealer: It passes after a hand that is claimed or thrown in too.
bid-order:
  standing: open
  area: bidding
  text:
    bidding.first = dealer: The dealer bids first, and the bidding goes {table.direction}.
    otherwise: The seat after the dealer bids first, and the bidding goes {table.direction}.
bid-once:
  standing: conventional
  area: bidding
  text:
    bidding.form = side: Each side bids once, in its turn, and no card is played until all have.
    otherwise: Each seat bids once, in its turn, and no card is played until all have.
bid-range:
  standing: stated
  area: bidding
  text:
    bidding.mode = mirror or bidding.mode = whiz: A bid is a whole number from 0 to {tricks}.
    bidding.zero = nil: A bid is a whole number from {bidding.min} to {highest_bid}, or 0, which is nil.
    bidding.zero = plain: A bid is a whole number from {bidding.min} to {highest_bid}, or 0, which is an ordinary bid and not nil.
    otherwise: A bid is a whole number from {bidding.min} to {highest_bid}. There is no nil.
bid-mode:
  standing: house
  area: bidding
  when: [bidding.mode != free]
  text:
    bidding.mode = mirror: Each seat bids the number of spades that it holds.
    bidding.mode = whiz: Each seat bids the number of spades that it holds, or nil.
    otherwise: Exactly one of two partners bids nil. The first chooses, and the second takes the other role.
  absent: A seat chooses its bid freely.
contract:
  standing: stated
  area: scoring
  text:
    partners = false: A seat's bid is its contract.
    bidding.form = side: A side makes one bid, by its first seat, and that is its contract.
    bidding.form = second_binds: A side's last bid that is not nil is its whole contract.
    contract.scored = alone: Each partner's bid is a contract of its own, and is judged on that seat's tricks alone. The side gets the scores of both.
    otherwise: A side's contract is the sum of its partners' bids.
contract-cap:
  standing: open
  area: bidding
  when: [partners = true, bidding.mode = free or bidding.mode = suicide, bidding.form = each or bidding.team_max != null, bidding.mode = free or bidding.team_max != null]
  text:
    bidding.team_max = null: A contract has no cap. One above {tricks} is legal, and is always set.
    otherwise: No bid may take its side's contract above {bidding.team_max}, or leave a partner no legal bid.
  absent: A contract has no cap of its own.
contract-min:
  standing: house
  area: bidding
  when: [bidding.team_min != null, bidding.mode = free or bidding.mode = suicide]
  text: A side's last bid must bring its contract to at least {bidding.team_min}, and no bid may leave a partner unable to.
  absent: A contract has no least size of its own.
total-not-all:
  standing: house
  area: bidding
  when: [bidding.total_not_all = true, bidding.mode = free or bidding.mode = suicide]
  text: The last bid may not bring the contracts to a total of exactly {tricks}, unless no other bid is legal.
  absent: The contracts may add up to all the tricks.
total-min:
  standing: house
  area: bidding
  when: [bidding.total_min != null]
  text:
    deal.after_redeal = next_dealer: If the contracts total less than {bidding.total_min}, the hand is thrown in and the next dealer deals.
    otherwise: If the contracts total less than {bidding.total_min}, the hand is thrown in and the same dealer deals again.
  absent: A hand is played however little is bid.
unbid-hand:
  standing: house
  area: bidding
  when: [bidding.first_hand = unbid]
  text: A game's first hand has no bidding. Each trick scores {contract.points}, and there are no bags or sets.
  absent: The first hand is bid like any other.
blind-bid:
  standing: house
  area: bidding
  op: blind_bid
  when: [blind_bid.min != null, bidding.mode = free, deal.method = even]
  text:
    blind_by_seat = true: A seat that has not looked may make its own bid blind, of {blind_bid.min} or more. The points for those tricks are multiplied by {blind_bid.made_times} if the contract is made, and by {blind_bid.set_times} if it is set.
    blind_bid.unseen_by = bidder: A seat that has not looked may bid its side's whole contract, of {blind_bid.min} or more, even if a partner has looked or bid. Its points are multiplied by {blind_bid.made_times} if it is made, and by {blind_bid.set_times} if it is set.
    otherwise: Before any of its seats has looked, a side may bid a whole contract of {blind_bid.min} or more. Its points are multiplied by {blind_bid.made_times} if it is made, and by {blind_bid.set_times} if it is set.
  also:
    blind_bid.behind_by != 0: The side must be at least {blind_bid.behind_by} behind.
    blind_bid.max != null: No blind bid may be above {blind_bid.max}.
  absent: There are no blind bids.
blind-nil:
  standing: house
  area: bidding
  op: blind_bid
  when: [blind_nil.points != null, bidding.zero = nil, bidding.mode != mirror, deal.method = even]
  text:
    blind_nil.behind_by = 0: A seat that has not looked at its cards may bid blind nil, which wins or loses {blind_nil.points}.
    otherwise: A seat that has not looked at its cards, and whose side is at least {blind_nil.behind_by} behind, may bid blind nil, which wins or loses {blind_nil.points}.
  also:
    blind_nil.per_side != null and two_nils = true: At most {blind_nil.per_side} of a side's seats may do so in one hand.
  absent: There is no blind nil.
nil-exchange:
  standing: house
  area: bidding
  op: pass
  when: [bidding.zero = nil, partners = true, nil.exchange != 0 or blind_nil.exchange != 0, nil.exchange != 0 or blind_nil.points != null, nil.exchange != 0 or bidding.mode != mirror]
  text:
    blind_nil.exchange = 0 or blind_nil.points = null: After the bidding, a side's only nil bidder passes {nil.exchange} of its cards to the partner, who then passes as many back.
    nil.exchange = 0: After the bidding, a side's only nil bidder, if blind, passes {blind_nil.exchange} of its cards to the partner, who then passes as many back.
    otherwise: After the bidding, a side's only nil bidder passes {nil.exchange} of its cards to the partner, or {blind_nil.exchange} if blind. The partner then passes as many back.
  also:
    nil.exchange_order = at_once: The partner chooses before seeing the bidder's cards.
    nil.exchange_optional = true: The bidder may pass no cards instead, and then gets none.
    nil.exchange_both = true and two_nils = true: Partners who have both bid nil exchange too, once.
  absent: No cards are passed.
first-lead:
  standing: open
  area: play
  text:
    play.first_lead = dealer: The dealer leads to the first trick, with any card that may be led.
    play.first_lead = highest_bidder: The highest bidder leads to the first trick; of equal bids, the earliest. With no bids, the seat after the dealer leads.
    play.first_lead = lowest_club or play.first_lead = all_lowest_clubs: The seat that holds the lowest club dealt leads it to the first trick.
    otherwise: The seat after the dealer leads to the first trick, with any card that may be led.
lowest-clubs:
  standing: house
  area: play
  when: [play.first_lead = all_lowest_clubs]
  text: To the first trick each seat plays its lowest club. A seat with no club plays a heart or a diamond if it has one. The highest club wins.
  absent: The first trick is played like any other.
turn-order:
  standing: stated
  area: play
  text: Going {table.direction} from the leader, each seat plays one card to a trick.
own-card:
  standing: conventional
  area: play
  text: A seat may play only a card that it still holds.
follow-suit:
  standing: stated
  area: play
  text:
    play.must_beat = true or play.first_lead = all_lowest_clubs: A seat that holds the suit led must play a card of it.
    otherwise: A seat that holds the suit led must play a card of it, and may choose any of them.
void:
  standing: stated
  area: play
  text:
    play.must_trump = true or play.trump_first_trick = false or play.first_lead = all_lowest_clubs: A seat that cannot follow suit may play any card that no other clause bars.
    otherwise: A seat that cannot follow suit may play any card, a spade or not, on any trick, the first included.
first-trick-trump:
  standing: house
  area: play
  when: [play.trump_first_trick = false, play.first_lead != all_lowest_clubs]
  text: A seat that cannot follow suit on the first trick may not play a spade, unless it holds nothing else.
  absent: The first trick may be trumped, unless every seat plays its lowest club to it.
spade-lead:
  standing: stated
  area: play
  text:
    play.spade_lead = any_time: A spade may be led at any time.
    otherwise: A spade may not be led until spades are broken.
spades-broken:
  standing: stated
  area: play
  when: [play.spade_lead = once_broken]
  builds_on: [spade-lead]
  text:
    play.broken_by = any_spade: Any spade played to an earlier trick, a forced lead included, breaks spades for the rest of the hand.
    otherwise: A spade played to an earlier trick by a seat that could not follow suit breaks spades for the rest of the hand. A forced spade lead does not.
  also:
    play.first_trick_breaks = false: A spade on the first trick breaks nothing.
  absent: Spades need no breaking.
only-spades:
  standing: stated
  area: play
  when: [play.spade_lead = once_broken]
  text: A seat that holds nothing but spades may lead one.
  absent: A spade may be led at any time.
spades-free:
  standing: house
  area: play
  when: [play.spade_lead = once_broken, play.spades_free_from != null]
  text: From trick {play.spades_free_from} on, a spade may be led whether or not spades are broken.
  absent: The rule on leading spades is the same for every trick.
must-beat:
  standing: house
  area: play
  when: [play.must_beat = true]
  text: A seat that follows suit must play a card that would now win the trick, if it has one.
  absent: A seat that follows suit need not try to win the trick.
must-trump:
  standing: house
  area: play
  when: [play.must_trump = true]
  text: A seat that cannot follow suit must play a spade that would now win the trick, if it has one.
  absent: A seat that cannot follow suit need not trump.
trump-wins:
  standing: stated
  area: play
  text: A trick with spades in it goes to the highest spade.
led-suit-wins:
  standing: stated
  area: play
  text: A trick with no spade in it goes to the highest card of the suit led.
duplicate-cards:
  standing: house
  area: play
  when: [deck.packs = 2]
  text: Of two identical best cards, the {play.duplicate_winner} wins the trick.
  absent: No two cards are alike.
winner-leads:
  standing: stated
  area: play
  text: Whoever wins a trick leads to the next.
thirteen-tricks:
  standing: stated
  area: play
  text: A hand is scored when all {tricks} tricks have been played, and no sooner.
contract-made:
  standing: stated
  area: scoring
  text: A side that takes at least its contract scores {contract.points} for each trick bid.
overtricks:
  standing: stated
  area: scoring
  text:
    bags.limit = null: Each trick above the contract scores {contract.overtrick_points}.
    otherwise: Each trick above the contract scores {contract.overtrick_points} and is a bag.
contract-set:
  standing: stated
  area: scoring
  text:
    contract.set = zero: A side that takes fewer tricks than its contract is set, and scores nothing for it.
    contract.set = minus_shortfall: A side that takes fewer tricks than its contract is set, and loses {contract.points} for each trick short.
    otherwise: A side that takes fewer tricks than its contract is set, and loses {contract.points} for each trick bid.
overtrick-limit:
  standing: house
  area: scoring
  when: [contract.overtrick_limit != null]
  text:
    contract.overtrick_limit_spares = []: A side more than {contract.overtrick_limit} over its contract is set, and takes no bags for those tricks.
    otherwise: A side more than {contract.overtrick_limit} over its contract is set, and takes no bags for those tricks, unless the contract is a {contract.overtrick_limit_spares}.
  absent: No number of overtricks is a set.
big-bid:
  standing: house
  area: scoring
  when: [big_bid.from != null]
  text:
    big_bid.bonus != null and big_bid.set = null: A contract of {big_bid.from} or more scores {big_bid.bonus} on top of its points a trick if it is made.
    big_bid.bonus != null: A contract of {big_bid.from} or more scores {big_bid.bonus} on top of its points a trick if it is made, and loses {big_bid.set} in all if it is set.
    big_bid.set = null: A contract of {big_bid.from} or more scores {big_bid.made} if it is made, in place of its points a trick.
    otherwise: A contract of {big_bid.from} or more scores {big_bid.made} if it is made and loses {big_bid.set} if it is set, in place of its points a trick.
  also:
    big_bid.exact = true: An overtrick sets it, and is no bag.
  absent: A high contract scores by the trick, like any other.
boston:
  standing: house
  area: scoring
  when: [boston.bonus != 0 or boston.points != null or boston.wins = true]
  text:
    boston.wins = true and boston.scored = false: A side that makes a contract of at least {boston_bid} with every trick counted towards it wins the game, and the hand is not scored.
    boston.wins = false and boston.bonus = 0: A side that makes a contract of at least {boston_bid} with every trick counted towards it has a Boston.
    boston.wins = false: A side that makes a contract of at least {boston_bid} with every trick counted towards it scores {boston.bonus} more.
    boston.bonus = 0: A side that makes a contract of at least {boston_bid} with every trick counted towards it wins the game.
    otherwise: A side that makes a contract of at least {boston_bid} with every trick counted towards it scores {boston.bonus} more, and wins the game.
  also:
    boston.points != null and boston.scored = true or boston.points != null and boston.wins = false: Such a contract scores {boston.points}, its overtricks included.
  absent: Taking every trick earns nothing extra.
bag-penalty:
  standing: stated
  area: scoring
  when: [bags.limit != null]
  text: Bags add up from hand to hand, and every {bags.limit} cost {bags.penalty} points.
  absent: Bags bring no penalty.
bags-carry:
  standing: conventional
  area: scoring
  when: [bags.limit != null]
  builds_on: [bag-penalty]
  text:
    bags.after_penalty = reset: A hand brings one bag penalty at most, and the count then starts again from 0.
    otherwise: Bags beyond the {bags.limit} count towards the next penalty, so one hand can bring two.
  absent: Bags bring no penalty.
bags-paid:
  standing: house
  area: scoring
  when: [bags.limit != null, bags.paid_to_opponents = true]
  text: A bag penalty is gained by each other side, and the side with the bags loses nothing.
  absent: A bag penalty comes off the side that has the bags.
nil-made:
  standing: stated
  area: scoring
  when: [bidding.zero = nil]
  text: A nil bidder who takes no trick earns the side {nil.points}.
  absent: There is no nil.
nil-failed:
  standing: stated
  area: scoring
  when: [bidding.zero = nil]
  text:
    nil.lost = null: A nil bidder who takes one trick or more costs the side {nil.points}.
    nil.lost = 0: A nil bidder who takes one trick or more earns nothing for the nil, and loses nothing.
    otherwise: A nil bidder who takes one trick or more costs the side {nil.lost}.
  absent: There is no nil.
nil-sets:
  standing: house
  area: scoring
  when: [bidding.zero = nil, nil.failure = sets_contract and partners = true or nil.failure = counts_as_set and end.sets != null or nil.failure = counts_as_set and end.sets_in_a_row != null]
  text:
    nil.failure = sets_contract: When a nil fails, the partner's contract is set too, whatever the partner takes.
    otherwise: A failed nil counts as a set towards the end of the game. A side is set once in a hand at most.
  absent: A failed nil sets nothing.
nil-partner:
  standing: stated
  area: scoring
  when: [bidding.zero = nil, partners = true]
  text:
    nil.failed_tricks = help_partner: A failed nil's tricks are pooled with the partner's, towards the contract and as overtricks.
    otherwise: The bid of a nil's partner is scored by itself. The nil bidder's tricks do not help to make it.
  absent: No nil has a partner.
nil-bags:
  standing: conventional
  area: scoring
  when: [bidding.zero = nil, nil.failed_tricks != help_partner]
  text:
    nil.failed_tricks = ignored: A failed nil's tricks are not bags, and score nothing.
    nil.bag_points = false and nil.bags_when_set = false: A failed nil's tricks are bags that score nothing. They are dropped when the contract is set.
    nil.bag_points = false: A failed nil's tricks are bags that score nothing, whether or not the contract is set.
    nil.bags_when_set = false: A failed nil's tricks are bags, and score {contract.overtrick_points} each. They are dropped when the contract is set.
    otherwise: A failed nil's tricks are bags, and score {contract.overtrick_points} each, whether or not the contract is set.
  absent: A failed nil's tricks are not bags of their own.
both-nil:
  standing: conventional
  area: scoring
  when: [bidding.zero = nil, partners = true, bidding.mode != suicide, two_nils = true or nil.both = illegal]
  builds_on: [nil-made, nil-failed]
  text:
    two_nils = false: Only one seat of a side may bid nil.
    nil.both = together and nil.both_lost != null: Partners who both bid nil win {nil.both_points} if both succeed, and otherwise lose {nil.both_lost}, in place of each nil's own points.
    nil.both = together: Partners who both bid nil win {nil.both_points} if both succeed, and otherwise lose it, in place of each nil's own points.
    otherwise: Both partners may bid nil, and each nil is scored by itself. A side that bids only nil has no contract to make or lose.
  absent: No side has two nils.
penalty:
  standing: house
  area: scoring
  can: score_offences
  optional: true  # an engine that refuses illegal cards needs no penalty
  when: ["offences != []"]
  text: "{penalty_words}"
  absent: No offence changes the score.
running-total:
  standing: conventional
  area: scoring
  text: Each hand's score is added to the side's total.
target:
  standing: stated
  area: ending
  when: [end.target != null]
  text: A side that has {end.target} or more once a hand is scored wins.
  absent: No score is high enough to end the game.
floor:
  standing: stated
  area: ending
  when: [end.floor != null]
  text: A side that has {end.floor} or less once a hand is scored loses, and the highest score wins.
  absent: No score is low enough to end the game.
hand-limit:
  standing: house
  area: ending
  when: [end.hands != null]
  text: The game ends once hand {end.hands} is scored, and the highest score wins.
  absent: A game has no fixed number of hands.
set-limit:
  standing: house
  area: ending
  when: [end.sets != null]
  text: A side whose sets reach {end.sets} loses. The highest score among the other sides wins, or among all if none is left.
  absent: No number of sets loses the game.
sets-in-a-row:
  standing: house
  area: ending
  when: [end.sets_in_a_row != null]
  text: A side whose sets in a row reach {end.sets_in_a_row} loses. The highest score among the other sides wins, or among all if none is left.
  absent: No run of sets loses the game.
first-hand-min:
  standing: house
  area: ending
  when: [end.first_hand_min != null]
  text: A side that takes fewer than {end.first_hand_min} tricks in a game's first hand loses. The highest score among the other sides wins, or among all if none is left.
  absent: The first hand needs no least number of tricks.
time-limit:
  standing: house
  area: ending
  optional: true  # a record or a scenario says when time was called, and a check asks no engine
  when: [end.minutes != null]
  text: Time is called after {end.minutes} minutes. The hand under way is finished and scored, and the highest score wins.
  also:
    end.min_hands != null: Play goes on until {end.min_hands} hands have been scored.
  absent: A game has no time limit.
higher-wins:
  standing: conventional
  area: ending
  builds_on: [target, floor, hand-limit, set-limit, sets-in-a-row]
  text: When more than one side is at or past a limit, the highest score wins.
tie:
  standing: open
  area: ending
  builds_on: [target, floor, hand-limit, set-limit, sets-in-a-row]
  text:
    end.tie = draw: If the highest score is shared when the game ends, it is a draw.
    otherwise: If the highest score is shared when the game would end, another hand is played. The limits are tested afresh after it.
game-over:
  standing: conventional
  area: ending
  text: A finished game takes no further deal or move.
fresh-start:
  standing: conventional
  area: conduct
  text: A hand starts with no bids, no tricks and spades unbroken. A game starts with no score and no bags.
refusal:
  standing: conventional
  area: conduct
  text: An illegal move is refused, and leaves everything as it was.
hidden-cards:
  standing: conventional
  area: conduct
  op: view
  text: No player, human or computer, is shown a card that another seat holds, or its own cards while it may still bid blind.
fair-player:
  standing: stated
  area: conduct
  op: choose
  optional: true  # in force only for an engine that offers a computer player
  text: A computer player chooses a legal move, and chooses it from its own seat's view alone.
