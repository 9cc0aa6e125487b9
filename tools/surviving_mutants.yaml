# The mutants of tools/mutate.py that no scenario can kill, and why.
#   same     it behaves as the original does
#   words    it changes only how a result is explained
#   outside  it changes what no legal game reaches
format: 1
survivors:
- kind: same
  why: 'A short cut: the code after it gives the same answer.'
  mutants:
  - 'dealing.is_proper_deal: 1 if len(distinct) == len(cards) else max(Counter(cards).values()) => max(Counter(cards).values())'
  - 'bidding._size_refusal: if rules[''bidding.team_min''] is None and rules[''bidding.team_max''] is None: => if False:'
  - 'bidding.legal_blind_bids: if rules[''blind_nil.points''] is None and rules[''blind_bid.min''] is None: => if False:'
  - 'scoring._counted: not by_nils or rules[''nil.failed_tricks''] == ''help_partner'' => rules[''nil.failed_tricks''] == ''help_partner'''
- kind: same
  why: The game uses only the first seat that is yet to bid, and whether there is one.
  mutants:
  - 'bidding.yet_to_bid: if one_a_side: => if False:'
- kind: same
  why: The list gains an entry for a bid of one more than all the tricks, which is still refused.
  mutants:
  - 'bidding._every_bid: 1 => 2 in rules.tricks + 1'
- kind: same
  why: A ruleset with an exchange and no partners is refused.
  mutants:
  - 'bidding.exchanges: is_nil(rules, bid.tricks) and rules.partners => is_nil(rules, bid.tricks)'
- kind: same
  why: When no card is refused, the update is empty.
  mutants:
  - 'play.play_refusals: len(kept) < len(hand) => len(kept) <= len(hand)'
- kind: same
  why: The card led is stronger than either value, and replaces it.
  mutants:
  - 'play.winning_place: 0 => 1 in winner = best = 0'
- kind: words
  why: It changes the label or clause of a line of the score, or adds a line of 0 points. No total changes.
  mutants:
  - 'scoring._made_lines: ''big-bid'' if big else ''contract-made'' => ''big-bid'''
  - 'scoring._made_lines: ''big-bid'' if big else ''contract-made'' => ''contract-made'''
  - 'scoring._set_line: if counted > size: => if False:'
  - 'scoring._set_line: counted > size => counted >= size'
  - 'scoring._nil_lines: ''blind nil'' if nil.blind else ''nil'' => ''blind nil'''
  - 'scoring._nil_lines: ''blind nil'' if nil.blind else ''nil'' => ''nil'''
  - 'scoring._nil_lines: ''blind-nil'' if nil.blind else ''nil-failed'' => ''blind-nil'''
  - 'scoring._nil_lines: ''blind-nil'' if nil.blind else ''nil-failed'' => ''nil-failed'''
  - 'scoring._nil_lines: ''blind-nil'' if nil.blind else ''nil-made'' => ''blind-nil'''
  - 'scoring._nil_lines: ''blind-nil'' if nil.blind else ''nil-made'' => ''nil-made'''
  - 'scoring._nil_bag_lines: nil_tricks and rules[''nil.failed_tricks''] == ''bags'' and (rules[''nil.bags_when_set''] or not is_set) => rules[''nil.failed_tricks''] == ''bags'' and (rules[''nil.bags_when_set''] or not is_set)'
  - 'scoring._bag_penalty_lines: ''bag penalty'' if penalties == 1 else f''{penalties} bag penalties'' => ''bag penalty'''
  - 'scoring._bag_penalty_lines: ''bag penalty'' if penalties == 1 else f''{penalties} bag penalties'' => f''{penalties} bag penalties'''
  - 'scoring._bag_penalty_lines: penalties == 1 => penalties != 1'
  - 'scoring._bag_penalty_lines: 1 => 2 in penalties == 1'
  - 'scoring._count: f''{number} {noun}'' if number == 1 else f''{number} {noun}s'' => f''{number} {noun}'''
  - 'scoring._count: f''{number} {noun}'' if number == 1 else f''{number} {noun}s'' => f''{number} {noun}s'''
  - 'scoring._count: number == 1 => number != 1'
  - 'scoring._count: 1 => 2 in number == 1'
  - 'scoring._score: boston and rules[''boston.bonus''] => boston'
- kind: words
  why: It changes the clauses given for an ending, and neither whether the game is over nor who won.
  mutants:
  - 'ending._highest_wins: len({side for side, _ in reached}) > 1 => len({side for side, _ in reached}) >= 1'
  - 'ending._highest_wins: 1 => 2 in len({side for side, _ in reached}) > 1'
  - 'ending._highest_wins: (*limits, ''higher-wins'') if several else limits => (*limits, ''higher-wins'')'
  - 'ending._highest_wins: (*limits, ''higher-wins'') if several else limits => limits'
- kind: words
  why: A game asks only once following suit has left all of a suit or none. The referee asks sooner, to name a clause.
  mutants:
  - 'play.can_follow: any(map(rules.deck.follows[trick[0]], cards)) => all(map(rules.deck.follows[trick[0]], cards))'
- kind: outside
  why: It guards against a deal that cannot be, and a scenario cannot state one.
  mutants:
  - 'dealing.is_proper_deal: False => True in return False'
  - 'dealing.is_proper_deal: 1 if len(distinct) == len(cards) else max(Counter(cards).values()) => 1'
  - 'dealing.is_proper_deal: max(Counter(cards).values()) => min(Counter(cards).values())'
  - 'dealing.is_proper_deal: distinct <= rules.deck.distinct and copies <= rules[''deck.packs''] => copies <= rules[''deck.packs'']'
  - 'dealing.is_proper_deal: distinct <= rules.deck.distinct and copies <= rules[''deck.packs''] => distinct <= rules.deck.distinct'
  - 'dealing.is_proper_deal: len(distinct) == len(cards) => len(distinct) != len(cards)'
  - 'dealing.is_proper_stock: rules[''deal.method''] == ''draw'' and Counter(stock) == Counter(rules.deck.cards) => Counter(stock) == Counter(rules.deck.cards)'
  - 'dealing.is_proper_stock: rules[''deal.method''] == ''draw'' and Counter(stock) == Counter(rules.deck.cards) => rules[''deal.method''] == ''draw'''
  - 'dealing.is_proper_deal: if len(hands) != rules.players or {*map(len, hands)} != {rules.tricks}: => if False:'
  - 'dealing.is_proper_deal: len(hands) != rules.players or {*map(len, hands)} != {rules.tricks} => {*map(len, hands)} != {rules.tricks}'
  - 'dealing.is_proper_deal: len(hands) != rules.players or {*map(len, hands)} != {rules.tricks} => len(hands) != rules.players'
- kind: outside
  why: It serves the referee, and no game calls it.
  mutants:
  - 'ending.turns_on_contracts: rules[''end.sets''] or rules[''end.sets_in_a_row''] or rules[''boston.wins''] => rules[''end.sets_in_a_row''] or rules[''boston.wins'']'
  - 'ending.turns_on_contracts: rules[''end.sets''] or rules[''end.sets_in_a_row''] or rules[''boston.wins''] => rules[''end.sets''] or rules[''boston.wins'']'
  - 'ending.turns_on_contracts: rules[''end.sets''] or rules[''end.sets_in_a_row''] or rules[''boston.wins''] => rules[''end.sets''] or rules[''end.sets_in_a_row'']'
- kind: outside
  why: It serves the checking of ruleset files, and no game calls it.
  mutants:
  - 'bidding.greatest_contract: if len(partners) == _bidders_a_side(rules): => if False:'
  - 'bidding.greatest_contract: len(partners) == _bidders_a_side(rules) => len(partners) != _bidders_a_side(rules)'
  - 'bidding.greatest_contract: 1 => 2 in :1'
  - 'bidding.greatest_contract: -1 => 1'
  - 'bidding.greatest_contract: 1 => 2 in -1'
  - 'bidding.greatest_contract: max((size for size in sizes if size is not None), default=None) => min((size for size in sizes if size is not None), default=None)'
- kind: outside
  why: A game always gives the bags, and gives only the side's own nils. Other callers need this.
  mutants:
  - 'scoring.score_hand: 0 => 1 in bags[side] if bags else 0'
  - 'scoring.counted_tricks: is_nil(rules, bid.tricks) and rules.side_of(bid.seat) == side => rules.side_of(bid.seat) == side'
  - 'scoring.counted_tricks: is_nil(rules, bid.tricks) and rules.side_of(bid.seat) == side => is_nil(rules, bid.tricks)'
- kind: outside
  why: It serves the referee, when an engine allows a blind nil that the rules lack.
  mutants:
  - 'scoring._nil_lines: if points is None: => if False:'
- kind: outside
  why: A blind bid of 0 is offered only where 0 is nil.
  mutants:
  - 'scoring.score_side: unseen and tricks => unseen'
- kind: outside
  why: It serves the computer player and the table in the terminal, and the score does not use it.
  mutants:
  - 'scoring.counted_tricks: rules.side_of(bid.seat) == side => rules.side_of(bid.seat) != side'
  - 'scoring.counted_tricks: sum(tricks[side::rules.sides]) => len(tricks[side::rules.sides])'
  - 'scoring.counted_tricks: sum([tricks[seat] for seat in nils]) => len([tricks[seat] for seat in nils])'
