Feature: The Friday club's own rules

  @nil-made
  Scenario: A nil is worth 50
    Given North bids nil and South bids 4
    When North takes 0 tricks and South takes 4
    Then North-South score 90 for the hand

  @target
  Scenario: The game ends at 300
    Given North-South have 250 with 0 bags
    And the bids are 2, 4, 3, 4
    When the tricks are 2, 4, 3, 4
    Then North-South have 300
    And North-South win the game
