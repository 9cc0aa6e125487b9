Feature: The bidding
  Each seat says once, in its turn, how many tricks it expects to take.

  Background:
    Given the ruleset is classic

  @bid-order @case-bidding-goes-round
  Scenario: The seat on the dealer's left bids first, and the bidding goes clockwise
    Given West deals
    When the cards are dealt
    Then it is North's turn
    When North bids 3
    Then it is East's turn
    When East bids nil
    Then it is South's turn
    When South bids 4
    Then it is West's turn

  @bid-order @case-dealer-bids-first
  Scenario: At some tables the dealer bids first
    Given the house rule bidding.first is dealer
    And West deals
    When the cards are dealt
    Then it is West's turn
    When West bids 3
    Then it is North's turn

  @bid-order @case-bidding-anticlockwise
  Scenario: At an anticlockwise table the bidding goes the other way
    Given the house rule table.direction is anticlockwise
    And West deals
    When the cards are dealt
    Then it is South's turn
    When South bids 3
    Then it is East's turn

  @bid-once @case-bids-are-kept
  Scenario: Each bid stands against the seat that made it
    Given West deals
    When North bids 3 and East bids nil
    Then the bids stand at 3, nil, none, none
    When South bids 5 and West bids 4
    Then the bids stand at 3, nil, 5, 4

  @bid-once @case-bid-out-of-turn
  Scenario: A seat may not bid before its turn
    Given West deals
    When the cards are dealt
    Then East may not bid 3
    And South may not bid 3

  @bid-once @case-bid-twice
  Scenario Outline: A seat may not change its bid
    Given West deals
    When North bids <bid>
    Then North may not bid 4

    Examples:
      | case | bid |
      | some | 3   |
      | nil  | nil |

  @bid-once @case-bid-after-bidding
  Scenario: Nobody bids once all have
    Given West deals
    When the bids are 3, 3, 3, 3
    Then North may not bid 4
    And West may not bid 4

  @bid-once @case-play-before-bids
  Scenario: No card is played until the last seat has bid
    Given West deals
    And North holds AS KS 4S AH 9H 5H 3H KD 8D 4D QC 7C 3C
    And West holds TS 7S 3S JH 8H 4H JD 7D 3D 2D AC TC 6C
    When North bids 3, East bids 3 and South bids 3
    Then North may not play AH
    And West may not play AC
    And it is West's turn

  @bid-range @case-bids-nil-to-thirteen
  Scenario: A bid is nil, or from one to thirteen
    Then North may bid only nil, 1 to 13

  @bid-range @case-bid-refused
  Scenario Outline: Nothing else is a bid
    Then North may not bid <bids>

    Examples:
      | case     | bids   |
      | too-high | 14, 99 |
      | negative | -1, -3 |
      | fraction | 2.5    |

  @bid-range @case-bid-ignores-cards
  Scenario Outline: The cards held do not limit the bid
    Given North holds <cards>
    Then North may bid only nil, 1 to 13

    Examples:
      | case     | cards                                  |
      | no-spade | AH KH 9H 5H 3H KD 8D 6D 4D QC 9C 7C 3C |

  @bid-range @case-bid-need-not-rise
  Scenario: A bid need not be higher than the last
    When North bids 6
    Then East may bid only nil, 1 to 13

  @bid-range @case-table-total-is-free
  Scenario: The last bid may bring the table's total to thirteen, or past it
    When North bids 3, East bids nil and South bids 5
    Then West may bid only nil, 1 to 13

  @bid-range @case-low-bids-are-played
  Scenario: A hand is played however little is bid
    When the bids are 1, 1, 1, 1
    Then the hand goes on

  @bid-range @case-no-nil
  Scenario: Some tables have no bid of zero
    Given the house rule bidding.zero is illegal
    Then North may bid only 1 to 13
    And North may not bid 0

  @bid-range @contract @case-plain-zero
  Scenario: A plain zero is no nil, and its tricks count as usual
    Given the house rule bidding.zero is plain
    And North bids 0 and South bids 4
    When North takes 2 tricks and South takes 3
    Then North-South score 41 for the hand

  @bid-range @case-least-bid
  Scenario: A least bid leaves nil alone
    Given the house rule bidding.min is 2
    Then North may bid only nil, 2 to 13
    And North may not bid 1

  @bid-range @case-greatest-bid
  Scenario: A greatest bid
    Given the house rule bidding.max is 7
    Then North may bid only nil, 1 to 7
    And North may not bid 8

  @contract-cap @case-no-cap
  Scenario: Partners may bid more than thirteen between them
    When North bids 7
    Then South may bid only nil, 1 to 13

  @contract-cap @contract-set @case-over-thirteen-is-set
  Scenario: A contract of fourteen is set even by taking every trick
    Given North bids 7 and South bids 7
    When North takes 7 tricks and South takes 6
    Then North-South score -140 for the hand

  @contract-cap @case-cap
  Scenario Outline: A cap limits what the second partner may say
    Given the house rule bidding.team_max is <cap>
    When North bids <first>
    Then South may bid only <legal>
    And South may not bid <refused>

    Examples:
      | case         | cap | first | legal       | refused |
      | thirteen     | 13  | 7     | nil, 1 to 6 | 7       |
      | nothing-left | 13  | 13    | nil         | 1       |
      | ten          | 10  | 4     | nil, 1 to 6 | 7       |

  @contract-cap @case-cap-is-by-side
  Scenario: An opponent's bid does not count towards the cap
    Given the house rule bidding.team_max is 13
    When North bids 9
    Then East may bid only nil, 1 to 13

  @contract-cap @case-cap-leaves-a-bid
  Scenario: With no nil, the first partner must leave room under the cap
    Given the house rule bidding.team_max is 13
    And the house rule bidding.zero is illegal
    And West deals
    Then North may bid only 1 to 12
    And North may not bid 13

  @contract-cap @case-cap-refuses-first-partner
  Scenario: It is the cap that refuses a first bid which leaves the partner none
    Given the house rule bidding.team_max is 7
    And the house rule bidding.zero is illegal
    And West deals
    Then North may not bid 7

  @contract-cap @both-nil @case-cap-allows-two-nils
  Scenario: A cap brings no least contract with it
    Given the house rule bidding.team_max is 13
    When North bids nil
    Then South may bid nil

  @contract-min @case-least-contract
  Scenario Outline: The second partner must bring the contract up to the least
    Given the house rule bidding.team_min is 4
    When North bids <first>
    Then South may bid only <legal>
    And South may not bid <refused>

    Examples:
      | case      | first | legal   | refused |
      | short     | 1     | 3 to 13 | nil, 2  |
      | after-nil | nil   | 4 to 13 | nil, 3  |

  @contract-min @case-least-contract-met
  Scenario: Once the least contract is bid, the partner is free
    Given the house rule bidding.team_min is 4
    When North bids 4
    Then South may bid only nil, 1 to 13

  @contract-min @case-least-contract-binds-last
  Scenario Outline: Where the later bid binds, it alone must reach the least contract
    Given the house rule bidding.form is second_binds
    And the house rule bidding.team_min is <least>
    When North bids <first>
    Then South may bid only <legal>

    Examples:
      | case      | least | first | legal        |
      | after-bid | 4     | 5     | nil, 4 to 13 |
      | after-nil | 1     | nil   | 1 to 13      |

  @contract-min @case-least-contract-leaves-a-bid
  Scenario: The first partner may not put the least contract out of reach
    Given the house rule bidding.team_min is 8
    And the house rule bidding.max is 5
    And West deals
    Then North may bid only 3 to 5
    And North may not bid nil, 2

  @contract-min @case-least-contract-refuses-first-partner
  Scenario: It is the least contract that refuses a first bid which is too low to reach it
    Given the house rule bidding.team_min is 8
    And the house rule bidding.max is 5
    And West deals
    Then North may not bid 2

  @contract-min @case-least-contract-in-one-bid
  Scenario: A side's only bid must itself reach the least contract
    Given the house rule bidding.form is side
    And the house rule bidding.zero is illegal
    And the house rule bidding.team_min is 4
    And West deals
    Then North may bid only 4 to 13

  @total-not-all @case-total-not-all
  Scenario: The last bid may not make the total thirteen
    Given the house rule bidding.total_not_all is true
    When North bids 3, East bids 3 and South bids 3
    Then West may bid only nil, 1 to 3, 5 to 13
    And West may not bid 4

  @total-not-all @case-total-not-all-earlier
  Scenario: An earlier bid may make it thirteen, and the last seat then may not bid nil
    Given the house rule bidding.total_not_all is true
    When North bids 5 and East bids 4
    Then South may bid 4
    When South bids 4
    Then West may not bid nil
    And West may bid 1

  @total-not-all @case-total-not-all-waived
  Scenario: The total may be thirteen when no other bid is legal
    Given the house rule bidding.total_not_all is true
    And the house rule bidding.team_max is 7
    And the house rule bidding.zero is illegal
    When North bids 3, East bids 6 and South bids 3
    Then West may bid only 1

  @total-min @dealer-rotates @case-too-little-bid
  Scenario: With too little bid, the same dealer deals again
    Given the house rule bidding.total_min is 11
    And West deals
    When the bids are 2, 3, 2, 3
    Then the hand is thrown in
    When the next hand is dealt
    Then West is the dealer
    And North-South have 0

  @total-min @case-just-enough-bid
  Scenario: With just enough bid, the hand is played
    Given the house rule bidding.total_min is 11
    When the bids are 3, 3, 2, 3
    Then the hand goes on

  @bid-mode @case-bid-your-spades
  Scenario Outline: In mirror a seat bids its number of spades, and in whiz that or nil
    Given the house rule bidding.mode is <mode>
    And North holds <cards>
    Then North may bid only <legal>
    And North may not bid <refused>

    Examples:
      | case        | mode   | cards                                  | legal  | refused   |
      | mirror      | mirror | AS KS 4S AH 9H 5H 3H KD 8D 4D QC 7C 3C | 3      | nil, 2, 4 |
      | mirror-none | mirror | AH KH 9H 5H 3H KD 8D 6D 4D QC 9C 7C 3C | nil    | 1         |
      | whiz        | whiz   | AS KS 4S AH 9H 5H 3H KD 8D 4D QC 7C 3C | nil, 3 | 2, 4      |
      | whiz-none   | whiz   | AH KH 9H 5H 3H KD 8D 6D 4D QC 9C 7C 3C | nil    | 1         |

  @bid-mode @case-mirror-over-limits
  Scenario: Mirror overrides a greatest bid
    Given the house rule bidding.mode is mirror
    And the house rule bidding.max is 2
    And North holds AS KS 4S AH 9H 5H 3H KD 8D 4D QC 7C 3C
    Then North may bid only 3

  @bid-mode @case-suicide-first
  Scenario: In suicide the first partner chooses freely
    Given the house rule bidding.mode is suicide
    And West deals
    Then North may bid only nil, 1 to 13

  @bid-mode @case-suicide-second
  Scenario Outline: In suicide the second partner takes the other role
    Given the house rule bidding.mode is suicide
    When North bids <first>
    Then South may bid only <legal>
    And South may not bid <refused>

    Examples:
      | case         | first | legal   | refused |
      | must-nil     | 4     | nil     | 1, 4    |
      | must-not-nil | nil   | 1 to 13 | nil     |

  @bid-once @contract @case-one-bid-a-side
  Scenario: Where a side makes one bid, play starts after two
    Given the house rule bidding.form is side
    And the house rule bidding.zero is illegal
    And West deals
    When North bids 6 and East bids 5
    Then it is North's turn
    And South may not bid 3

  @unbid-hand @case-unbid-has-no-bids
  Scenario: An unbid first hand goes straight to the play
    Given the house rule bidding.first_hand is unbid
    And West deals
    When the cards are dealt
    Then it is North's turn
    When North leads 5H
    Then the bids stand at none, none, none, none

  @unbid-hand @case-unbid-then-bid
  Scenario: Each trick of the unbid hand scores ten, and the second hand is bid
    Given the house rule bidding.first_hand is unbid
    When the tricks are 4, 3, 4, 2
    Then North-South have 80 with 0 bags
    And East-West have 50 with 0 bags
    When the next hand is dealt
    And the bids are 3, 3, 3, 4
    And the tricks are 4, 3, 3, 3
    Then North-South have 141 with 1 bag
    And East-West have -20 with 0 bags
