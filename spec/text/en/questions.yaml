# What `spadespec web` asks about each option. An option that is not here is asked by its description.

# The order of the page: each subject with the groups of options that it holds.
subjects:
  ending: [end]
  bidding: [bidding]
  scoring: [contract, bags, big_bid, boston]
  nil: [nil, blind_nil, blind_bid]
  cards: [table, deck, deal]
  play: [play]
  penalties: [penalties]

# The questions that are not folded away.
common: [end.target, end.floor, end.hands, end.minutes, bidding.form, bidding.zero, bidding.team_min, contract.set,
  contract.overtrick_points, bags.limit, big_bid.from, big_bid.made, big_bid.set, boston.wins, boston.min_bid, nil.points,
  blind_nil.points, blind_bid.min, deck.top_trumps, deck.removed, play.first_lead, play.spade_lead,
  penalties.any.tricks, penalties.any.result]

end.target:
  ask: What score wins the game?
  empty: no target.
end.floor: What score is so low that it loses the game?
end.hands:
  ask: After how many hands does the game stop?
  empty: no limit.
end.sets: How many sets lose a side the game?
end.sets_in_a_row: How many sets in a row lose a side the game?
end.first_hand_min: How many tricks must a side take in the first hand, or lose the game?
end.minutes:
  ask: After how many minutes is time called?
  empty: no clock.
end.min_hands: How many hands must be played, even if time is up?
end.tie:
  ask: What happens if the game ends in a tie?
  play_on: Play another hand
  draw: It is a draw
table.players: How many people play?
table.sides: How many sides are there? With no partners, each player is one.
table.direction:
  ask: Which way does play go round?
  clockwise: Clockwise
  anticlockwise: Anticlockwise
deck.packs: How many packs of cards are used?
deck.top_trumps:
  ask: Do jokers or deuces beat the ace of spades? Give them from the highest down.
  none: 'No'
  BJ LJ: Joker, joker
  BJ LJ 2S: Joker, joker, 2♠
  BJ LJ 2D 2S: Joker, joker, 2♦, 2♠
  BJ LJ 2S 2D: Joker, joker, 2♠, 2♦
deck.removed:
  ask: Which cards are taken out, as they are to make room for jokers?
  none: None
  2C 2H: 2♣ and 2♥
  2C 2D: 2♣ and 2♦
  2D 2H: The red twos
deal.method:
  ask: How do players get their cards?
  even: They are dealt
  draw: Two players draw them in turn
deal.redeal:
  ask: Which hands may claim a redeal (a misdeal)?
  no_spades: No spades
  one_spade: One spade at most
  no_court_cards: No jack, queen or king
  no_honours: No ace, king, queen or jack
deal.after_redeal:
  ask: Who deals after a hand is thrown in?
  same_dealer: The same dealer
  next_dealer: The next dealer
deal.kitty:
  ask: Who takes the kitty, the cards left over from the deal?
  none: Nobody
  dealer: The dealer
  lowest_club: Whoever has the lowest club
  highest_bidder: The highest bidder
bidding.first:
  ask: Who bids first?
  after_dealer: The player after the dealer
  dealer: The dealer
bidding.form:
  ask: How do partners bid?
  each: Each bids, and the bids add up
  second_binds: The second partner gives the side's bid
  side: They confer, and give one bid
bidding.zero:
  ask: Do you play nil, a bid to take no tricks?
  nil: 'Yes'
  plain: No, 0 is an ordinary bid
  illegal: No, nobody may bid 0
bidding.min: What is the least that one player may bid, apart from 0?
bidding.max:
  ask: What is the most that one player may bid?
  empty: no limit.
bidding.team_min: What is the least that a side may bid (board)?
bidding.team_max:
  ask: What is the most that a side may bid?
  empty: no limit.
bidding.total_not_all: Is the last bidder barred from making the bids add up to all the tricks?
bidding.total_min: What must all the bids add up to, or the hand is thrown in?
bidding.mode:
  ask: May players bid what they like?
  free: 'Yes'
  mirror: 'Mirror: bid your number of spades'
  whiz: 'Whiz: that number, or nil'
  suicide: 'Suicide: one partner must bid nil'
bidding.first_hand:
  ask: Does the first hand bid itself?
  bid: No, it is bid as usual
  unbid: Yes, each trick just scores
play.first_lead:
  ask: Who leads to the first trick?
  after_dealer: The player after the dealer
  dealer: The dealer
  highest_bidder: The highest bidder
  lowest_club: The lowest club is led
  all_lowest_clubs: Everyone plays their lowest club
play.spade_lead:
  ask: When may a spade be led?
  once_broken: Once spades are broken
  any_time: At any time
play.broken_by:
  ask: What breaks spades?
  trumping: Cutting another suit with a spade
  any_spade: Any spade that is played
play.first_trick_breaks: Can spades be broken on the first trick?
play.spades_free_from: From which trick may spades be led, even if not broken?
play.trump_first_trick: May you cut with a spade on the first trick?
play.must_beat: When you follow suit, must you beat the best card if you can?
play.must_trump: When you cannot follow suit, must you play a spade that would win?
play.duplicate_winner:
  ask: Which of two identical cards wins?
  later: The later one
  earlier: The earlier one
contract.points: How many points is each trick of a bid worth?
contract.scored:
  ask: Are partners' tricks counted together?
  together: 'Yes'
  alone: No, each must make their own bid
contract.set:
  ask: What does it cost to be set, or miss your bid?
  minus_bid: The points of the whole bid
  zero: Nothing
  minus_shortfall: The points of each trick short
contract.overtrick_points: How many points does each trick over the bid score?
contract.overtrick_limit:
  ask: How many tricks over its bid may a side take without being set?
  empty: no limit.
contract.overtrick_limit_spares:
  ask: Which bids are spared that limit on overtricks?
  big_bid: Big bids
  blind_bid: Blind bids
big_bid.from:
  ask: What bid counts as a big bid (wheels, or 10-for-200)?
  empty: no big bids.
big_bid.made: How many points does a big bid win?
big_bid.set:
  ask: How many points does a big bid lose if it is set?
  empty: the usual loss.
big_bid.bonus: If a big bid earns a bonus on top of its usual points, how many?
big_bid.exact: Must a big bid be made exactly?
boston.wins: Does taking every trick (a Boston) win the game?
boston.min_bid:
  ask: What must a side have bid for a Boston to count? Type 1 for any bid.
  empty: a bid of every trick.
boston.bonus: How many bonus points does a Boston earn?
boston.points:
  ask: If a Boston has a fixed score, what is it?
  empty: the usual score.
boston.scored: Is a hand that wins by a Boston still scored?
blind_bid.min:
  ask: What is the least that may be bid blind, before looking at the cards?
  empty: no blind bids.
blind_bid.max:
  ask: What is the most that may be bid blind?
  empty: no limit.
blind_bid.form:
  ask: Whose bid is a blind bid?
  side: The whole side's
  seat: Only that player's
blind_bid.unseen_by:
  ask: Who must not have looked before a blind bid?
  side: Either partner
  bidder: Only the bidder
blind_bid.behind_by: How many points behind must a side be to bid blind?
blind_bid.made_times: How many times its usual points does a blind bid win?
blind_bid.set_times: How many times its usual points does a blind bid lose?
nil.points: How many points is a nil worth?
nil.lost:
  ask: How many points does a failed nil lose?
  empty: as many as it would win.
nil.failure:
  ask: What else does a failed nil cost?
  alone: Nothing
  counts_as_set: It counts as a set
  sets_contract: The partner is set too
nil.failed_tricks:
  ask: What becomes of a failed nil's tricks?
  bags: They are bags
  help_partner: They help the partner
  ignored: They count for nothing
nil.bag_points: Do a failed nil's bags score points too?
nil.bags_when_set: Do a failed nil's bags count when the partner is set?
nil.both:
  ask: May both partners bid nil (double nil)?
  separate: Yes, each is scored by itself
  illegal: 'No'
  together: Yes, they are scored as one
nil.both_points: How many points does a double nil win?
nil.both_lost:
  ask: How many points does a failed double nil lose?
  empty: as many as it would win.
nil.exchange: How many cards does a nil bidder pass to the partner, and get back?
nil.exchange_order:
  ask: Does the partner see the cards before passing back?
  in_turn: 'Yes'
  at_once: 'No'
nil.exchange_optional: May a nil bidder choose to pass no cards?
nil.exchange_both: Do partners who both bid nil pass cards too?
blind_nil.points:
  ask: How many points is a blind nil worth?
  empty: no blind nil.
blind_nil.behind_by: How many points behind must a side be to bid blind nil?
blind_nil.per_side:
  ask: How many partners may bid blind nil in one hand?
  empty: no limit.
blind_nil.exchange: How many cards does a blind nil bidder pass, and get back?
bags.limit:
  ask: How many bags bring a penalty?
  empty: no penalty.
bags.penalty: How many points do those bags cost?
bags.after_penalty:
  ask: What happens to any bags past the limit?
  carry: They carry on
  reset: They are wiped out
bags.paid_to_opponents: Do the opponents gain the penalty for bags, in place of the side losing it?
penalties.any.tricks: how many tricks does it cost?
penalties.any.to_opponents: do those tricks go to the other side?
penalties.any.points: how many points does it cost?
penalties.any.result:
  ask: does it settle the hand or the game?
  none: 'No'
  set: The side is set
  set_and_made: It is set, and the others make their bid
  loses: It loses the game
penalties.any.second:
  ask: what does a second one cost?
  same: The same again
  loses: The game
words:
  ask: Which words does your table use?
  books: Books, for tricks
  sandbags: Sandbags, for bags
  teams: Teams, for sides
  board: Board, for the least bid
  wheels: Wheels, for a big bid

# Why two answers clash, by the English.
clashes: {}
