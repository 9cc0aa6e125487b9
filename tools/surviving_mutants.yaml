# The mutants of tools/mutate.py that no scenario can kill, and why.
#   same     it behaves as the original does
#   words    it changes only how a result is explained
#   outside  it changes what no legal game reaches
format: 1
survivors:
- kind: same
  why: 'A short cut: the code after it gives the same answer.'
  mutants:
  - 'bidding._size_refusal: if rules[''bidding.team_min''] is None and rules[''bidding.team_max''] is None: => if False:'
  - 'bidding.legal_blind_bids: if rules[''blind_nil.points''] is None and rules[''blind_bid.min''] is None: => if False:'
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
  - 'dealing.is_proper_stock: rules[''deal.method''] == ''draw'' and Counter(stock) == Counter(rules.deck.cards) => Counter(stock) == Counter(rules.deck.cards)'
  - 'dealing.is_proper_stock: rules[''deal.method''] == ''draw'' and Counter(stock) == Counter(rules.deck.cards) => rules[''deal.method''] == ''draw'''
  - 'dealing.is_proper_deal: if len(hands) != rules.players or {*map(len, hands)} != {rules.tricks}: => if False:'
  - 'dealing.is_proper_deal: len(hands) != rules.players or {*map(len, hands)} != {rules.tricks} => {*map(len, hands)} != {rules.tricks}'
  - 'dealing.is_proper_deal: len(hands) != rules.players or {*map(len, hands)} != {rules.tricks} => len(hands) != rules.players'
- kind: outside
  why: It serves the checking of ruleset files, and no game calls it.
  mutants:
  - 'bidding.greatest_contract: 1 => 2 in :1'
  - 'bidding.greatest_contract: -1 => 1'
  - 'bidding.greatest_contract: 1 => 2 in -1'
  - 'bidding.greatest_contract: max((size for size in sizes if size is not None), default=None) => min((size for size in sizes if size is not None), default=None)'
- kind: outside
  why: It serves the referee, when an engine allows a blind nil that the rules lack.
  mutants:
  - 'scoring._nil_lines: if points is None: => if False:'
