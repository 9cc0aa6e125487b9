@advice
Feature: Advice under house rules
  These are not rules. They test the project's own computer player, and never fail an engine.

  Scenario: The kitty's taker empties a short suit, and keeps spades and high cards
    Given the house rules are deck.top_trumps: [BJ, LJ], deal.kitty: dealer
    And South holds 2S AH 9D 8D KC QC 7C 6C 5C 4C 3C 2C 5H 4H 3H
    Then South is advised to discard 9D 8D

  Scenario Outline: An optional exchange is declined only with a safe hand
    Given the house rules are nil.exchange: 2, nil.exchange_optional: true
    And the bids are North 4, East 4, South nil, West 4
    And South holds 5H 4H 3H 2H 4D 3D 2D 5C 4C 3C 2C <rest>
    Then South is advised to pass <cards>

    Examples:
      | rest  | cards   |
      | 5D 6D | nothing |
      | KS AD | KS AD   |

  Scenario: A partner who passes at once gives the lowest cards
    Given the house rules are nil.exchange: 2, nil.exchange_order: at_once
    And the bids are North nil, East 4, South 4, West 4
    And South holds AS 2S KH 9H 2H QD 8D 3D AC TC 9C 8C 7C
    Then South is advised to pass 2H 3D

  Scenario Outline: A blind bid must be within reach of the seats that it speaks for
    Given the house rules are blind_bid.min: <least>, blind_bid.form: <form>
    And North-South are 250 behind
    Then South is advised to <move>

    Examples:
      | form | least | move        |
      | side | 6     | bid blind 6 |
      | seat | 6     | look        |
      | seat | 3     | bid blind 3 |

  Scenario Outline: A blind bid after the partner's counts on what the partner bid
    Given the house rules are blind_bid.min: 7, blind_bid.unseen_by: bidder
    And North-South are 250 behind
    And the bids are North <bid>, East 3
    Then South is advised to <move>

    Examples:
      | bid | move        |
      | 1   | look        |
      | 4   | bid blind 7 |

  Scenario: A seat with no club keeps its high cards when all play their lowest clubs
    Given the house rules are play.first_lead: all_lowest_clubs
    And the bids are North 3, East 3, South 4, West 3
    And South holds AS 2S AH 4H
    And the trick so far is East 2C
    Then South is advised to play 4H

  Scenario Outline: A big bid that must be exact is avoided
    Given the house rules are big_bid.from: 10, big_bid.exact: <exact>
    And the bids are North 7, East 1
    And South holds AS KS 4S AH 7H 3H 8D 6D 2D 9C 7C 5C 3C
    Then South is advised to bid <bid>

    Examples:
      | exact | bid |
      | false | 3   |
      | true  | 2   |

  Scenario Outline: A made big bid that must be exact takes no more
    Given the house rules are big_bid.from: 10, big_bid.exact: <exact>, bags.limit: null
    And the bids are North 5, East 1, South 5, West 1
    And the tricks taken are North 5, East 1, South 5, West 0
    And South holds AH 3H
    And the trick so far is West JH, North 4H, East 2H
    Then South is advised to play <card>

    Examples:
      | exact | card |
      | false | AH   |
      | true  | 3H   |

  Scenario Outline: Where bids are scored alone, a partner is overtaken only once their bid is made
    Given the house rules are contract.scored: alone
    And the bids are North <bid>, East 3, South 4, West 3
    And the tricks taken are North 3, East 3, South 2, West 2
    And South holds AH 3H 5C
    And the trick so far is West 5H, North JH, East 2H
    Then South is advised to play <card>

    Examples:
      | bid | card |
      | 3   | AH   |
      | 4   | 3H   |

  Scenario Outline: A nil that loses nothing is tried on a doubtful hand
    Given the house rules are nil.lost: <lost>
    And South holds 9S 4S KH 9H 4H QD 8D 5D 3D JC 9C 6C 4C
    Then South is advised to bid <bid>

    Examples:
      | lost | bid |
      | 100  | 1   |
      | 0    | nil |

  Scenario Outline: No nil is bid whose failure would lose the game
    Given the house rules are end.sets: 1, nil.failure: <failure>
    And South holds 4S 2S 7H 4H 2H 8D 5D 3D 2D 9C 6C 4C 3C
    Then South is advised to bid <bid>

    Examples:
      | failure       | bid |
      | alone         | nil |
      | counts_as_set | 1   |
      | sets_contract | 1   |

  Scenario Outline: A nil in the first hand needs a partner who can take the minimum
    Given the house rules are end.first_hand_min: 4
    And the bids are North <partner>, East 4
    And South holds 4S 2S 7H 4H 2H 8D 5D 3D 2D 9C 6C 4C 3C
    Then South is advised to bid <bid>

    Examples:
      | partner | bid |
      | 2       | 1   |
      | 5       | nil |

  Scenario Outline: The first hand's minimum is worth a bag
    Given the house rules are end.first_hand_min: <least>
    And the bids are North 1, East 3, South 2, West 3
    And the tricks taken are North 1, East 4, South 2, West 4
    And South holds AH 3H
    And the trick so far is West JH, North 4H, East 2H
    Then South is advised to play <card>

    Examples:
      | least | card |
      | 3     | 3H   |
      | 4     | AH   |
