# Everything in a rulebook but the clauses. docs/contributing.md describes the format.

title:
  book: How to play Spades
  summary: Spades at a glance
  sheet: Spades score sheet
source: "Source of these rules: {source}"

heading:
  differences: What differs from {base}
  aim: The aim
  deal: The cards and the deal
  bidding: Bidding
  play: Playing the hand
  legal: What you may play
  trick: Who wins the trick
  scoring: Scoring
  contracts: Contracts
  nil: Nil
  bags: Bags
  scores: Table of scores
  penalties: Penalties
  winning: Winning
  stages: Stages of the event
  conduct: Fair play
  notes: Notes for this table
  glossary: Glossary
  sheet: Score sheet

differences: "If you know those rules already, here is what changes. If you are new to the game, start at the next section. Each place that differs is marked ◆."
rule: rule {number}
card_footer:
  - The numbers are those of the full rules.
  - has_marks = true: ◆ marks what differs from {base}.
aim:
  - Spades is a card game for {table.players:players},
  - partners = true: who play in {table.sides} sides.
    otherwise: each playing alone.
  - It is played over a series of deals, called **hands**.
  - bid_as_one = true or partners = true and bidding.form = second_binds: In each, your side first **bids** how many **tricks** it will take, and you then play your cards to take them.
    otherwise: In each, you first **bid** how many **tricks** you will take, and then play your cards to take them.
  - A trick is one card from each player, and the best card wins it.
goal:
  - Keeping your bid earns points.
  - contract.set != zero: Falling short loses them.
  - end.target != null: The first {side} to reach {end.target:points} wins.
    end.hands != null: The highest total after {end.hands:hands} wins.
    end.minutes != null: The highest total after {end.minutes:minutes} wins.
    otherwise: The section on winning says how the game ends.
  - end.minutes != null and end.target != null or end.minutes != null and end.hands != null: The clock may end the game sooner.
  - has_stages = true: Some rules change from one stage of the event to the next, as the section on stages says.
first_dealer: Choose the first dealer in any way you like.
trumps: The spades, from the highest to the lowest. Even the lowest beats every card of the other suits.
bidding:
  - bid_as_one = true: A bid says how many tricks a side expects to take.
    otherwise: A bid says how many tricks you expect to take.
  - blind-nil = true or blind-bid = true: Look at your cards before you bid, unless you mean to bid blind, as described below.
    otherwise: Look at your cards before you bid.
bidding_hint:
  - bidding.mode = free or bidding.mode = suicide: "**How much to bid?** Count a trick for each ace and each high spade, and about half a trick for each king. Add one if you hold many spades, or a few spades and hardly any of another suit."
  - bid_as_one = true: Then add the partners' counts together.
    partners = true and bidding.form = second_binds and bidding.mode = free: If you bid last for your side, add what your partner said.
leading: To **lead** is to play the first card of a trick.

stages:
  about: The rules above hold throughout the event, except as a stage changes them here.
  change: ["{told}", number != null: "(This changes rule {number}.)"]
  same: Nothing changes.

offence:
  told:
    - meaning != null: "{offence} ({meaning}): the {side} {costs}."
      otherwise: "{offence}: the {side} {costs}."
    - result = set_and_made: The opponents score exactly what they bid.
    - result != loses and second = loses: The second time in a game, the {side} loses the game.
  costs:
    - lost_tricks != 0 and to_opponents = true: gives {lost_tricks:tricks} to the other {side}
      lost_tricks != 0: loses {lost_tricks:tricks}
    - lost_points != 0: loses {lost_points:points}
    - result = set or result = set_and_made: is set
      result = loses: loses the game
  no_cost: loses nothing

trick:
  player: Player {number}
  leads: leads
  wins: wins
  leads_and_wins: leads, wins
  story:
    - Player 1 leads {led}.
    - lacking != null: Player {lacking} has none of that suit.
    - trumped = true: The highest spade is {best}, so player {winner} wins.
      otherwise: No spade is played, so player {winner} wins with {best}, the highest card of the suit led.
  lowest_clubs:
    - "**A first trick.** Player 1 has the lowest club, {led}, and leads it."
    - lacking != null: Player {lacking} has no club.
    - The highest club is {best}, so player {winner} wins.
  breaks_nothing: "**For example,** {led} is led to the first trick and trumped with {best}. Spades are still not broken, though the same cards would break them on any later trick."

table_example:
  redeal: "**This hand may claim a new deal.** If player {table.players} dealt it, player {dealer} deals the new one."
  kitty:
    - deal.kitty = dealer: "**For example,** player {table.players} deals."
      deal.kitty = lowest_club: "**For example,** player 2 is dealt the lowest club."
      otherwise: "**For example,** player 2 makes the highest bid."
    - Player {taker} picks up the kitty, then holds {held:cards}, and discards down to {tricks}.
  blind:
    - blind_bid.behind_by = 0: "**For example,** the first to speak may bid from {least} to {most} blind."
      otherwise: "**For example,** with 0 points against {blind_bid.behind_by}, the first to speak may bid from {least} to {most} blind."
    - partners = true and after_look = true: That holds even if a partner has looked.
      partners = true: Once a partner has looked, the chance is gone.
  blind_nil:
    - "**For example,** player 1 bids blind nil."
    - may = true: Their partner, player {partner}, may bid it too.
      otherwise: Their partner, player {partner}, may not bid it too.
  exchange:
    - blind = true: "**For example,** player 1 bids blind nil."
      otherwise: "**For example,** player 1 bids nil."
    - both = true: Their partner, player {partner}, bids nil too.
    - Player 1 passes {passed:cards} to player {partner},
    - seen = true: who looks before choosing {passed:cards} to pass back.
      otherwise: who must pass back {passed:cards} before looking.
    - may_decline = true: Player 1 could have kept the hand as it was.

example:
  made: "**A contract made.** {story}"
  set: "**A contract set.** {story}"
  nil_made: "**A nil made.** {story}"
  nil_failed: "**A nil failed.** {story}"
  bags: "**A bag penalty.** {story}"
  alone: "**Each bid by itself.** {story}"
  big_made: "**A big bid made.** {story}"
  big_over: "**A big bid with an overtrick.** {story}"
  boston: "**A Boston.** {story}"
  blind_made: "**A blind bid made.** {story}"
  blind_set: "**A blind bid set.** {story}"
  both_nil: "**Two nils, of which one fails.** {story}"
  story:
    - carried != 0: The count stands at {carried:bags}.
    - bidder_count != 1 and scored_alone = true or bidder_count != 1 and contract = 0: The partners bid {bids}, and take {taken}.
      bidder_count != 1: The partners bid {bids}, for a contract of {contract}, and take {taken}.
      contract = 0 and total = 0: The player bids nil and takes no trick.
      contract = 0: The player bids nil and takes {total:tricks}.
      partners = true: The side bids {contract} and takes {total:tricks}.
      otherwise: The player bids {contract} and takes {total:tricks}.
    - blind = true and bidder_count != 1: The first bid is blind.
  result:
    - bags.limit != null and bags_left != 0: That leaves a count of {bags_left:bags}.
      carried != 0: That leaves no bags.
    - set_by_nil = true and nil.failure = counts_as_set: The hand counts as a set.
    - wins = true: That wins the game.
  total: Score for the hand
  line:
    contract-made: Contract made
    contract-set: Contract set
    overtricks: Overtricks
    overtrick-limit: Set by too many overtricks
    big-bid: Big bid
    boston: {boston.wins = true and boston.scored = false: The hand is not scored, otherwise: Boston}
    blind-bid: Blind bid
    blind-nil: Blind nil
    unbid-hand: Tricks in the hand with no bidding
    bags-paid: The opponents' bag penalty
    nil-sets: Set by the failed nil
    nil-made: Nil made
    nil-failed: Nil failed
    nil-bags: The nil bidder's tricks
    both-nil: Two nils
    bag-penalty:
      bags.paid_to_opponents = true: Bag penalty, paid to the others
      otherwise: Bag penalty

penalty_line:
  lost: "{offence}: {moved:tricks} lost"
  gained: "{offence} by the opponents: {moved:tricks} gained"
  set: Set by a penalty
  given: Bid counted as made, for the opponents' offence

offence_example:
  about: "**What each offence costs.** {Side} 1: {ours} {Side} 2: {theirs} These are the scores for the hand if {side} 1 offends."
  offence: Offence
  side: "{Side} {number}"
  none: None
  again: "{offence}, the second time"
  loses: Loses the game

ending_example:
  first_hand:
    - "**For example,** the {side}s take {taken} tricks in the first hand."
    - over = true: "{Side} 1 has too few, and the game ends there."
      otherwise: The game goes on.
  clock:
    - "**For example,** time is called in hand {hand}. Once that is scored, the totals are {totals}."
    - winner != null: "{Side} {winner} wins."
      over = true: The game is drawn.
      otherwise: The game goes on.

scores:
  about:
    - Find the contract, then read across to how many tricks were taken.
    - bags.limit != null: Bag penalties are not included.
    - bidding.zero = nil: A nil is scored on top.
    - scored_alone = true: Look up each partner's bid by itself.
    - blind-bid = true: The figures are for contracts that were not bid blind.
  contract: Contract
  short: "{number} short"
  exact: Exactly
  over: "{number} over"

sheet:
  side: "{Side} {number}:"
  hand: Hand
  bid: Bid
  bids: Bids
  tricks: Tricks
  score: Score
  bags: Bags
  sets: Sets
  penalty: Penalty
  total: Total
  time: Time called
  nil: After a nil, write both partners' bids and tricks in the same order, as in Nil+4 and 0+5.
  stage: "**Stage:** {stages}"
  clock:
    - minutes != null: "**Time limit:** {minutes:minutes}."
      otherwise: "**Time limit:** {blank}"
    - "**Started at:** {blank} **Time called in hand:** {blank}"

glossary:
  - bags.limit != null: "**Bag**: an overtrick, counted towards a penalty."
  - "**Bid**: the number of tricks that you undertake to win."
  - blind-bid = true or blind-nil = true: "**Blind**: bid before looking at the cards."
  - says_board = true and contract-min = true: "**Board**: the least that a side may bid, which is {bidding.team_min}."
  - boston = true and boston_on_any_bid = true: "**Boston**: every trick of the hand."
    boston = true and boston_bids_all = true: "**Boston**: every trick of the hand, bid and taken."
    boston = true: "**Boston**: every trick of the hand, on a contract of {boston_bid} or more."
  - play.spade_lead = once_broken: "**Broken**: said of spades once they may be led."
  - "**Contract**: the number of tricks that a {side} must take."
  - "**Follow suit**: to play a card of the suit that was led."
  - "**Hand**: one deal, played to its last trick; also the cards that you hold."
  - kitty = true: "**Kitty**: what is left over from the deal."
  - "**Lead**: to play the first card of a trick."
  - bidding.zero = nil: "**Nil**: a bid to take no trick."
  - "**Overtrick**: a trick taken beyond the contract."
  - "**Set**: said of a {side} whose contract has failed."
  - "**Suit**: spades ♠, hearts ♥, diamonds ♦ or clubs ♣."
  - "**Trick**: one card from each player, won by the best of them."
  - "**Trump**: a card of the suit that beats the others, which is always spades."
  - says_wheels = true and big-bid = true: "**Wheels**: a contract of {big_bid.from} or more."

# For spec/RULES.md and its twins.
specification:
  title: The rules of Spades
  about: >-
    These are the rules of Classic Spades, followed by the house rules that other tables play. Each rule is called a
    clause. After it comes its permanent id, which leads to the scenarios that test it, and a word on where it comes
    from. This page is made from `spec/clauses.yaml` by `tools/make_pages.py`.
  terms: >-
    A *seat* is one player's place, and "the seat after" is the next in the direction of play. A *side* is the seats
    that score together. A *hand* is one deal, played out and scored, and in a *trick* each seat plays one card. A seat
    *bids* the tricks that it means to take, and a bid of none is *nil*. A side's bids make its *contract*. A side that
    falls short of it is *set*, and each trick above it is an *overtrick*, which is also counted as a *bag*.
  sources: Where the rules come from
  about_standings: >-
    The word after a clause's id is its *standing*, which says how far the base rules bear out its wording. A clause
    that a house rule has reworded has the standing "house" in a report.
  house_rules: House rules
  about_house_rules: >-
    Each line gives some settings of a ruleset, and the clause as it then reads. The figures in the settings are
    examples.
  credit: >-
    The base rules are those of Deal Circle's "How to play Spades", with its gaps filled from
    [Pagat](https://www.pagat.com/auctionwhist/spades.html). The wording is this project's own.
  language: English
  standing: Standing
  meaning: Meaning
  otherwise: Otherwise
  open: An engine may choose
  options: options
  standings: {stated: stated, conventional: conventional, open: open, house: house}
  meanings:
    stated: The base rules say it.
    conventional: The base rules are silent or only imply it, and most published rules agree. An engine is held to it.
    open: The base rules are silent, and tables differ. An engine may take any listed value, and is then held to that one.
    house: Only a house rule brings it.
  areas: {deal: The deal, bidding: The bidding, play: The play, scoring: Scoring, ending: The end of the game, conduct: Conduct}
