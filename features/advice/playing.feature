@advice
Feature: Advice on playing
  These are not rules. They test the project's own computer player, and never fail an engine.

  Scenario: Spades wait until they are broken
    Given the bids are North 3, East 3, South 4, West 3
    And South holds AS KS QS 4H 9H
    Then South is advised to play 4H

  Scenario: A partner who is already winning is not overtaken
    Given the bids are North 3, East 3, South 4, West 3
    And South holds AH 3H 5C
    And the trick so far is West 5H, North JH, East 2H
    Then South is advised to play 3H

  Scenario: A partner's ace is not trumped
    Given the bids are North 3, East 3, South 4, West 3
    And South holds 4S 9S 5C
    And the trick so far is North AH, East 2H
    Then South is advised to play 5C

  Scenario: A trick is won as cheaply as it can be
    Given the bids are North 3, East 3, South 4, West 3
    And South holds AH QH 3H
    And the trick so far is West JH, North 4H, East 2H
    Then South is advised to play QH

  Scenario: A seat that has run out of a suit trumps it
    Given the bids are North 3, East 3, South 4, West 3
    And South holds 4S 9S 5C
    And the trick so far is East AH
    Then South is advised to play 4S

  Scenario: The partner's bid is helped, even near ten bags
    Given the bids are North 4, East 2, South 2, West 2
    And North-South have 8 bags
    And the tricks taken are North 2, East 3, South 3, West 2
    And South holds AH 9H 3H
    And the trick so far is West JH, North 4H, East 2H
    Then South is advised to play AH

  Scenario Outline: A trick that may set the opponents is worth a bag, but not near ten
    Given the bids are North 2, East 4, South 3, West 3
    And North-South have <bags> bags
    And the tricks taken are North 2, East 3, South 3, West 2
    And South holds AH 9H 3H
    And the trick so far is West JH, North 4H, East 2H
    Then South is advised to play <card>

    Examples:
      | bags | card |
      | 0    | AH   |
      | 8    | 9H   |

  Scenario: A partner's nil is covered by overtaking
    Given the bids are North nil, East 4, South 3, West 4
    And the tricks taken are North 0, East 4, South 3, West 3
    And South holds AH QH 3H
    And the trick so far is West 5H, North 9H, East 2H
    Then South is advised to play QH

  Scenario: A partner's nil is covered by playing high before it
    Given the bids are North nil, East 4, South 3, West 4
    And South holds KH 8H 3H
    And the trick so far is East 5H
    Then South is advised to play KH

  Scenario: A nil bidder sheds the highest card that loses
    Given the bids are North 5, East 3, South nil, West 3
    And South holds KH TH 3H
    And the trick so far is East JH
    Then South is advised to play TH

  Scenario: An opponent's nil is left to win
    Given the bids are North 4, East nil, South 4, West 4
    And South holds AH 7H 3H
    And the trick so far is West 5H, North 4H, East 9H
    Then South is advised to play 7H
