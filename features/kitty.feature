Feature: The kitty
  With both jokers in the deck, two cards are left over from the deal. Here they are the jokers.

  Background:
    Given the ruleset is classic
    And the house rule deck.top_trumps is [BJ, LJ]
    And West deals
    And North holds AS KS 4S AH 9H 5H 3H KD 8D 4D QC 7C 3C
    And East holds QS 9S 5S KH TH 6H AD 9D 5D JC 8C 4C 2C
    And South holds JS 8S 6S 2S QH 7H 2H QD TD 6D KC 9C 5C
    And West holds TS 7S 3S JH 8H 4H JD 7D 3D 2D AC TC 6C

  @kitty @case-kitty-dealer
  Scenario: The dealer takes the kitty and discards before the bidding
    Given the house rule deal.kitty is dealer
    When the cards are dealt
    Then it is West's turn
    And West is left with BJ LJ TS 7S 3S JH 8H 4H JD 7D 3D 2D AC TC 6C
    When West discards 3D 2D
    Then West is left with BJ LJ TS 7S 3S JH 8H 4H JD 7D AC TC 6C
    And it is North's turn

  @kitty @case-kitty-lowest-club
  Scenario: The holder of the lowest club takes it
    Given the house rule deal.kitty is lowest_club
    When the cards are dealt
    Then it is East's turn
    When East discards 5D 6H
    Then it is North's turn

  @kitty @case-kitty-highest-bidder
  Scenario: The earlier of two highest bidders takes it after the bidding
    Given the house rule deal.kitty is highest_bidder
    When the cards are dealt
    Then it is North's turn
    When the bids are 3, 2, 4, 4
    Then it is South's turn
    When South discards 2H 7H
    Then South is left with BJ LJ JS 8S 6S 2S QH QD TD 6D KC 9C 5C
    And it is North's turn

  @kitty @case-kitty-refused
  Scenario: The taker alone discards, and exactly two cards that it holds
    Given the house rule deal.kitty is dealer
    When the cards are dealt
    Then West may not discard 2D
    And West may not discard 2D 3D 7D
    And West may not discard 2D 4D
    And North may not discard 3C 7C

  @kitty @hidden-cards @case-kitty-unseen
  Scenario: No other seat sees the kitty or the discards
    Given the house rule deal.kitty is dealer
    When the cards are dealt
    Then North sees no other seat's card
    When West discards 3D 2D
    Then North sees no other seat's card
    And East sees no other seat's card

  @kitty @blind-bid @case-kitty-taker-has-looked
  Scenario: Taking the kitty is a look, which ends the side's chance of a blind bid
    Given the house rule deal.kitty is dealer
    And the house rule blind_bid.min is 6
    When West discards 3D 2D
    Then North may bid blind 6
    When North bids 3
    Then East may not bid blind 6
