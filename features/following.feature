Feature: Playing to a trick
  Each seat in turn plays a card of its own, and follows suit if it can.

  Background:
    Given the ruleset is classic

  @turn-order @case-play-goes-round
  Scenario: Play goes clockwise, one card from each seat
    When North leads 5H
    Then it is East's turn
    And the trick shows 5H
    When East plays 9H
    Then it is South's turn
    When South plays 7H
    Then it is West's turn
    And the trick shows 5H 9H 7H

  @turn-order @case-play-out-of-turn
  Scenario: A seat may not play before its turn
    Given South holds QH 7H 6D KC
    And West holds JH 4H 7D AC
    When North leads 5H
    Then South may not play 7H
    And West may not play 4H

  @turn-order @case-play-twice
  Scenario: A seat may not play two cards to one trick
    Given North holds AH 5H KD 7C
    When North leads 5H
    Then North may not play AH

  @turn-order @case-play-anticlockwise
  Scenario: At some tables play goes anticlockwise
    Given the house rule table.direction is anticlockwise
    When North leads 5H
    Then it is West's turn
    When West plays KH
    And South plays 7H
    And East plays 9H
    Then West wins the trick

  @own-card @case-lead-not-held
  Scenario: A seat may not lead a card that it does not hold
    Given North holds AS KS 4S AH 9H 5H 3H KD 8D 4D QC 7C 3C
    And North is to lead
    Then North may not play KH AD

  @own-card @case-follow-with-partners-card
  Scenario: A seat may not follow with its partner's card
    Given East holds KH 9H 4D 8C
    And West holds AH 4H 7D AC
    When North leads 5H
    Then East may not play AH

  @own-card @case-card-on-table
  Scenario: A seat may not play the card that was led
    Given East holds KH 9H 4D 8C
    When North leads 5H
    Then East may not play 5H

  @own-card @case-card-played-once
  Scenario: A played card leaves the hand, and cannot be played again
    Given North holds AH 9H KD 8D 7C
    When North leads AH and the others play 3H 4H 5H
    Then North is left with 9H KD 8D 7C
    And North may not play AH

  @follow-suit @case-must-follow
  Scenario Outline: A seat that holds the suit led plays a card of it
    Given East holds QS 5S KH 9H AD 4D JC 4C
    When North leads <lead>
    Then East may play only <legal>
    And East may not play <refused>

    Examples:
      | case   | lead | legal | refused  |
      | clubs  | 7C   | JC 4C | 5S 9H 4D |
      | hearts | 5H   | KH 9H | 5S 4D 4C |
      | spades | 9S   | QS 5S | 9H 4D 4C |

  @follow-suit @case-last-of-suit
  Scenario: A seat's last card of the suit must be played
    Given East holds QS 3H AD JC
    When North leads 5H
    Then East may play only 3H
    And East may not play QS AD

  @follow-suit @case-need-not-beat
  Scenario: A seat need not try to win the trick
    Given East holds AH 3H 4D 8C
    When North leads TH
    Then East may play only AH 3H

  @follow-suit @case-follow-the-lead
  Scenario Outline: The first card sets the suit, whatever is played after it
    Given West holds TS JH 4H 7D AC
    When North leads 5H and the others play <cards>
    Then West may play only JH 4H
    And West may not play TS 7D

    Examples:
      | case          | cards |
      | after-trump   | 9H 5S |
      | after-discard | 4D 6D |

  @follow-suit @case-follow-on-first-trick
  Scenario: The first trick is followed like any other
    Given West deals
    And East holds QS 9S 5S KH TH 6H AD 9D 5D JC 8C 4C 2C
    When North leads 5H
    Then East may play only KH TH 6H
    And East may not play 5S 5D

  @follow-suit @case-nil-follows-suit
  Scenario: A nil bidder must follow suit, even to win
    Given East bids nil
    And East holds AH 4D 3D 4C
    When North leads 5H
    Then East may play only AH

  @void @case-void-plays-anything
  Scenario: A seat without the suit may trump or discard
    Given East holds 4D 2S
    When North leads 5H
    Then East may play only 4D 2S

  @void @case-void-trumps-unbroken
  Scenario: A seat may trump before spades are broken
    Given spades are not broken
    And East holds QS 5S AD 9D 4D JC 8C 4C
    When North leads 5H
    Then East may play only QS 5S AD 9D 4D JC 8C 4C

  @void @case-void-on-first-trick
  Scenario: A seat may trump the first trick
    Given West deals
    And East holds QS 9S 5S AD JD 9D 5D 3D KC JC 8C 6C 4C
    When North leads 5H
    Then East may play only QS 9S 5S AD JD 9D 5D 3D KC JC 8C 6C 4C

  @void @case-need-not-overtrump
  Scenario: A seat may overtrump, play a lower spade or discard
    Given South holds KS 3S 6D 9C
    When North leads 5H and the others play 9S
    Then South may play only KS 3S 6D 9C

  @void @case-trump-partner
  Scenario: A seat may trump its partner's winning card
    Given South holds KS 3S 6D 9C
    When North leads AH and the others play 4H
    Then South may play only KS 3S 6D 9C

  @void @case-void-in-spades
  Scenario: A seat with no spade plays anything to a spade lead
    Given East holds KH 4D 8C
    When North leads 9S
    Then East may play only KH 4D 8C

  @first-trick-trump @case-no-first-trick-trump
  Scenario: At some tables the first trick may not be trumped
    Given the house rule play.trump_first_trick is false
    And West deals
    And East holds QS 9S 5S AD JD 9D 5D 3D KC JC 8C 6C 4C
    When North leads 5H
    Then East may play only AD JD 9D 5D 3D KC JC 8C 6C 4C
    And East may not play 5S

  @first-trick-trump @case-first-trick-only-spades
  Scenario: A seat with nothing but spades trumps it all the same
    Given the house rule play.trump_first_trick is false
    And West deals
    And East holds AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S
    When North leads 5H
    Then East may play AS 2S

  @first-trick-trump @void @case-second-trick-trump
  Scenario: The second trick may be trumped
    Given the house rule play.trump_first_trick is false
    And West deals
    And East holds QS 9S 5S AD JD 9D 5D 3D KC JC 8C 6C 4C
    When North leads AH and the others play 3D 7H 8H
    And North leads 5H
    Then East may play 5S 4C

  @must-beat @case-must-beat
  Scenario: A seat that can beat the best card must
    Given the house rule play.must_beat is true
    And South holds AH QH 9H 3H 6D
    When North leads 5H and the others play TH
    Then South may play only AH QH
    And South may not play 9H 3H

  @must-beat @case-cannot-beat
  Scenario Outline: A seat that cannot win the trick follows with any card
    Given the house rule play.must_beat is true
    And South holds QH 3H 6D 4S
    When North leads 5H and the others play <second>
    Then South may play only QH 3H

    Examples:
      | case    | second |
      | too-low | KH     |
      | trumped | 3S     |

  @must-beat @void @case-must-beat-is-not-must-trump
  Scenario: Having to beat does not force a trump
    Given the house rule play.must_beat is true
    And East holds 9S 4D 8C
    When North leads 5H
    Then East may play only 9S 4D 8C

  @must-trump @case-must-trump
  Scenario Outline: A seat without the suit must play a winning spade
    Given the house rule play.must_trump is true
    And South holds KS 4S 6D 9C
    When North leads 5H and the others play <second>
    Then South may play only <legal>
    And South may not play <refused>

    Examples:
      | case      | second | legal | refused |
      | trump     | 9H     | KS 4S | 6D 9C   |
      | overtrump | 9S     | KS    | 4S 6D   |

  @must-trump @case-cannot-overtrump
  Scenario: A seat whose spades cannot win plays anything
    Given the house rule play.must_trump is true
    And South holds 8S 4S 6D 9C
    When North leads 5H and the others play 9S
    Then South may play only 8S 4S 6D 9C

  @first-trick-trump @spade-lead @case-first-trick-leader-is-free
  Scenario: The bar on trumping the first trick does not bind its leader
    Given the house rule play.trump_first_trick is false
    And the house rule play.spade_lead is any_time
    And West deals
    And North holds 3C 9C KC 2D 5D 9D KD 4H 8H QH 3S 7S JS
    Then North may play 3S JS

  @must-trump @follow-suit @case-must-trump-is-not-must-beat
  Scenario: A seat that can follow need not win, though a void seat must trump
    Given the house rule play.must_trump is true
    And East holds 3H KH 2S
    When North leads 5H
    Then East may play only 3H KH

  @must-beat @duplicate-cards @case-twin-does-not-beat
  Scenario: Where the earlier of two identical cards wins, the later does not beat it
    Given the house rule deck.packs is 2
    And the house rule play.duplicate_winner is earlier
    And the house rule play.must_beat is true
    And East holds 2C 3C 4C 5C 6C 7C 8C 9C 2D 3D 4D 5D 6D 7D 8D 9D 3H KH AH 2S 3S 4S 5S 6S 7S 8S
    When North leads KH
    Then East may play only AH
