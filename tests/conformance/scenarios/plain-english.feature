# A "wrong:" comment gives a line that is false in place of the line above it.
Feature: A tester's own English

  Scenario: A side, with no seats named
    Given East-West bid six
    When East-West win 8 books
    Then East-West should score 62 points
    # wrong: Then East-West should score 63 points

  Scenario: Points and bags, stated apart
    Given Team A has 139 points
    And Team A has 9 bags
    And Team A bids 4 and takes 6 tricks
    Then Team A should have 81 points and one bag
    # wrong: Then Team A should have 81 points and two bags

  Scenario: A hand and the scores as tables
    When the following hand is played:
      | player | bid | books |
      | North  | 3   | 3     |
      | East   | nil | 1     |
      | South  | 3   | 4     |
      | West   | 5   | 5     |
    Then the scores should be:
      | team   | score | bags |
      | Team 1 | 61    | 1    |
      | Team 2 | -49   | 1    |
      # wrong: | Team 2 | -50 | 1 |

  Scenario: Several hands, a row to each
    Given the score is 100 to 50
    When these hands are played:
      | hand | NS bid | NS tricks | EW bid | EW tricks | NS total |
      | 1    | 5      | 7         | 6      | 6         | 152      |
      | 2    | 8      | 6         | 5      | 7         | 72       |
    Then the score should be 72 to 162
    # wrong: Then the score should be 72 to 160

  Scenario: A second hand needs no deal to be stated
    Given North-South bid 4
    When North-South take 5 tricks
    And North-South bid 6
    And North-South take 6 tricks
    Then North-South have 101 points
    # wrong: Then North-South have 60 points

  Scenario: Cards in words
    Given South has the nine of clubs and the queen of spades
    When East leads the four of clubs
    Then South must play the nine of clubs
    # wrong: Then South can play the queen of spades

  Scenario: An attempt
    Given a new game
    And spades have not been broken
    And West holds KS 4D
    When West tries to lead KS
    # wrong: When West tries to lead 4D
    Then the play should be refused

  Scenario: A bid that is accepted
    When West bids 13
    # wrong: When West bids 14
    Then the bid is accepted

  Scenario: A trick in one step
    When West leads 9D, North plays KD, East plays 3S and South plays AD
    Then East should take the trick and should lead next
    # wrong: Then South should take the trick

  Scenario: Being set
    Given North-South bid 9
    When North-South take only 8 tricks
    Then North-South are set and lose 90 points
    # wrong: Then North-South make their bid

  Scenario: The end
    Given East-West have 470 points
    # wrong: Given East-West have 360 points
    And East goes nil and West bids 3
    When East takes no tricks and West takes three
    Then the game should be over
    And Team 2 wins
