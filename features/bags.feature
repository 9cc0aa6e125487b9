Feature: Bags
  Overtricks are kept count of, and every ten cost a hundred points.

  Background:
    Given the ruleset is classic

  @bag-penalty @case-tenth-bag
  Scenario Outline: The tenth bag costs a hundred, and the ninth nothing
    Given North-South have <before> with <carried> bags
    And North bids 2 and South bids 2
    When North takes 3 tricks and South takes 3
    Then North-South score <score> for the hand
    And North-South have <after> with <bags> bags

    Examples:
      | case               | before | carried | score | after | bags |
      | ninth              | 157    | 7       | 42    | 199   | 9    |
      | tenth              | 158    | 8       | -58   | 100   | 0    |
      | negative-tenth     | -52    | 8       | -58   | -110  | 0    |
      | negative-only-four | -58    | 2       | 42    | -16   | 4    |

  @bag-penalty @case-ten-bags-at-once
  Scenario: Ten bags in one hand cost a hundred
    Given North bids 1 and South bids 1
    When North takes 6 tricks and South takes 6
    Then North-South have -70 with 0 bags

  @bag-penalty @case-nine-bags-wait
  Scenario Outline: Nine bags stay as they are through a hand with no overtrick
    Given North-South have 109 with 9 bags
    And North bids 3 and South bids 4
    When North takes 3 tricks and South takes <south>
    Then North-South have <after> with 9 bags

    Examples:
      | case | south | after |
      | made | 4     | 179   |
      | set  | 3     | 39    |

  @bag-penalty @case-bags-are-by-side
  Scenario: Each side counts its own bags
    Given North-South have 55 with 5 bags
    And East-West have 66 with 6 bags
    And the bids are 2, 3, 2, 3
    When the tricks are 3, 4, 3, 3
    Then North-South have 97 with 7 bags
    And East-West have 127 with 7 bags

  @bag-penalty @case-both-sides-penalised
  Scenario: Both sides can pay in one hand
    Given North-South have 58 with 8 bags
    And East-West have 59 with 9 bags
    And the bids are 2, 3, 2, 3
    When the tricks are 3, 4, 3, 3
    Then North-South have 0 with 0 bags
    And East-West have 20 with 0 bags

  @bag-penalty @bags-carry @case-bags-add-up
  Scenario: Bags add up from hand to hand, and are paid for once
    Given the bids are 2, 1, 2, 2
    When the tricks are 5, 1, 5, 2
    Then North-South have 46 with 6 bags
    When the next hand is dealt
    And the bids are 2, 1, 2, 2
    And the tricks are 5, 1, 5, 2
    Then North-South have -8 with 2 bags
    When the next hand is dealt
    And the bids are 2, 4, 2, 5
    And the tricks are 2, 4, 2, 5
    Then North-South have 32 with 2 bags

  @bag-penalty @case-bag-limit
  Scenario Outline: A table may set its own limit and penalty
    Given the house rule <option> is <value>
    And North-South have <before> with <carried> bags
    And North bids 2 and South bids 2
    When North takes 3 tricks and South takes 3
    Then North-South have <after> with <bags> bags

    Examples:
      | case          | option       | value | before | carried | after | bags |
      | fifth-of-five | bags.limit   | 5     | 53     | 3       | -5    | 0    |
      | four-of-five  | bags.limit   | 5     | 52     | 2       | 94    | 4    |
      | penalty-fifty | bags.penalty | 50    | 58     | 8       | 50    | 0    |

  @overtricks @case-no-bag-penalty
  Scenario: With no limit, the tenth bag costs nothing
    Given the house rule bags.limit is null
    And North-South have 58 with 8 bags
    And North bids 2 and South bids 2
    When North takes 4 tricks and South takes 3
    Then North-South have 101

  @bags-carry @bag-penalty @case-bags-carry
  Scenario Outline: Bags beyond the ten carry on
    Given North-South have <before> with <carried> bags
    And North bids <north bid> and South bids <south bid>
    When North takes <north> and South takes <south>
    Then North-South score <score> for the hand
    And North-South have <after> with <bags> bags

    Examples:
      | case     | before | carried | north bid | south bid | north | south | score | after | bags |
      | eleven   | 248    | 8       | 2         | 3         | 4     | 4     | -47   | 201   | 1    |
      | nineteen | 108    | 8       | 1         | 1         | 6     | 7     | -69   | 39    | 9    |
      | twenty   | 109    | 9       | 1         | 1         | 6     | 7     | -169  | -60   | 0    |

  @bags-carry @bag-penalty @case-carried-bags-count
  Scenario: Carried bags count towards the next penalty
    Given North-South have 208 with 8 bags
    And the bids are 2, 1, 2, 1
    When the tricks are 5, 1, 6, 1
    Then North-South have 155 with 5 bags
    When the next hand is dealt
    And the bids are 2, 2, 2, 2
    And the tricks are 5, 2, 4, 2
    Then North-South have 100 with 0 bags

  @bags-carry @case-bags-reset
  Scenario Outline: At some tables there is one penalty, and the count starts again
    Given the house rule bags.after_penalty is reset
    And North-South have 109 with 9 bags
    And North bids 1 and South bids 1
    When North takes <north> and South takes <south>
    Then North-South have <after> with 0 bags

    Examples:
      | case   | north | south | after |
      | twelve | 2     | 3     | 32    |
      | twenty | 6     | 7     | 40    |

  @bags-paid @case-bags-paid
  Scenario: At some tables the other side gains the penalty
    Given the house rule bags.paid_to_opponents is true
    And North-South have 58 with 8 bags
    And the bids are 2, 3, 2, 4
    When the tricks are 3, 3, 3, 4
    Then North-South have 100 with 0 bags
    And East-West have 170 with 0 bags

  @bags-paid @case-bags-paid-to-each
  Scenario: In solo play every other seat gains it
    Given the house rule bags.paid_to_opponents is true
    And the house rule table.sides is 4
    And the bids are 1, 1, 1, 1
    When the tricks are 11, 1, 1, 0
    Then North has 20 with 0 bags
    And East has 110
    And South has 110
    And West has 90

  @bags-carry @bag-penalty @case-reset-waits-for-the-limit
  Scenario: Bags that a penalty would reset still cost nothing below the limit
    Given the house rule bags.after_penalty is reset
    And North bids 2 and South bids 2
    When North takes 3 tricks and South takes 3
    Then North-South have 42 with 2 bags
