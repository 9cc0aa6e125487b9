@advice
Feature: Advice on bidding
  These are not rules. They test the project's own computer player, and never fail an engine.

  Scenario: The ace and king of spades with one other ace suggest 3
    Given South holds AS KS 4S AH 7H 3H 8D 6D 2D 9C 7C 5C 3C
    Then South is advised to bid 3

  Scenario: An ace is a nearly sure trick
    Given South holds 5S 3S AH 7H 3H AD 6D 4D 2D AC 7C 5C 3C
    Then South is advised to bid 3

  Scenario: Two kings make about one trick
    Given South holds AS 3S KH 7H 3H KD 6D 2D 9C 8C 7C 5C 3C
    Then South is advised to bid 2

  Scenario: Not every king and queen is a trick
    Given South holds 4S 3S KH QH 3H KD QD 4D 2D KC QC 5C 3C
    Then South is advised to bid 2

  Scenario: Long spades win late, even small ones
    Given South holds 8S 7S 6S 5S 3S 2S 9H 7H 8D 6D 9C 7C 5C
    Then South is advised to bid 3

  Scenario Outline: A short suit lets small spades trump
    Given South holds 7S 5S 3S AH AD <rest>
    Then South is advised to bid <bid>

    Examples:
      | rest                    | bid |
      | 9H 8H 9D 8D 7D 9C 8C 7C | 2   |
      | 9H 8H 7H 6H 9D 8D 7D 6D | 3   |

  Scenario: Low cards in every suit suggest nil
    Given South holds 4S 2S 7H 4H 2H 8D 5D 3D 2D 9C 6C 4C 3C
    Then South is advised to bid nil

  Scenario: The ace of spades rules out nil
    Given South holds AS 2S 7H 4H 2H 8D 5D 3D 2D 9C 6C 4C 3C
    Then South is advised to bid 1

  Scenario Outline: Many high cards rule out nil, even with low cards beside them
    Given South holds <cards>
    Then South is advised to bid <bid>

    Examples:
      | cards                                  | bid |
      | 4S 2S QH JH TH QD JD TD 9D QC JC TC 9C | 1   |
      | 3S 2S AH 3H 2H AD 4D 3D 2D AC 4C 3C 2C | 3   |

  Scenario: One nil is enough for a side
    Given South holds 4S 2S 7H 4H 2H 8D 5D 3D 2D 9C 6C 4C 3C
    And the bids are North nil, East 4
    Then South is advised to bid 1
