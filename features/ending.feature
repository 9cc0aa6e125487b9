Feature: The end of the game
  Hand scores add up until a side reaches the target or the floor.

  Background:
    Given the ruleset is classic

  @running-total @case-hands-add-up
  Scenario: Each hand is added to the total once
    Given the bids are 3, 3, 3, 4
    When the tricks are 3, 3, 3, 4
    Then North-South have 60
    And East-West have 70
    When the next hand is dealt
    Then North-South have 60
    When the bids are 2, 5, 2, 5
    And the tricks are 2, 5, 2, 4
    Then North-South have 100
    And East-West have -30

  @running-total @case-total-from-a-standing
  Scenario: A total can rise from below zero, and fall from above it
    Given North-South have -40
    And East-West have 250
    And the bids are 3, 4, 3, 4
    When the tricks are 3, 4, 3, 3
    Then North-South have 20
    And East-West have 170

  @target @case-target-reached
  Scenario Outline: A side that reaches five hundred wins
    Given North-South have <north-south>
    And East-West have <east-west>
    And the bids are 3, 3, 3, 4
    When the tricks are 3, 3, 3, 4
    Then <winners> have <total>
    And <winners> win the game

    Examples:
      | case       | north-south | east-west | winners     | total |
      | exactly    | 440         | 200       | North-South | 500   |
      | past       | 480         | 200       | North-South | 540   |
      | other-side | 240         | 440       | East-West   | 510   |
      | by-a-point | 440         | 429       | North-South | 500   |

  @target @case-one-short-of-target
  Scenario: A side on 499 has not won
    Given North-South have 439 with 9 bags
    And the bids are 3, 3, 3, 4
    When the tricks are 3, 3, 3, 4
    Then North-South have 499
    And the game goes on

  @target @nil-made @case-nil-reaches-target
  Scenario: A nil can reach the target although the partner is set
    Given North-South have 440
    And the bids are nil, 5, 4, 5
    When the tricks are 0, 5, 3, 5
    Then North-South have 500
    And North-South win the game

  @target @bag-penalty @case-penalty-before-target
  Scenario: The bag penalty comes off before the target is tested
    Given North-South have 459 with 9 bags
    And the bids are 3, 3, 3, 3
    When the tricks are 4, 3, 3, 3
    Then North-South have 420
    And the game goes on

  @target @nil-failed @case-failed-nil-before-target
  Scenario: A failed nil comes off before the target is tested
    Given North-South have 470
    And the bids are nil, 4, 4, 4
    When the tricks are 1, 4, 4, 4
    Then North-South have 411
    And the game goes on

  @target @case-lower-target
  Scenario: A table may play to a lower target
    Given the house rule end.target is 300
    And North-South have 240
    And the bids are 3, 3, 3, 4
    When the tricks are 3, 3, 3, 4
    Then North-South win the game

  @target @case-higher-target
  Scenario: Under a higher target, five hundred does not win
    Given the house rule end.target is 600
    And North-South have 480
    And the bids are 3, 3, 3, 4
    When the tricks are 3, 3, 3, 4
    Then the game goes on

  @floor @case-floor-reached
  Scenario Outline: A side that falls to minus two hundred loses
    Given North-South have <before>
    And the bids are 3, 4, 3, 4
    When the tricks are 3, 4, 2, 4
    Then North-South have <after>
    And East-West win the game

    Examples:
      | case    | before | after |
      | exactly | -140   | -200  |
      | past    | -190   | -250  |

  @floor @case-one-short-of-floor
  Scenario: A side on minus 199 has not lost
    Given North-South have -139 with 1 bag
    And the bids are 3, 4, 3, 4
    When the tricks are 3, 4, 2, 4
    Then North-South have -199
    And the game goes on

  @floor @case-floor-in-one-hand
  Scenario: The first hand can lose the game
    Given the bids are nil, 2, 11, 2
    When the tricks are 1, 2, 8, 2
    Then North-South have -209
    And East-West win the game

  @floor @bag-penalty @case-bags-reach-floor
  Scenario: A bag penalty can lose the game
    Given North-South have -142 with 8 bags
    And the bids are 2, 3, 2, 4
    When the tricks are 3, 3, 3, 4
    Then North-South have -200
    And East-West win the game

  @floor @case-big-loss-above-floor
  Scenario: The floor is for the total, and not for one hand's score
    Given North-South have 100
    And the bids are nil, 2, 11, 2
    When the tricks are 1, 2, 8, 2
    Then North-South have -109
    And the game goes on

  @floor @case-higher-floor
  Scenario: A table may have a higher floor
    Given the house rule end.floor is -100
    And the bids are 5, 2, 5, 2
    When the tricks are 5, 2, 4, 2
    Then East-West win the game

  @running-total @case-no-floor
  Scenario: With no floor, a side plays on however low it falls
    Given the house rule end.floor is null
    And North-South have -190
    And the bids are 3, 4, 3, 4
    When the tricks are 3, 4, 2, 4
    Then North-South have -250
    And the game goes on

  @higher-wins @case-higher-wins
  Scenario Outline: With both sides at a limit, the higher score wins
    Given North-South have <north-south>
    And East-West have <east-west>
    And the bids are <bids>
    When the tricks are 3, 3, 3, 4
    Then <winners> win the game

    Examples:
      | case             | north-south | east-west | bids       | winners     | note         |
      | both-past-target | 480         | 440       | 3, 3, 3, 4 | North-South | 540 to 510   |
      | from-behind      | 450         | 441       | 3, 3, 3, 4 | East-West   | 510 to 511   |
      | both-past-floor  | -150        | -130      | 4, 4, 4, 4 | East-West   | -230 to -210 |
      | target-and-floor | 440         | -120      | 3, 4, 3, 4 | North-South | 500 to -200  |

  @tie @case-tie-plays-on
  Scenario: Level at the target, the sides play another hand
    Given North-South have 450
    And East-West have 440
    And the bids are 3, 3, 3, 4
    When the tricks are 3, 3, 3, 4
    Then North-South have 510
    And East-West have 510
    And the game goes on
    When the next hand is dealt
    And the bids are 3, 3, 3, 4
    And the tricks are 3, 3, 3, 4
    Then East-West win the game

  @tie @case-tie-falls-back
  Scenario: Sides that tie and then fall back under the target go on
    Given North-South have 450
    And East-West have 440
    And the bids are 3, 3, 3, 4
    When the tricks are 3, 3, 3, 4
    And the next hand is dealt
    And the bids are 4, 4, 4, 5
    And the tricks are 3, 3, 3, 4
    Then North-South have 430
    And East-West have 420
    And the game goes on

  @tie @case-tie-at-floor
  Scenario: Level at the floor, the sides play on too
    Given North-South have -120
    And East-West have -120
    And the bids are 4, 4, 4, 4
    When the tricks are 3, 3, 3, 4
    Then the game goes on

  @tie @game-over @case-tie-is-drawn
  Scenario Outline: At some tables level scores at a limit are a draw
    Given the house rule end.tie is draw
    And North-South have <north-south>
    And East-West have <east-west>
    And the bids are <bids>
    When the tricks are 3, 3, 3, 4
    Then the game is drawn
    And no further move is taken

    Examples:
      | case   | north-south | east-west | bids       |
      | target | 450         | 440       | 3, 3, 3, 4 |
      | floor  | -120        | -120      | 4, 4, 4, 4 |

  @tie @case-level-midway
  Scenario: Level scores inside the limits are no draw
    Given the house rule end.tie is draw
    And the bids are 3, 3, 3, 3
    When the tricks are 3, 3, 3, 4
    And the next hand is dealt
    And the bids are 3, 3, 3, 3
    And the tricks are 4, 3, 3, 3
    Then North-South have 121
    And East-West have 121
    And the game goes on

  @game-over @case-finished-game
  Scenario Outline: A finished game takes no more moves
    Given North-South have <before>
    And the bids are <bids>
    When the tricks are 3, 3, 3, 4
    Then <winners> win the game
    And no further move is taken

    Examples:
      | case   | before | bids       | winners     |
      | target | 480    | 3, 3, 3, 4 | North-South |
      | floor  | -150   | 4, 3, 4, 4 | East-West   |

  @hand-limit @case-hand-limit
  Scenario: A game of two hands ends with the second, and the higher score wins
    Given the house rule end.hands is 2
    And the bids are 3, 3, 3, 4
    When the tricks are 3, 3, 3, 4
    Then the game goes on
    When the next hand is dealt
    And the bids are 4, 2, 4, 3
    And the tricks are 4, 2, 4, 3
    Then North-South have 140
    And North-South win the game

  @hand-limit @case-no-target
  Scenario: With no target, only the number of hands ends the game
    Given the house rule end.hands is 4
    And the house rule end.target is null
    And the bids are nil, 1, 13, 1
    When the tricks are 0, 0, 13, 0
    And the next hand is dealt
    And the bids are nil, 1, 13, 1
    And the tricks are 0, 0, 13, 0
    And the next hand is dealt
    And the bids are 3, 3, 3, 4
    And the tricks are 3, 3, 3, 4
    Then North-South have 520
    And the game goes on

  @hand-limit @tie @case-level-after-last-hand
  Scenario: Level after the last hand, the sides play one more
    Given the house rule end.hands is 1
    And the bids are 4, 4, 4, 4
    When the tricks are 3, 3, 3, 4
    Then the game goes on
    When the next hand is dealt
    And the bids are 3, 3, 3, 4
    And the tricks are 3, 3, 3, 4
    Then East-West win the game

  @hand-limit @total-min @case-thrown-in-does-not-count
  Scenario: A hand that is thrown in is not one of the hands
    Given the house rule end.hands is 2
    And the house rule bidding.total_min is 11
    When the bids are 2, 2, 2, 2
    Then the hand is thrown in
    When the next hand is dealt
    And the bids are 3, 3, 3, 4
    And the tricks are 3, 3, 3, 4
    Then the game goes on

  @set-limit @case-set-limit
  Scenario: The second set loses the game, even for the side that is ahead
    Given the house rule end.sets is 2
    And the bids are 1, 1, 1, 1
    When the tricks are 1, 6, 0, 6
    Then the game goes on
    When the next hand is dealt
    And the bids are 3, 3, 3, 4
    And the tricks are 3, 3, 3, 4
    And the next hand is dealt
    And the bids are 1, 1, 1, 1
    And the tricks are 1, 6, 0, 6
    Then North-South have 20
    And East-West have -70
    And East-West win the game

  @set-limit @higher-wins @case-both-set-out
  Scenario: If both sides are set out, the higher score wins
    Given the house rule end.sets is 1
    And the bids are 4, 4, 4, 5
    When the tricks are 4, 3, 3, 3
    Then North-South win the game

  @set-limit @case-failed-nil-is-no-set
  Scenario: A failed nil is not a set
    Given the house rule end.sets is 1
    And the bids are nil, 4, 4, 4
    When the tricks are 1, 4, 4, 4
    Then the game goes on

  @set-limit @target @case-sets-before-target
  Scenario: A side that is set out loses although it has reached the target
    Given the house rule end.sets is 1
    And the house rule end.target is 90
    And the bids are nil, 2, 1, 2
    When the tricks are 0, 6, 0, 7
    Then North-South have 90
    And East-West win the game

  @sets-in-a-row @case-sets-in-a-row
  Scenario: Two sets in a row lose the game
    Given the house rule end.sets_in_a_row is 2
    And the bids are 2, 5, 2, 5
    When the tricks are 2, 5, 1, 5
    Then the game goes on
    When the next hand is dealt
    And the bids are 2, 5, 2, 5
    And the tricks are 2, 5, 1, 5
    Then East-West win the game

  @sets-in-a-row @higher-wins @case-both-set-twice
  Scenario: If both sides are set twice in a row, the higher score wins
    Given the house rule end.sets_in_a_row is 2
    And the bids are 4, 4, 4, 5
    When the tricks are 4, 3, 3, 3
    And the next hand is dealt
    And the bids are 4, 4, 4, 5
    And the tricks are 4, 3, 3, 3
    Then North-South have -160
    And East-West have -180
    And North-South win the game

  @sets-in-a-row @case-run-of-sets-broken
  Scenario: A made contract between two sets ends the run
    Given the house rule end.sets_in_a_row is 2
    And the bids are 2, 5, 2, 5
    When the tricks are 2, 5, 1, 5
    And the next hand is dealt
    And the bids are 3, 3, 3, 4
    And the tricks are 3, 3, 3, 4
    And the next hand is dealt
    And the bids are 2, 5, 2, 5
    And the tricks are 2, 5, 1, 5
    Then the game goes on

  @first-hand-min @case-first-hand-too-few
  Scenario: A side with too few tricks in the first hand loses, though it is ahead
    Given the house rule end.first_hand_min is 4
    And the bids are 2, 6, 1, 6
    When the tricks are 2, 5, 1, 5
    Then East-West win the game

  @first-hand-min @case-first-hand-enough
  Scenario: The least number is enough, and later hands need none
    Given the house rule end.first_hand_min is 4
    And the bids are 2, 4, 2, 4
    When the tricks are 2, 5, 2, 4
    Then the game goes on
    When the next hand is dealt
    And the bids are 1, 5, 1, 5
    And the tricks are 1, 6, 1, 5
    Then the game goes on
