Feature: How an engine conducts a game
  It starts clean, refuses what is illegal, and keeps each seat's cards to that seat.

  Background:
    Given the ruleset is classic

  @fresh-start @case-first-hand-is-clean
  Scenario: A game starts with no score, bags, bids or tricks
    Given West deals
    When the cards are dealt
    Then North-South have 0 with 0 bags
    And East-West have 0 with 0 bags
    And the bids stand at none, none, none, none
    And the tricks won are 0, 0, 0, 0
    And spades are not broken

  @fresh-start @case-next-hand-is-clean
  Scenario: The next hand starts with no bids or tricks
    Given West deals
    And the bids are 3, 3, 3, 4
    When the tricks are 3, 3, 3, 4
    And the next hand is dealt
    Then the bids stand at none, none, none, none
    And the tricks won are 0, 0, 0, 0
    And the trick shows nothing
    And spades are not broken

  @fresh-start @spade-lead @case-spades-unbroken-again
  Scenario: Spades broken in one hand are unbroken in the next
    Given South deals
    When West leads 5H and the others play 3S 6H 7H
    And the next hand is dealt
    And North holds AS KS 4S AH 9H 5H 3H KD 8D 4D QC 7C 3C
    And the bidding ends
    Then North may not play AS 4S

  @fresh-start @case-nil-does-not-linger
  Scenario: A nil is for one hand only
    Given the bids are nil, 4, 4, 4
    When the tricks are 0, 4, 5, 4
    And the next hand is dealt
    And the bids are 3, 3, 3, 4
    And the tricks are 3, 3, 3, 4
    Then North-South score 60 for the hand

  @fresh-start @case-bags-do-not-survive
  Scenario: Scores and bags do not survive into a new game
    Given the bids are 2, 1, 2, 1
    When the tricks are 6, 0, 7, 0
    And a new game starts
    And the bids are 2, 4, 2, 4
    And the tricks are 3, 4, 2, 4
    Then North-South have 41 with 1 bag
    And East-West have 80 with 0 bags

  @fresh-start @case-new-game-after-a-win
  Scenario: A new game after a finished one is not over
    Given North-South have 480
    And the bids are 3, 3, 3, 4
    When the tricks are 3, 3, 3, 4
    And a new game starts
    And the bids are 3, 3, 3, 4
    And the tricks are 3, 3, 3, 4
    Then North-South have 60
    And the game goes on

  @fresh-start @case-new-game-in-mid-trick
  Scenario: A game given up in the middle of a trick leaves nothing behind
    Given West deals
    When North leads 5H and the others play 3S
    And a new game starts
    And West deals
    And the cards are dealt
    Then the trick shows nothing
    And the bids stand at none, none, none, none
    And spades are not broken

  @refusal @bid-range @case-refused-bid
  Scenario: After a refused bid the same seat bids
    Given West deals
    When North bids 3
    Then East may not bid 14
    And it is East's turn
    And the bids stand at 3, none, none, none
    When East bids 4
    Then the bids stand at 3, 4, none, none

  @refusal @follow-suit @case-refused-card
  Scenario: A refused card stays in the hand, and the trick goes on without it
    Given East holds QS KH 9H 4D
    When North leads 5H
    Then East may not play QS
    And it is East's turn
    And the trick shows 5H
    And East is left with QS KH 9H 4D
    When East plays 9H
    And South plays AH
    And West plays 4H
    Then South wins the trick

  @refusal @follow-suit @spade-lead @case-refused-trump-does-not-break
  Scenario: A refused trump does not break spades
    Given West deals
    And North holds AS KS 4S AH 9H 5H 3H KD 8D 4D QC 7C 3C
    And East holds QS 9S 5S KH TH 6H AD 9D 5D JC 8C 4C 2C
    When North leads AH
    Then East may not play 5S
    When East plays 6H
    And South plays 7H
    And West plays 4H
    Then spades are not broken
    And North may not play AS

  @refusal @spade-lead @case-refused-lead-sets-no-suit
  Scenario: A refused lead does not set the suit
    Given West deals
    And North holds AS KS 4S AH 9H 5H 3H KD 8D 4D QC 7C 3C
    And East holds QS 9S 5S KH TH 6H AD 9D 5D JC 8C 4C 2C
    When the bidding ends
    Then North may not play AS
    When North leads 5H
    Then East may play only KH TH 6H

  @follow-suit @refusal @case-refused-twice
  Scenario: A refused card is refused when it is played again
    Given East holds 4H 3C
    When North leads AH
    Then East may not play 3C
    And East may not play 3C

  @hidden-cards @case-hidden-while-bidding
  Scenario: During the bidding each seat sees only its own cards
    When North bids 3
    Then North sees no other seat's card
    And East sees no other seat's card
    And South sees no other seat's card
    And West sees no other seat's card

  @hidden-cards @case-legal-cards-are-private
  Scenario: The cards that a seat may play are shown to no one else
    Given East holds KH 9H 4D 8C
    When North leads 5H
    Then North sees no other seat's card
    And East sees no other seat's card
    And South sees no other seat's card
    And West sees no other seat's card

  @hidden-cards @case-nil-shows-nothing
  Scenario: A nil bidder's cards stay hidden, from the partner too
    Given the bids are nil, 3, 4, 3
    When North leads 5H and the others play 9H AH 4H
    Then South sees no other seat's card
    And East sees no other seat's card

  @fair-player @case-fair-bid
  Scenario: The computer player bids from its own cards
    When North bids 3
    Then the computer player plays fair

  @fair-player @case-fair-lead
  Scenario: The computer player leads from its own cards
    When the bidding ends
    Then the computer player plays fair

  @fair-player @case-fair-follow
  Scenario Outline: The computer player follows without seeing what comes after it
    Given East holds <cards>
    When North leads 5H
    Then the computer player plays fair

    Examples:
      | case    | cards                   |
      | finesse | AH QH 3H 9D 4D JC 8C 5S |
      | void    | KS 9S 3S 9D 4D JC 8C 4C |
