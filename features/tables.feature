Feature: Other tables
  Spades for two to six players, with partners or without.

  @partners @case-solo-scores-alone
  Scenario: In solo play the seat opposite is no help
    Given the ruleset is classic
    And the house rule table.sides is 4
    And the bids are 3, 3, 3, nil
    When the tricks are 2, 6, 5, 0
    Then North scores -30 for the hand
    And East scores 33 for the hand
    And South scores 32 for the hand
    And West scores 100 for the hand

  @floor @case-solo-floor
  Scenario: When one of four falls to the floor, the highest of the rest wins
    Given the ruleset is classic
    And the house rule table.sides is 4
    And the house rule end.floor is -100
    And the bids are 10, 2, 4, 3
    When the tricks are 4, 2, 4, 3
    Then South wins the game

  @deal @case-three-seats-deal
  Scenario: Three players have seventeen cards each, and one card stays unseen
    Given the ruleset is three-player
    When the cards are dealt
    Then every seat has a full hand from the deck

  @partners @case-three-seats
  Scenario: Three players score alone
    Given the ruleset is three-player
    And the bids are 6, 5, 7
    When the tricks are 6, 5, 6
    Then Seat 0 scores 60 for the hand
    And Seat 1 scores 50 for the hand
    And Seat 2 scores -70 for the hand

  @bid-range @case-three-seats-bid
  Scenario: Each of three players may bid up to seventeen
    Given the ruleset is three-player
    Then Seat 0 may bid only 0 to 17
    And Seat 0 may not bid 18

  @turn-order @winner-leads @case-three-card-trick
  Scenario: Among three players a trick is three cards
    Given the ruleset is three-player
    When Seat 0 leads 5H and the others play 9H KH
    Then Seat 2 wins the trick
    And it is Seat 2's turn

  @partners @deal @case-five-seats
  Scenario: Five players have ten cards each
    Given the ruleset is classic
    And the house rule table.players is 5
    And the house rule table.sides is 5
    And the bids are 2, 2, 2, 1, 3
    When the tricks are 2, 3, 2, 1, 2
    Then Seat 1 scores 21 for the hand
    And Seat 4 scores -30 for the hand

  @partners @deal @case-three-pairs
  Scenario: Six players are three pairs, each sitting opposite
    Given the ruleset is six-player
    And the bids are 3, 3, 3, 2, 2, 4
    When the tricks are 4, 1, 3, 2, 4, 3
    Then Side 0 scores 51 for the hand
    And Side 1 scores 50 for the hand
    And Side 2 scores -70 for the hand

  @partners @case-two-threes
  Scenario: Six players may be two sides of three
    Given the ruleset is classic
    And the house rule table.players is 6
    And the bids are 1, 1, 1, 2, 1, 2
    When the tricks are 2, 1, 0, 2, 2, 1
    Then Side 0 scores 31 for the hand
    And Side 1 scores -50 for the hand

  @duplicate-cards @case-six-card-trick
  Scenario: Among six players the later of two aces wins
    Given the ruleset is six-player
    When Seat 0 leads AH and the others play 3H 4H 5H AH 6H
    Then Seat 4 wins the trick

  @deal @case-two-seats-even
  Scenario: Two players who share the deck have twenty-six cards each
    Given the ruleset is two-player
    And the house rule deal.method is even
    Then Seat 0 may bid only nil, 1 to 26

  @draw @case-draw
  Scenario: A player keeps the top card or the next, and the other is gone
    Given the ruleset is two-player
    And Seat 1 deals
    And the stock starts with AS 4C KS 3C 5D 9H
    When Seat 0 keeps the top card
    Then Seat 0 is left with AS
    And it is Seat 1's turn
    When Seat 1 discards the top card
    Then Seat 1 is left with 3C
    When Seat 0 discards the top card
    Then Seat 0 is left with AS 9H

  @draw @deal @case-draw-gives-thirteen
  Scenario: The draw leaves each player thirteen cards
    Given the ruleset is two-player
    Then Seat 0 may bid only nil, 1 to 13
    When the bids are 6, 5
    And the tricks are 6, 7
    Then Seat 0 scores 60 for the hand
    And Seat 1 scores 52 for the hand

  @hidden-cards @draw @case-draw-is-private
  Scenario: A player is not shown what the other draws
    Given the ruleset is two-player
    And Seat 1 deals
    And the stock starts with AS 4C KS 3C
    When Seat 0 keeps the top card
    Then Seat 0 sees no other seat's card
    And Seat 1 sees no other seat's card
