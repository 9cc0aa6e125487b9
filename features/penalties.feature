Feature: Penalties and the clock
  An offence is part of a hand, and its penalty is applied when the hand is scored.

  Background:
    Given the ruleset is classic

  @penalty @case-renege
  Scenario Outline: North-South bid 4, take 8 and have reneged, while East-West bid 6 and take 5
    Given the house rule penalties.renege.<part> is <value>
    And North-South have 120
    And East-West have 100
    And the bids are 2, 3, 2, 3
    And North-South have reneged
    When the tricks are 4, 2, 4, 3
    Then North-South have <north-south>
    And East-West have <east-west>
    And the game goes on

    Examples:
      | case         | part   | value        | north-south | east-west |
      | tricks       | tricks | 3            | 161         | 40        |
      | all-tricks   | tricks | 9            | 80          | 40        |
      | points       | points | 30           | 134         | 40        |
      | set          | result | set          | 80          | 40        |
      | set-and-made | result | set_and_made | 80          | 160       |

  @penalty @case-renege-unpenalised
  Scenario: An offence that has no penalty changes nothing
    Given the house rule penalties.table_talk.points is 30
    And North-South have 120
    And East-West have 100
    And the bids are 2, 3, 2, 3
    And North-South have reneged
    When the tricks are 4, 2, 4, 3
    Then North-South have 164
    And East-West have 40

  @penalty @case-renege-tricks-given
  Scenario: The tricks go to the other side, which then has two over its bid
    Given the house rule penalties.renege.tricks is 3
    And the house rule penalties.renege.to_opponents is true
    And North-South have 120
    And East-West have 100
    And the bids are 2, 3, 2, 3
    When North-South renege
    And the tricks are 4, 2, 4, 3
    Then North-South have 161 with 1 bag
    And East-West have 162 with 2 bags

  @penalty @case-renege-loses
  Scenario: The offenders lose the game, though they are ahead
    Given the house rule penalties.renege.result is loses
    And North-South have 120
    And East-West have 100
    And the bids are 2, 3, 2, 3
    When North-South renege
    And the tricks are 4, 2, 4, 3
    Then East-West win the game

  @penalty @case-second-renege
  Scenario: A side's second renege loses the game, and one by each side does not
    Given the house rule penalties.renege.second is loses
    And the bids are 3, 3, 3, 3
    When North-South renege
    And the tricks are 4, 3, 3, 3
    And the next hand is dealt
    And the bids are 3, 3, 3, 3
    And East-West renege
    And the tricks are 4, 3, 3, 3
    Then the game goes on
    When the next hand is dealt
    And the bids are 3, 3, 3, 3
    And North-South renege
    And the tricks are 4, 3, 3, 3
    Then East-West win the game

  @penalty @nil-made @case-renege-beside-nil
  Scenario: Tricks that a side is given do not spoil its nil
    Given the house rule penalties.renege.tricks is 3
    And the house rule penalties.renege.to_opponents is true
    And the bids are nil, 3, 5, 3
    When East-West renege
    And the tricks are 0, 5, 3, 5
    Then North-South score 151 for the hand
    And East-West score 61 for the hand

  @penalty @unbid-hand @case-renege-unbid
  Scenario: In an unbid hand the tricks are moved before they are scored
    Given the house rule bidding.first_hand is unbid
    And the house rule penalties.renege.tricks is 2
    And the house rule penalties.renege.to_opponents is true
    When North-South renege
    And the tricks are 4, 3, 4, 2
    Then North-South have 60
    And East-West have 70

  @penalty @case-renege-gives-nil
  Scenario: A side that is given its bid is given its nil too
    Given the house rule penalties.renege.result is set_and_made
    And the bids are 2, nil, 2, 5
    When North-South renege
    And the tricks are 4, 1, 4, 4
    Then North-South score -40 for the hand
    And East-West score 150 for the hand

  @penalty @boston @case-renege-gives-no-boston
  Scenario: A bid of thirteen that is given is no Boston
    Given the house rule penalties.renege.result is set_and_made
    And the house rule boston.bonus is 70
    And the bids are 1, 7, 1, 6
    When North-South renege
    And the tricks are 1, 6, 1, 5
    Then East-West score 130 for the hand

  @penalty @set-limit @case-renege-with-two-nils
  Scenario: Two nils have no contract for a penalty to set
    Given the house rule penalties.renege.result is set
    And the house rule end.sets is 1
    And the bids are nil, 5, nil, 5
    When North-South renege
    And the tricks are 0, 7, 0, 6
    Then the game goes on

  @penalty @first-hand-min @case-renege-in-first-hand
  Scenario: Tricks lost by a penalty do not count towards the first hand's minimum
    Given the house rule end.first_hand_min is 4
    And the house rule penalties.renege.tricks is 3
    And the bids are 2, 3, 1, 3
    When North-South renege
    And the tricks are 3, 4, 3, 3
    Then East-West win the game

  @penalty @case-offences
  Scenario Outline: Each offence has its own penalty
    Given the house rule penalties.<name>.points is 30
    And the bids are 3, 3, 3, 3
    When East-West <offend>
    And the tricks are 4, 3, 3, 3
    Then East-West score 30 for the hand
    And North-South score 61 for the hand

    Examples:
      | case        | name        | offend                        |
      | table-talk  | table_talk  | talk across the table         |
      | false-call  | false_call  | make a false call             |
      | out-of-turn | out_of_turn | play out of turn              |
      | own         | slow_play   | are penalised for "slow play" |

  @time-limit @case-time-called
  Scenario: Once time is called the hand is finished, and the higher score wins
    Given the house rule end.minutes is 30
    And the bids are 3, 3, 3, 3
    When time is called
    And the tricks are 4, 3, 3, 3
    Then North-South have 61
    And North-South win the game

  @time-limit @case-time-not-called
  Scenario: Until time is called the game goes on
    Given the house rule end.minutes is 30
    And the bids are 3, 3, 3, 3
    When the tricks are 4, 3, 3, 3
    Then the game goes on

  @time-limit @case-time-before-least-hands
  Scenario: The game goes on after time until the least number of hands is in
    Given the house rule end.minutes is 30
    And the house rule end.min_hands is 2
    And the bids are 3, 3, 3, 3
    When time is called
    And the tricks are 4, 3, 3, 3
    Then the game goes on
    When the next hand is dealt
    And the bids are 2, 4, 2, 4
    And the tricks are 2, 5, 2, 4
    Then East-West win the game
