Feature: Blind bids and exchanges
  Some tables let a seat bid before it looks, or let a nil bidder swap cards with the partner.

  Background:
    Given the ruleset is classic

  @blind-nil @case-blind-nil-offered
  Scenario: Blind nil is open until the seat looks
    Given the house rule blind_nil.points is 200
    Then North may bid blind nil
    When North looks at the cards
    Then North may not bid blind nil
    And North may bid nil

  @blind-nil @case-blind-nil-score
  Scenario Outline: Blind nil wins or loses its own points
    Given the house rule blind_nil.points is <points>
    And North bids blind nil and South bids 4
    When North takes <north> and South takes <south>
    Then North-South score <score> for the hand

    Examples:
      | case        | points | north | south | score |
      | made        | 200    | 0     | 4     | 240   |
      | failed      | 200    | 1     | 4     | -159  |
      | partner-set | 200    | 0     | 3     | 160   |
      | for-150     | 150    | 0     | 5     | 191   |

  @blind-nil @nil-made @case-seen-nil-beside-blind
  Scenario: A nil bid after looking keeps its ordinary value
    Given the house rule blind_nil.points is 200
    And North bids blind nil and South bids nil
    When North takes 0 tricks and South takes 0
    Then North-South score 300 for the hand

  @blind-nil @case-blind-nil-far-behind
  Scenario: A side exactly far enough behind may bid blind nil, and the leaders may not
    Given the house rule blind_nil.points is 200
    And the house rule blind_nil.behind_by is 100
    And North-South have 60
    And East-West have 160
    Then North may bid blind nil
    And East may not bid blind nil

  @blind-nil @case-blind-nil-not-far-behind
  Scenario: A side one point nearer may not
    Given the house rule blind_nil.points is 200
    And the house rule blind_nil.behind_by is 100
    And North-South have 61 with 1 bag
    And East-West have 160
    Then North may not bid blind nil

  @bid-range @blind-nil @case-blind-nil-needs-nil
  Scenario: There is no blind nil where zero is a plain bid
    Given the house rule blind_nil.points is 200
    And the house rule bidding.zero is plain
    And West deals
    Then North may not bid blind nil

  @blind-nil @both-nil @case-blind-second-nil
  Scenario: A second nil that is barred may not be bid blind either
    Given the house rule blind_nil.points is 200
    And the house rule nil.both is illegal
    When North bids nil
    Then South may not bid blind nil

  @blind-nil @total-not-all @case-blind-nil-makes-all
  Scenario: The last bid may not make the total thirteen, though it is blind
    Given the house rule blind_nil.points is 200
    And the house rule bidding.total_not_all is true
    When North bids 5, East bids 4 and South bids 4
    Then West may not bid blind nil

  @blind-nil @bid-mode @case-whiz-blind-nil-over-limits
  Scenario: In whiz a blind nil is legal over every limit
    Given the house rule blind_nil.points is 200
    And the house rule bidding.mode is whiz
    And the house rule bidding.total_not_all is true
    And the house rule bidding.team_min is 5
    When North bids 5, East bids 4 and South bids 4
    Then West may bid blind nil

  @hidden-cards @blind-nil @case-cards-face-down
  Scenario: A seat that may bid blind nil is not shown its cards until it looks
    Given the house rule blind_nil.points is 200
    And West deals
    When the cards are dealt
    Then North sees no card
    And East sees no card
    When North looks at the cards
    Then North sees no other seat's card
    And East sees no card

  @blind-bid @case-blind-bid-range
  Scenario: A blind contract has a least size
    Given the house rule blind_bid.min is 6
    And West deals
    Then North may bid blind 6, blind 13
    And North may not bid blind 5

  @blind-bid @case-blind-bid-past-greatest-bid
  Scenario: A blind contract stands for both partners' bids, so it may pass the greatest single bid
    Given the house rule blind_bid.min is 6
    And the house rule bidding.max is 8
    And West deals
    Then North may bid blind 9, blind 13

  @blind-bid @case-blind-bid-of-a-side
  Scenario: Where a side makes one bid, the greatest bid binds a blind one too
    Given the house rule blind_bid.min is 6
    And the house rule bidding.max is 8
    And the house rule bidding.form is side
    And the house rule bidding.zero is illegal
    And West deals
    Then North may bid blind 8
    And North may not bid blind 9

  @blind-bid @case-blind-bid-after-looking
  Scenario: Looking gives up the blind contract for both partners
    Given the house rule blind_bid.min is 6
    And West deals
    When North looks at the cards
    Then North may not bid blind 6
    When North bids 3 and East bids 3
    Then South may not bid blind 6

  @blind-bid @case-blind-bid-is-whole-contract
  Scenario: The partner of a blind bidder does not bid
    Given the house rule blind_bid.min is 6
    And West deals
    When North bids blind 6 and East bids 3
    Then it is West's turn

  @blind-bid @case-blind-bid-far-behind
  Scenario: A side exactly far enough behind may bid a blind contract
    Given the house rule blind_bid.min is 6
    And the house rule blind_bid.behind_by is 100
    And North-South have 60
    And East-West have 160
    And West deals
    Then North may bid blind 6

  @blind-bid @case-blind-bid-not-far-behind
  Scenario: A side one point nearer may not bid one
    Given the house rule blind_bid.min is 6
    And the house rule blind_bid.behind_by is 100
    And North-South have 61 with 1 bag
    And East-West have 160
    And West deals
    Then North may not bid blind 6

  @blind-bid @case-blind-bid-score
  Scenario Outline: A blind contract's points are multiplied, and its overtricks are not
    Given the house rule blind_bid.min is 6
    And the house rule blind_bid.made_times is <made>
    And the house rule blind_bid.set_times is <set>
    And North bids blind 6
    When North takes <north> and South takes 3
    Then North-South score <score> for the hand

    Examples:
      | case        | made | set | north | score |
      | made-double | 2    | 2   | 4     | 121   |
      | set-double  | 2    | 2   | 2     | -120  |
      | made-treble | 3    | 2   | 3     | 180   |
      | set-single  | 2    | 1   | 2     | -60   |

  @blind-bid @big-bid @case-blind-big-bid
  Scenario: A blind big bid is multiplied too
    Given the house rule blind_bid.min is 6
    And the house rule big_bid.from is 10
    And North bids blind 10
    When North takes 5 tricks and South takes 5
    Then North-South score 400 for the hand

  @nil-exchange @case-exchange
  Scenario: A nil bidder passes two cards, and gets two back
    Given the house rule nil.exchange is 2
    And West deals
    And North holds AS KS 4S AH 9H 5H 3H KD 8D 4D QC 7C 3C
    And East holds QS 9S 5S KH TH 6H AD 9D 5D JC 8C 4C 2C
    And South holds JS 8S 6S 2S QH 7H 2H QD TD 6D KC 9C 5C
    And West holds TS 7S 3S JH 8H 4H JD 7D 3D 2D AC TC 6C
    When the bids are nil, 3, 4, 3
    And North passes AS KS
    Then it is South's turn
    When South passes 2S 2H
    Then North is left with 4S 2S AH 9H 5H 3H 2H KD 8D 4D QC 7C 3C
    And South is left with AS KS JS 8S 6S QH 7H QD TD 6D KC 9C 5C
    And it is North's turn

  @nil-exchange @case-exchange-refused
  Scenario: The pass is exactly two of the nil bidder's own cards
    Given the house rule nil.exchange is 2
    And West deals
    And North holds AS KS 4S AH 9H 5H 3H KD 8D 4D QC 7C 3C
    When the bids are nil, 3, 4, 3
    Then North may not pass AS
    And North may not pass AS KS AH
    And North may not pass AS QS

  @nil-exchange @case-exchange-before-lead
  Scenario: The exchange comes before the first lead
    Given the house rule nil.exchange is 1
    And West deals
    When the bids are 3, nil, 4, 3
    Then it is East's turn

  @nil-exchange @case-two-nils-no-exchange
  Scenario: Two nils exchange no cards
    Given the house rule nil.exchange is 2
    And West deals
    When the bids are 5, nil, 5, nil
    Then it is North's turn

  @nil-exchange @blind-nil @case-blind-exchange
  Scenario Outline: At some tables only a blind nil exchanges
    Given the house rule blind_nil.points is 200
    And the house rule blind_nil.exchange is 2
    And West deals
    When the bids are 3, <east>, 4, 3
    Then it is <next>'s turn

    Examples:
      | case  | east      | next  |
      | blind | blind nil | East  |
      | seen  | nil       | North |

  @blind-bid @case-blind-bid-greatest
  Scenario: A blind contract may have a greatest size
    Given the house rule blind_bid.min is 6
    And the house rule blind_bid.max is 10
    And West deals
    Then North may bid blind 10
    And North may not bid blind 11

  @blind-bid @case-blind-bid-after-partner
  Scenario: Where only the bidder's look counts, a blind bid replaces the partner's bid
    Given the house rule blind_bid.min is 6
    And the house rule blind_bid.unseen_by is bidder
    And West deals
    When North bids 3 and East bids 3
    Then South may bid blind 6
    When South bids blind 6
    And North takes 3 tricks and South takes 4
    Then North-South score 121 for the hand

  @blind-bid @contract @case-blind-bid-not-taken-up
  Scenario: If neither partner bids blind, their bids still add up
    Given the house rule blind_bid.min is 6
    And the house rule blind_bid.unseen_by is bidder
    And North bids 3 and South bids 4
    When North takes 3 tricks and South takes 4
    Then North-South score 70 for the hand

  @blind-bid @case-blind-bid-below-partner
  Scenario: A blind bid replaces the partner's bid even when it is the smaller
    Given the house rule blind_bid.min is 1
    And the house rule blind_bid.unseen_by is bidder
    And West deals
    When North bids 3 and East bids 3
    And South bids blind 1
    And North takes 1 trick and South takes 1
    Then North-South score 21 for the hand

  @blind-bid @case-blind-bid-of-a-seat
  Scenario Outline: A seat's own blind bid is doubled, and its partner's bid is not
    Given the house rule blind_bid.min is 3
    And the house rule blind_bid.form is seat
    And West deals
    When North bids blind 3 and East bids 3
    Then it is South's turn
    When South bids 4
    And North takes 3 tricks and South takes <south>
    Then North-South score <score> for the hand

    Examples:
      | case | south | score |
      | made | 4     | 100   |
      | set  | 3     | -100  |

  @blind-bid @case-blind-bid-of-a-seat-adds
  Scenario: A seat's own blind bid never replaces its partner's
    Given the house rule blind_bid.min is 3
    And the house rule blind_bid.form is seat
    And the house rule blind_bid.unseen_by is bidder
    And North bids blind 3 and South bids 4
    When North takes 3 tricks and South takes 4
    Then North-South score 100 for the hand

  @blind-bid @contract-cap @case-blind-bid-of-second-seat
  Scenario: A seat may bid blind for itself after its partner's bid, within the side's cap
    Given the house rule blind_bid.min is 3
    And the house rule blind_bid.form is seat
    And the house rule bidding.team_max is 10
    And West deals
    When North bids 6 and East bids 3
    Then South may bid blind 4
    And South may not bid blind 5

  @blind-nil @case-blind-nils-a-side
  Scenario Outline: Some tables allow a side only one blind nil
    Given the house rule blind_nil.points is 200
    And the house rule blind_nil.per_side is <most>
    When North bids blind nil
    Then South <may> bid blind nil
    And South may bid nil

    Examples:
      | case | most | may     |
      | one  | 1    | may not |
      | any  | null | may     |

  @blind-nil @case-blind-nil-after-other-bids
  Scenario Outline: Only a blind nil uses up a side's one blind nil
    Given the house rule blind_nil.points is 200
    And the house rule blind_nil.per_side is 1
    And the house rule blind_bid.min is 3
    And the house rule blind_bid.form is seat
    When North bids <first>
    Then South may bid blind nil

    Examples:
      | case  | first   |
      | nil   | nil     |
      | blind | blind 3 |

  @blind-nil @case-blind-nil-loses-its-own
  Scenario: A blind nil loses its own points where a nil loses fewer
    Given the house rule blind_nil.points is 200
    And the house rule nil.lost is 50
    And North bids blind nil and South bids 4
    When North takes 1 trick and South takes 4
    Then North-South score -159 for the hand

  @nil-exchange @hidden-cards @case-exchange-at-once
  Scenario: Where partners pass at once, the partner chooses without the bidder's cards
    Given the house rule nil.exchange is 2
    And the house rule nil.exchange_order is at_once
    And West deals
    And North holds AS KS 4S AH 9H 5H 3H KD 8D 4D QC 7C 3C
    And East holds QS 9S 5S KH TH 6H AD 9D 5D JC 8C 4C 2C
    And South holds JS 8S 6S 2S QH 7H 2H QD TD 6D KC 9C 5C
    And West holds TS 7S 3S JH 8H 4H JD 7D 3D 2D AC TC 6C
    When the bids are nil, 3, 4, 3
    And North passes AS KS
    Then South is left with JS 8S 6S 2S QH 7H 2H QD TD 6D KC 9C 5C
    And South sees no other seat's card
    And South may not pass AS KS
    When South passes 2S 2H
    Then North is left with 4S 2S AH 9H 5H 3H 2H KD 8D 4D QC 7C 3C
    And South is left with AS KS JS 8S 6S QH 7H QD TD 6D KC 9C 5C

  @nil-exchange @case-exchange-in-turn
  Scenario: Otherwise the partner may pass the bidder's cards back
    Given the house rule nil.exchange is 2
    And West deals
    And North holds AS KS 4S AH 9H 5H 3H KD 8D 4D QC 7C 3C
    When the bids are nil, 3, 4, 3
    Then North may not pass no cards
    When North passes AS KS
    Then South may pass AS KS

  @nil-exchange @case-exchange-declined
  Scenario: A bidder who passes no cards gets none
    Given the house rule nil.exchange is 2
    And the house rule nil.exchange_optional is true
    And West deals
    When the bids are 3, nil, 4, 3
    And East passes no cards
    Then it is North's turn

  @nil-exchange @case-exchange-binds-partner
  Scenario: The partner may not decline once the bidder has passed
    Given the house rule nil.exchange is 2
    And the house rule nil.exchange_optional is true
    And West deals
    And North holds AS KS 4S AH 9H 5H 3H KD 8D 4D QC 7C 3C
    When the bids are nil, 3, 4, 3
    And North passes AS KS
    Then South may not pass no cards

  @nil-exchange @case-two-nils-exchange
  Scenario: At some tables two nils exchange too, and the first to bid starts
    Given the house rule nil.exchange is 2
    And the house rule nil.exchange_both is true
    And West deals
    When the bids are 5, nil, 5, nil
    Then it is East's turn

  @nil-exchange @case-two-nils-exchange-once
  Scenario: Two nils exchange only once
    Given the house rule nil.exchange is 2
    And the house rule nil.exchange_both is true
    And West deals
    And East holds QS 9S 5S KH TH 6H AD 9D 5D JC 8C 4C 2C
    And West holds TS 7S 3S JH 8H 4H JD 7D 3D 2D AC TC 6C
    When the bids are 5, nil, 5, nil
    And East passes QS AD
    And West passes 3D 2D
    Then it is North's turn
