Feature: Leading
  Who leads, and when a spade may be led.

  Background:
    Given the ruleset is classic

  @first-lead @case-left-of-dealer-leads
  Scenario: The seat on the dealer's left leads, whoever bid most or holds the two of clubs
    Given West deals
    And East holds QS 9S 5S KH TH 6H AD 9D 5D JC 8C 4C 2C
    When the bids are 2, 3, 5, 3
    Then it is North's turn

  @first-lead @case-nil-bidder-leads
  Scenario: A nil bidder leads like anyone else
    Given West deals
    When the bids are nil, 3, 5, 3
    Then it is North's turn

  @first-lead @spade-lead @case-first-lead-is-free
  Scenario: The first lead is any card but a spade
    Given West deals
    And North holds AS KS 4S AH 9H 5H 3H KD 8D 4D QC 7C 2C
    When the bidding ends
    Then North may play only AH 9H 5H 3H KD 8D 4D QC 7C 2C

  @first-lead @case-other-first-leaders
  Scenario Outline: Other tables give the first lead to another seat
    Given the house rule play.first_lead is <rule>
    And West deals
    And East holds QS 9S 5S KH TH 6H AD 9D 5D JC 8C 4C 2C
    When the bids are <bids>
    Then it is <leader>'s turn

    Examples:
      | case           | rule           | bids       | leader |
      | dealer         | dealer         | 2, 3, 5, 3 | West   |
      | highest-bidder | highest_bidder | 2, 3, 5, 3 | South  |
      | equal-bids     | highest_bidder | 2, 3, 4, 4 | South  |
      | lowest-club    | lowest_club    | 2, 3, 5, 3 | East   |

  @first-lead @case-lowest-club-is-led
  Scenario: The lowest club must itself be led
    Given the house rule play.first_lead is lowest_club
    And West deals
    And East holds QS 9S 5S KH TH 6H AD 9D 5D JC 8C 4C 2C
    When the bidding ends
    Then East may play only 2C
    And East may not play 4C AD

  @first-lead @follow-suit @case-lowest-club-binds-only-the-leader
  Scenario: The seats that follow the lowest club may play any club
    Given the house rule play.first_lead is lowest_club
    And East holds 3C 9C KC 2D 5D 9D KD 4H 8H QH 3S 7S JS
    When North leads 2C
    Then East may play only 3C 9C KC

  @first-lead @winner-leads @case-lowest-club-only-once
  Scenario: After the first trick the leader need not lead a club
    Given the house rule play.first_lead is lowest_club
    And North holds 9C KC 5D 8H
    Then North may play only 9C KC 5D 8H

  @first-lead @unbid-hand @case-no-highest-bidder
  Scenario: With no bids there is no highest bidder, and the seat after the dealer leads
    Given the house rule play.first_lead is highest_bidder
    And the house rule bidding.first_hand is unbid
    And West deals
    When the cards are dealt
    Then it is North's turn

  @spade-lead @case-no-spade-on-first-lead
  Scenario: A spade may not open the hand
    Given North holds AS KS 4S AH 9H 5H 3H KD 8D 4D QC 7C 3C
    And North is to lead
    Then North may not play AS 4S

  @spade-lead @case-no-spade-until-broken
  Scenario: A spade may not be led later while spades are unbroken
    Given spades are not broken
    And North holds AS 9S 4S KH 5H 8D 4D 7C
    And North is to lead
    Then North may play only KH 5H 8D 4D 7C
    And North may not play AS 4S

  @spade-lead @case-one-other-card
  Scenario: One card of another suit is enough to bar a spade lead
    Given spades are not broken
    And North holds AS KS 9S 6S 4S 3D
    And North is to lead
    Then North may play only 3D
    And North may not play AS

  @spade-lead @case-spades-any-time
  Scenario: At some tables a spade may be led at any time
    Given the house rule play.spade_lead is any_time
    And North holds AS KS 4S AH 9H 5H 3H KD 8D 4D QC 7C 3C
    And North is to lead
    Then North may play AS 4S AH

  @spades-broken @case-broken-spades-may-be-led
  Scenario: Once spades are broken, a spade or any other card may be led
    Given spades are broken
    And North holds AS 3H
    And North is to lead
    Then North may play only AS 3H

  @spades-broken @case-trumping-breaks
  Scenario Outline: Trumping breaks spades, from any place in the trick
    Given spades are not broken
    And <trumper> holds 9S 5S AD 9D 5D JC 8C 4C
    When North leads 5H and the others play <cards>
    Then spades are broken
    And <trumper> may play 9S AD

    Examples:
      | case   | trumper | cards    |
      | second | East    | 5S 7H 8H |
      | last   | West    | 7H 8H 5S |

  @spades-broken @case-first-trick-breaks
  Scenario: Trumping the first trick breaks spades
    Given West deals
    And East holds QS 9S 5S AD JD 9D 5D 3D KC JC 8C 6C 4C
    When North leads 5H and the others play 5S 7H 8H
    Then East may play QS

  @spades-broken @spade-lead @case-second-trick-breaks
  Scenario: There, a spade on the second trick still breaks spades
    Given the house rule play.first_trick_breaks is false
    And West deals
    And East holds QS 9S 5S KH TH 6H 4H 3H AD 9D 5D 4D 2D
    When North leads AC and the others play 2D 4C 3C
    And North leads 2C and the others play 5S 6C 5C
    Then East may play QS

  @spades-broken @case-stays-broken-for-all
  Scenario: Spades stay broken, and for every seat
    Given spades are not broken
    And South holds KS 6S QH 7H AD 6D KC 5C
    When North leads 5H and the others play 5S 7H 8H
    And East leads 4D and the others play AD 7D 8D
    Then spades are broken
    And South may play KS 6S

  @spades-broken @spade-lead @case-discard-does-not-break
  Scenario: A discard of another suit does not break spades
    Given spades are not broken
    And North holds AS 4S AH 5H KD 8D QC 7C
    When North leads AH and the others play 4D 7H 8H
    Then spades are not broken
    And North may not play AS 4S

  @spades-broken @spade-lead @case-forced-lead-does-not-break
  Scenario: A forced spade lead does not break spades
    Given spades are not broken
    And North holds 7S 6S 5S 4S 3S
    And East holds AS KS 4H 5D 6C
    When North leads 3S and the others play AS 8S 9S
    Then spades are not broken
    And East may play only 4H 5D 6C
    And East may not play KS

  @spades-broken @spade-lead @case-discard-on-a-forced-lead-does-not-break
  Scenario: A discard on a forced spade lead does not break spades
    Given spades are not broken
    And North holds 7S 6S 5S 4S 3S
    And East holds AS KS 4H 5D 6C
    When North leads 3S and the others play AS 8H 9S
    Then spades are not broken
    And East may play only 4H 5D 6C
    And East may not play KS

  @spades-broken @case-any-spade-breaks
  Scenario: At some tables a forced spade lead breaks them
    Given the house rule play.broken_by is any_spade
    And spades are not broken
    And North holds 7S 6S 5S 4S 3S
    And East holds AS KS 4H 5D 6C
    When North leads 3S and the others play AS 8S 9S
    Then spades are broken
    And East may play only KS 4H 5D 6C

  @only-spades @case-only-spades-left
  Scenario Outline: A seat with nothing but spades may lead any of them
    Given spades are not broken
    And North holds <cards>
    And North is to lead
    Then North may play only <cards>

    Examples:
      | case | cards          |
      | five | AS JS 9S 6S 4S |
      | two  | 9S 4S          |

  @only-spades @case-thirteen-spades
  Scenario: A seat dealt every spade may open with one
    Given West deals
    And North holds AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S
    When the bidding ends
    Then North may play AS 2S

  @spades-free @case-spades-free
  Scenario: From the fourth trick a spade may be led unbroken
    Given the house rule play.spades_free_from is 4
    And spades are not broken
    And North holds AS KS 4S AH 9H KD 8D 4D QC 7C
    And North is to lead
    Then North may play AS 4S AH

  @spades-free @spade-lead @case-spades-not-yet-free
  Scenario: On the third it may not
    Given the house rule play.spades_free_from is 4
    And spades are not broken
    And North holds AS KS 4S AH 9H 5H KD 8D 4D QC 7C
    And North is to lead
    Then North may not play AS 4S

  @winner-leads @case-winner-leads
  Scenario Outline: The winner of a trick leads to the next
    When North leads <lead> and the others play <cards>
    Then it is <winner>'s turn

    Examples:
      | case   | lead | cards    | winner |
      | leader | AH   | 3H 4H 5H | North  |
      | third  | 3H   | 4H 3S 5H | South  |
      | last   | 3H   | 4H 5H AH | West   |

  @winner-leads @turn-order @case-loser-may-not-lead
  Scenario: Nobody else may lead
    Given West deals
    And North holds AS KS 4S AH 9H 5H 3H KD 8D 4D QC 7C 3C
    And East holds QS 9S 5S KH TH 6H AD 9D 5D JC 8C 4C 2C
    When North leads 3H and the others play 6H QH 4H
    Then North may not play AH
    And East may not play AD
    And it is South's turn

  @lowest-clubs @first-lead @case-all-lowest-clubs
  Scenario: Every seat plays its lowest club, and the highest of them wins
    Given the house rule play.first_lead is all_lowest_clubs
    And West deals
    And North holds AS KS 4S AH 9H 5H 3H KD 8D 4D QC 7C 3C
    And East holds QS 9S 5S KH TH 6H AD 9D 5D JC 8C 4C 2C
    And South holds JS 8S 6S 2S QH 7H 2H QD TD 6D KC 9C 5C
    And West holds TS 7S 3S JH 8H 4H JD 7D 3D 2D AC TC 6C
    When the bids are 3, 3, 3, 3
    Then it is East's turn
    When East leads 2C
    Then South may play only 5C
    When South plays 5C
    And West plays 6C
    And North plays 3C
    Then West wins the trick

  @lowest-clubs @case-lowest-clubs-void
  Scenario: A seat with no club plays a heart or a diamond
    Given the house rule play.first_lead is all_lowest_clubs
    And South holds AS KS QS JS TS 9S 8S 7S 6S 5S 4S 7H 6D
    When East leads 2C
    Then South may play only 7H 6D

  @lowest-clubs @case-lowest-clubs-not-trumped
  Scenario: A spade does not win that trick
    Given the house rule play.first_lead is all_lowest_clubs
    And South holds AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S
    When East leads 2C and the others play 2S 4C 3C
    Then West wins the trick

  @lowest-clubs @must-trump @case-lowest-clubs-no-overtrump
  Scenario: Since no spade wins that trick, none need beat another
    Given the house rule play.first_lead is all_lowest_clubs
    And the house rule play.must_trump is true
    And the house rule deck.removed is [2C, 3C, 4C, 5C, 6C, 7C, 8C, 9C, 2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, TD, JD, 2H, 3H, 4H, 5H, 6H, 7H, 8H, 9H, TH, JH]
    And East holds KS 6S 5S 4S 3S 2S
    And South holds AS JS TS 9S 8S 7S
    When North leads TC
    And East plays KS
    Then South may play 7S

  @lowest-clubs @case-lowest-clubs-only-first
  Scenario: The second trick is played like any other
    Given the house rule play.first_lead is all_lowest_clubs
    And the house rule play.must_trump is true
    And North holds AS KS 4S AH 9H 5H 3H KD 8D 4D QC 7C 3C
    And East holds QS 9S 5S KH TH 6H AD 9D 5D JC 8C 4C 2C
    And South holds JS 8S 6S 2S QH 7H 2H QD TD 6D 7D 3D 5C
    And West holds TS 7S 3S JH 8H 4H JD 2D AC KC TC 9C 6C
    When East leads 2C and the others play 5C 6C 3C
    And West leads AC
    Then North may play only QC 7C
    When North plays 7C
    And East plays 4C
    Then South may play only JS 8S 6S 2S
    When South plays 2S
    Then South wins the trick

  @spades-broken @spade-lead @case-first-trick-breaks
  Scenario Outline: At some tables a spade on the first trick leaves spades unbroken
    Given the house rule play.first_trick_breaks is <breaks>
    And West deals
    And East holds QS 9S 5S KH TH 6H 4H 3H AD 9D 5D 4D 2D
    When North leads 2C and the others play 5S 4C 3C
    Then East <may> play QS

    Examples:
      | case | breaks | may     |
      | yes  | true   | may     |
      | no   | false  | may not |
