# The mutants of tools/mutate.py that no scenario can kill, and why.
#   same     it behaves as the original does
#   words    it changes only how a result is explained
#   outside  it changes what no legal game reaches
format: 1
survivors:
- kind: same
  why: 'A short cut: the code after it gives the same answer.'
  mutants:
  - 'dealing.is_proper_deal: if len(rules.deck.distinct.intersection(chain(*hands))) == rules.players * rules.tricks: => if False:'
  - 'scoring.Standing.after: hand or score_hand(rules, result, self.bags) => score_hand(rules, result, self.bags)'
  - 'ending.outcome: standing.offences and (losers := forfeits(rules, standing.offences)) => (losers := forfeits(rules, standing.offences))'
  - 'ending._reached: limit is None or max(counts) < limit => limit is None'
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
- kind: same
  why: A game has set the nils aside before it asks.
  mutants:
  - 'bidding.is_side_blind_bid: bid.blind and bid.tricks > 0 and (not rules.blind_by_seat) => bid.blind and (not rules.blind_by_seat)'
  - 'bidding.is_side_blind_bid: bid.tricks > 0 => bid.tricks >= 0'
- kind: same
  why: A game counts each seat that has bid as having looked.
  mutants:
  - 'bidding.legal_blind_bids: bool(partners) or any((rules.side_of(other) == side for other in looked)) => any((rules.side_of(other) == side for other in looked))'
- kind: same
  why: The club that was led is stronger than either value.
  mutants:
  - 'play.winning_place: 0 => 1 in strength[card] if rules.deck.follows[trick[0]](card) else 0'
- kind: same
  why: The leader is already held to the lowest club.
  mutants:
  - 'play.restrictions: not leading and opens_with_lowest_clubs(rules) => opens_with_lowest_clubs(rules)'
- kind: words
  why: It changes the label or clause of a line of the score, or adds a line of 0 points. No total changes.
  mutants:
  - 'scoring.score_hand: 0 => 1 in Line(''boston'', 0, ''hand not scored, as a Boston wins the game'')'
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
  - 'dealing.is_proper_deal: len(rules.deck.distinct.intersection(chain(*hands))) == rules.players * rules.tricks => len(rules.deck.distinct.intersection(chain(*hands))) != rules.players * rules.tricks'
  - 'dealing.is_proper_deal: rules.players * rules.tricks => rules.players + rules.tricks'
  - 'dealing.is_proper_deal: copies.keys() <= rules.deck.distinct and max(copies.values()) <= rules[''deck.packs''] => max(copies.values()) <= rules[''deck.packs'']'
  - 'dealing.is_proper_deal: copies.keys() <= rules.deck.distinct and max(copies.values()) <= rules[''deck.packs''] => copies.keys() <= rules.deck.distinct'
  - 'dealing.is_proper_deal: max(copies.values()) => min(copies.values())'
  - 'dealing.is_proper_deal: False => True in return False'
  - 'dealing.is_proper_stock: rules[''deal.method''] == ''draw'' and Counter(stock) == Counter(rules.deck.cards) => Counter(stock) == Counter(rules.deck.cards)'
  - 'dealing.is_proper_stock: rules[''deal.method''] == ''draw'' and Counter(stock) == Counter(rules.deck.cards) => rules[''deal.method''] == ''draw'''
  - 'dealing.is_proper_deal: if len(hands) != rules.players or {*map(len, hands)} != {rules.tricks}: => if False:'
  - 'dealing.is_proper_deal: len(hands) != rules.players or {*map(len, hands)} != {rules.tricks} => {*map(len, hands)} != {rules.tricks}'
  - 'dealing.is_proper_deal: len(hands) != rules.players or {*map(len, hands)} != {rules.tricks} => len(hands) != rules.players'
- kind: outside
  why: It serves the checking of ruleset files, and no game calls it.
  mutants:
  - 'bidding.greatest_contract: if len(partners) == bidders_a_side(rules): => if False:'
  - 'bidding.greatest_contract: len(partners) == bidders_a_side(rules) => len(partners) != bidders_a_side(rules)'
  - 'bidding.greatest_contract: 1 => 2 in :1'
  - 'bidding.greatest_contract: -1 => 1'
  - 'bidding.greatest_contract: 1 => 2 in -1'
  - 'bidding.greatest_contract: max((size for size in sizes if size is not None), default=None) => min((size for size in sizes if size is not None), default=None)'
- kind: outside
  why: It serves the referee, when an engine allows a blind nil that the rules lack.
  mutants:
  - 'scoring._nil_lines: if points is None: => if False:'
- kind: outside
  why: It serves audits, the page, reports or the referee's questions, and no game calls it.
  mutants:
  - 'dealing.may_be_thrown_in: rules[''deal.redeal''] or rules[''bidding.total_min''] => rules[''bidding.total_min'']'
  - 'dealing.may_be_thrown_in: rules[''deal.redeal''] or rules[''bidding.total_min''] => rules[''deal.redeal'']'
  - 'bidding.bids_add_up: rules[''bidding.form''] == ''each'' => rules[''bidding.form''] != ''each'''
  - 'bidding.is_barred_total: bool(rules[''bidding.total_not_all'']) and table_total(rules, auction) == rules.tricks => table_total(rules, auction) == rules.tricks'
  - 'bidding.is_barred_total: bool(rules[''bidding.total_not_all'']) and table_total(rules, auction) == rules.tricks => bool(rules[''bidding.total_not_all''])'
  - 'bidding.is_barred_total: table_total(rules, auction) == rules.tricks => table_total(rules, auction) != rules.tricks'
  - 'bidding.side_refusal: rules.side_of(bid.seat) == side => rules.side_of(bid.seat) != side'
  - 'bidding.side_refusal: if bids_follow_cards(rules) or any((is_side_blind_bid(rules, bid) for bid in own)): => if False:'
  - 'bidding.side_refusal: bids_follow_cards(rules) or any((is_side_blind_bid(rules, bid) for bid in own)) => any((is_side_blind_bid(rules, bid) for bid in own))'
  - 'bidding.side_refusal: bids_follow_cards(rules) or any((is_side_blind_bid(rules, bid) for bid in own)) => bids_follow_cards(rules)'
  - 'bidding.side_refusal: any((is_side_blind_bid(rules, bid) for bid in own)) => all((is_side_blind_bid(rules, bid) for bid in own))'
  - 'bidding._refusal_of_every_way: contract(rules, bids) == size and sum((is_nil(rules, bid) for bid in bids)) == nils => sum((is_nil(rules, bid) for bid in bids)) == nils'
  - 'bidding._refusal_of_every_way: contract(rules, bids) == size and sum((is_nil(rules, bid) for bid in bids)) == nils => contract(rules, bids) == size'
  - 'bidding._refusal_of_every_way: contract(rules, bids) == size => contract(rules, bids) != size'
  - 'bidding._refusal_of_every_way: sum((is_nil(rules, bid) for bid in bids)) == nils => sum((is_nil(rules, bid) for bid in bids)) != nils'
  - 'bidding._refusal_of_every_way: sum((is_nil(rules, bid) for bid in bids)) => len((is_nil(rules, bid) for bid in bids))'
  - 'bidding._refusal_of_every_way: None if None in clauses else _contract_refusal(rules, size) or max(clauses, key=clauses.__getitem__, default=''bid-range'') => None'
  - 'bidding._refusal_of_every_way: None if None in clauses else _contract_refusal(rules, size) or max(clauses, key=clauses.__getitem__, default=''bid-range'') => _contract_refusal(rules, size) or max(clauses, key=clauses.__getitem__, default=''bid-range'')'
  - 'bidding._refusal_of_every_way: None in clauses => None not in clauses'
  - 'bidding._refusal_of_every_way: _contract_refusal(rules, size) or max(clauses, key=clauses.__getitem__, default=''bid-range'') => max(clauses, key=clauses.__getitem__, default=''bid-range'')'
  - 'bidding._refusal_of_every_way: _contract_refusal(rules, size) or max(clauses, key=clauses.__getitem__, default=''bid-range'') => _contract_refusal(rules, size)'
  - 'bidding._refusal_of_every_way: max(clauses, key=clauses.__getitem__, default=''bid-range'') => min(clauses, key=clauses.__getitem__, default=''bid-range'')'
  - 'bidding.has_blind_score: ''blind_bid.min'' if tricks else ''blind_nil.points'' => ''blind_bid.min'''
  - 'bidding.has_blind_score: ''blind_bid.min'' if tricks else ''blind_nil.points'' => ''blind_nil.points'''
  - 'scoring.bag_penalties: -line.bags => line.bags'
  - 'scoring.bag_penalties: line.clause == ''bag-penalty'' => line.clause != ''bag-penalty'''
  - 'scoring.bag_penalties: sum((1 if rules[''bags.after_penalty''] == ''reset'' else bags // rules[''bags.limit''] for bags in shed)) => len((1 if rules[''bags.after_penalty''] == ''reset'' else bags // rules[''bags.limit''] for bags in shed))'
  - 'scoring.bag_penalties: 1 if rules[''bags.after_penalty''] == ''reset'' else bags // rules[''bags.limit''] => 1'
  - 'scoring.bag_penalties: 1 if rules[''bags.after_penalty''] == ''reset'' else bags // rules[''bags.limit''] => bags // rules[''bags.limit'']'
  - 'scoring.bag_penalties: rules[''bags.after_penalty''] == ''reset'' => rules[''bags.after_penalty''] != ''reset'''
  - 'scoring.bag_penalties: 1 => 2 in 1 if rules[''bags.after_penalty''] == ''reset'' else bags // rules[''bags.limit'']'
  - 'scoring.bag_penalties: bags // rules[''bags.limit''] => bags * rules[''bags.limit'']'
  - 'ending.outcome_of_hand_alone: ended if (ended := outcome(rules, level)).winner is not None else GOES_ON => ended'
  - 'ending.outcome_of_hand_alone: ended if (ended := outcome(rules, level)).winner is not None else GOES_ON => GOES_ON'
  - 'ending.turns_on_contracts: any((rules[name] for name in (''end.sets'', ''end.sets_in_a_row'', ''end.first_hand_min'', ''boston.wins''))) => all((rules[name] for name in (''end.sets'', ''end.sets_in_a_row'', ''end.first_hand_min'', ''boston.wins'')))'
  - 'ending.turns_on_scores_alone: not rules[''end.hands''] and (not turns_on_contracts(rules)) => not turns_on_contracts(rules)'
  - 'ending.turns_on_scores_alone: not rules[''end.hands''] and (not turns_on_contracts(rules)) => not rules[''end.hands'']'
  - 'ending.turns_on_scores_alone: not rules[''end.hands''] => rules[''end.hands'']'
  - 'ending.turns_on_scores_alone: not turns_on_contracts(rules) => turns_on_contracts(rules)'
  - 'ending.turns_on_rulings: rules[''end.minutes''] or forfeits(rules, [Offence(0, name) for name in rules.offences] * 2) => forfeits(rules, [Offence(0, name) for name in rules.offences] * 2)'
  - 'ending.turns_on_rulings: rules[''end.minutes''] or forfeits(rules, [Offence(0, name) for name in rules.offences] * 2) => rules[''end.minutes'']'
  - 'ending.turns_on_rulings: [Offence(0, name) for name in rules.offences] * 2 => [Offence(0, name) for name in rules.offences] + 2'
  - 'ending.turns_on_rulings: 0 => 1 in Offence(0, name)'
  - 'ending.turns_on_rulings: 2 => 3 in [Offence(0, name) for name in rules.offences] * 2'
- kind: outside
  why: It is the default for a caller that gives no bags, and a game always gives them.
  mutants:
  - 'scoring.score_hand: 0 => 1 in [0]'
- kind: outside
  why: Time is never called in a game that has no clock.
  mutants:
  - 'ending._at_limit: standing.time_called and rules[''end.minutes''] => standing.time_called'
