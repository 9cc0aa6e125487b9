Feature: The shipped rulesets
  What sets each of them apart from Classic.

  @target @overtricks @case-relaxed
  Scenario: Relaxed is played to 250, and the tenth bag costs nothing
    Given the ruleset is relaxed
    And North-South have 189 with 9 bags
    And the bids are 3, 3, 3, 3
    When the tricks are 4, 3, 3, 3
    Then North-South have 250
    And North-South win the game

  @target @case-relaxed-one-short
  Scenario: In Relaxed a side on 249 has not won
    Given the ruleset is relaxed
    And North-South have 189 with 9 bags
    And the bids are 3, 3, 3, 4
    When the tricks are 3, 3, 3, 4
    Then the game goes on

  @blind-nil @nil-partner @case-pagat-blind-nil
  Scenario: In Pagat a blind nil takes nothing off the partner's contract
    Given the ruleset is pagat
    And East-West have 100
    And North bids blind nil and South bids 4
    When North takes 0 tricks and South takes 3
    Then North-South score 160 for the hand

  @hidden-cards @blind-nil @case-pagat-face-down
  Scenario: In Pagat a side 100 behind is not shown its cards before it chooses
    Given the ruleset is pagat
    And East-West have 100
    When the cards are dealt
    Then North sees no card
    And South sees no card

  @blind-nil @case-pagat-level
  Scenario: In Pagat nobody bids blind nil in the first hand
    Given the ruleset is pagat
    Then North may not bid blind nil

  @first-lead @spade-lead @top-trumps @case-jokers-lead
  Scenario: In Jokers the dealer leads, and may lead a joker
    Given the ruleset is jokers
    And North deals
    And North holds BJ KS 4S AH 9H 5H 3H KD 8D 4D QC 7C 3C
    When the bidding ends
    Then it is North's turn
    And North may play BJ 4S

  @blind-bid @case-jokers-blind-seven
  Scenario: In Jokers a blind seven is doubled
    Given the ruleset is jokers
    And North bids blind 7
    When North takes 4 tricks and South takes 3
    Then North-South score 140 for the hand

  @top-trumps @void @case-new-york-two-of-diamonds
  Scenario: In New York the two of diamonds does not follow diamonds
    Given the ruleset is new-york
    And East holds 2D 5C
    When North leads 9D
    Then East may play only 2D 5C

  @bid-range @case-new-york-bids
  Scenario: In New York a side bids from four to ten
    Given the ruleset is new-york
    When North bids 5
    Then East may bid only 4 to 10
    And East may not bid 3, 11

  @overtrick-limit @big-bid @blind-bid @case-new-york-score
  Scenario Outline: In New York a third overtrick is a set, except on a blind bid or a ten
    Given the ruleset is new-york
    And North-South have 10
    And East-West have 120
    And North bids <bid>
    When North takes <north> and South takes <south>
    Then North-South score <score> for the hand

    Examples:
      | case       | bid     | north | south | score |
      | two-over   | 4       | 3     | 3     | 40    |
      | three-over | 4       | 4     | 3     | -40   |
      | blind-over | blind 6 | 5     | 4     | 120   |
      | blind-set  | blind 6 | 2     | 3     | -60   |

  @boston @overtrick-limit @case-new-york-boston
  Scenario: In New York every trick on a bid of ten wins the game
    Given the ruleset is new-york
    And North bids 10 and East bids 4
    When the tricks are 7, 0, 6, 0
    Then North-South score 200 for the hand
    And North-South win the game

  @must-beat @must-trump @case-solo-must-win
  Scenario: In Solo a seat must beat, and must trump
    Given the ruleset is solo
    And East holds QS 5S 3S KH 3H AD 9D 5D 4D JC 8C 4C 3C
    And South holds 9S KD QD TD 8D 6D 3D AC KC 9C 7C 6C 5C
    When North leads 5H
    Then East may play only KH
    When East plays KH
    Then South may play only 9S

  @first-lead @case-three-player-opening
  Scenario: Among three players the lowest club opens the hand
    Given the ruleset is three-player
    And Seat 2 deals
    And Seat 1 holds QS 9S 5S 3S KH TH 6H 4H AD 9D 5D 3D KC JC 8C 4C 2C
    When the bidding ends
    Then it is Seat 1's turn
    And Seat 1 may play only 2C

  @bid-mode @case-mirror-hand
  Scenario: In Mirror the four bids are the four holdings of spades
    Given the ruleset is mirror
    And West deals
    And North holds AS KS 4S AH 9H 5H 3H KD 8D 4D QC 7C 3C
    And East holds QS 9S 5S KH TH 6H AD 9D 5D JC 8C 4C 2C
    And South holds JS 8S 6S 2S QH 7H 2H QD TD 6D KC 9C 5C
    And West holds TS 7S 3S JH 8H 4H JD 7D 3D 2D AC TC 6C
    When North bids 3 and East bids 3
    Then South may bid only 4

  @bid-mode @case-whiz-two-nils
  Scenario: In Whiz a nil's partner may bid nil too
    Given the ruleset is whiz
    And South holds JS 8S 6S 2S QH 7H 2H QD TD 6D KC 9C 5C
    When North bids nil
    Then South may bid only nil, 4

  @bid-mode @nil-bags @case-suicide-hand
  Scenario: In Suicide each side scores a nil and a contract
    Given the ruleset is suicide
    And the bids are nil, 5, 6, nil
    When the tricks are 0, 5, 7, 1
    Then North-South have 161 with 1 bag
    And East-West have -50 with 1 bag

  @blind-nil @contract-set @case-trickster-hand
  Scenario: In Trickster blind nil is always open, and a set scores nothing
    Given the ruleset is trickster
    And North bids blind nil and South bids 4
    When North takes 0 tricks and South takes 3
    Then North-South score 200 for the hand

  @nil-bags @case-msn-nil-bags
  Scenario: In MSN a failed nil's bags score nothing
    Given the ruleset is msn
    And North bids nil and South bids 4
    When North takes 2 tricks and South takes 4
    Then North-South have -60 with 2 bags

  @contract-set @overtricks @case-bicycle-hand
  Scenario: In Bicycle each seat scores alone, and a set scores nothing
    Given the ruleset is bicycle
    And the bids are 4, 1, 3, 2
    When the tricks are 3, 5, 3, 2
    Then North scores 0 for the hand
    And East scores 14 for the hand

  @bid-range @bid-order @case-call-break-bids
  Scenario: In Call Break the seat on the dealer's right bids first, from one to eight
    Given the ruleset is call-break
    And East deals
    When the cards are dealt
    Then it is North's turn
    And North may bid only 1 to 8

  @hand-limit @case-call-break-five-hands
  Scenario: Call Break is five hands long
    Given the ruleset is call-break
    And the bids are 4, 3, 3, 3
    When the tricks are 4, 3, 3, 3
    And the next hand is dealt
    And the bids are 3, 4, 3, 3
    And the tricks are 3, 4, 3, 3
    And the next hand is dealt
    And the bids are 3, 3, 4, 3
    And the tricks are 3, 3, 4, 3
    And the next hand is dealt
    And the bids are 3, 3, 3, 4
    And the tricks are 3, 3, 3, 4
    Then the game goes on
    When the next hand is dealt
    And the bids are 3, 3, 3, 3
    And the tricks are 3, 3, 4, 3
    Then South has 161
    And South wins the game
