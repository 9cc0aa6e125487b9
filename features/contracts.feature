Feature: Scoring a contract
  A side scores for the tricks that it bid, if it takes them.

  Background:
    Given the ruleset is classic

  @partners @contract-made @case-opposite-seats-pool
  Scenario: Opposite seats pool their tricks
    Given the bids are 3, 3, 3, 3
    When the tricks are 5, 4, 2, 2
    Then North-South score 61 for the hand
    And East-West score 60 for the hand

  @partners @contract-set @case-neighbours-do-not-help
  Scenario: A neighbour's tricks are no help
    Given the bids are 3, 3, 3, 3
    When the tricks are 2, 7, 3, 1
    Then North-South score -60 for the hand
    And East-West score 62 for the hand

  @contract @contract-made @case-bids-add-up
  Scenario Outline: Partners' bids add up, and either may take the tricks
    Given North bids <north bid> and South bids <south bid>
    When North takes <north> and South takes <south>
    Then North-South score <score> for the hand

    Examples:
      | case           | north bid | south bid | north | south | score |
      | one-covers     | 5         | 2         | 1     | 6     | 70    |
      | one-takes-none | 1         | 5         | 0     | 6     | 60    |

  @contract @case-second-bid-binds
  Scenario Outline: At some tables the later bid is the whole contract
    Given the house rule bidding.form is second_binds
    And North bids <north bid> and South bids <south bid>
    When North takes <north> and South takes <south>
    Then North-South score <score> for the hand

    Examples:
      | case       | north bid | south bid | north | south | score |
      | higher     | 3         | 5         | 3     | 3     | 51    |
      | lower      | 6         | 4         | 2     | 2     | 40    |
      | second-nil | 4         | nil       | 4     | 0     | 140   |

  @contract @case-second-binds-without-nil
  Scenario: The later bid binds at a table with no nil too
    Given the house rule bidding.form is second_binds
    And the house rule bidding.zero is illegal
    And North bids 3 and South bids 7
    When North takes 3 tricks and South takes 4
    Then North-South score 70 for the hand

  @contract @case-side-bid
  Scenario: At some tables one bid speaks for the side
    Given the house rule bidding.form is side
    And the house rule bidding.zero is illegal
    And North bids 6 and East bids 5
    When the tricks are 2, 2, 5, 4
    Then North-South score 61 for the hand
    And East-West score 51 for the hand

  @contract @contract-made @case-each-bids-without-nil
  Scenario: With no nil, both partners still bid
    Given the house rule bidding.zero is illegal
    And the bids are 2, 3, 4, 4
    When the tricks are 3, 3, 3, 4
    Then North-South score 60 for the hand

  @contract-made @case-made-exactly
  Scenario Outline: A contract made exactly scores ten a trick
    Given North bids <north> and South bids <south>
    When North takes <north> and South takes <south>
    Then North-South have <score> with 0 bags

    Examples:
      | case     | north | south | score |
      | two      | 1     | 1     | 20    |
      | thirteen | 6     | 7     | 130   |

  @contract-made @overtricks @case-paid-for-the-bid
  Scenario: The tens are for tricks bid, not for tricks taken
    Given the bids are 2, 3, 2, 4
    When the tricks are 3, 3, 3, 4
    Then North-South score 42 for the hand
    And East-West score 70 for the hand

  @contract-made @contract-set @case-points-a-trick
  Scenario: A table may give a trick another value
    Given the house rule contract.points is 5
    And the bids are 3, 3, 4, 3
    When the tricks are 4, 3, 4, 2
    Then North-South score 36 for the hand
    And East-West score -30 for the hand

  @overtricks @case-overtricks
  Scenario Outline: Each overtrick scores one, and is a bag
    Given North bids <north bid> and South bids <south bid>
    When North takes <north> and South takes <south>
    Then North-South score <score> for the hand
    And North-South have <score> with <bags> bags

    Examples:
      | case            | north bid | south bid | north | south | score | bags |
      | two             | 3         | 4         | 4     | 5     | 72    | 2    |
      | nine            | 2         | 2         | 6     | 7     | 49    | 9    |
      | net-of-partners | 3         | 4         | 6     | 2     | 71    | 1    |

  @overtricks @case-overtrick-value
  Scenario Outline: An overtrick is a bag whatever it scores
    Given the house rule contract.overtrick_points is <points>
    And North bids 3 and South bids 4
    When North takes 4 tricks and South takes 5
    Then North-South have <score> with 2 bags

    Examples:
      | case      | points | score |
      | nothing   | 0      | 70    |
      | two       | 2      | 74    |
      | minus-ten | -10    | 50    |

  @contract-set @case-set
  Scenario Outline: A set costs ten for each trick bid, however many were taken
    Given North bids <north bid> and South bids <south bid>
    When North takes <north> and South takes <south>
    Then North-South score <score> for the hand
    And North-South have <score> with 0 bags

    Examples:
      | case             | north bid | south bid | north | south | score |
      | one-short        | 3         | 4         | 3     | 3     | -70   |
      | no-trick         | 3         | 4         | 0     | 0     | -70   |
      | one-partner-over | 3         | 4         | 5     | 1     | -70   |
      | thirteen         | 6         | 7         | 6     | 6     | -130  |

  @contract-set @case-both-sides-set
  Scenario: Both sides can be set in one hand
    Given the bids are 4, 4, 4, 5
    When the tricks are 4, 3, 3, 3
    Then North-South score -80 for the hand
    And East-West score -90 for the hand

  @contract-set @case-milder-sets
  Scenario Outline: Some tables charge less for a set
    Given the house rule contract.set is <rule>
    And North bids 3 and South bids 4
    When North takes 2 tricks and South takes 3
    Then North-South score <score> for the hand

    Examples:
      | case      | rule            | score |
      | nothing   | zero            | 0     |
      | shortfall | minus_shortfall | -20   |

  @overtrick-limit @case-overtrick-limit
  Scenario Outline: Too many overtricks are a set, and bring no bags
    Given the house rule contract.overtrick_limit is 2
    And North bids 2 and South bids 2
    When North takes <north> and South takes 3
    Then North-South have <score> with <bags> bags

    Examples:
      | case     | north | score | bags |
      | at-limit | 3     | 42    | 2    |
      | past-it  | 4     | -40   | 0    |

  @overtrick-limit @case-overtrick-limit-small-contracts
  Scenario Outline: A contract of 0 is never set by its overtricks, and one of 1 is
    Given the house rule contract.overtrick_limit is 2
    And the house rule bidding.zero is plain
    And North bids 0 and South bids <south>
    When North takes 2 tricks and South takes 2
    Then North-South score <score> for the hand

    Examples:
      | case | south | score |
      | none | 0     | 4     |
      | one  | 1     | -10   |

  @overtrick-limit @big-bid @case-big-bid-spared
  Scenario Outline: A table may spare a big bid from the overtrick limit
    Given the house rule contract.overtrick_limit is 1
    And the house rule contract.overtrick_limit_spares is <spared>
    And the house rule big_bid.from is 10
    And North bids 5 and South bids 5
    When North takes 6 tricks and South takes 6
    Then North-South score <score> for the hand

    Examples:
      | case       | spared      | score |
      | spared     | [big_bid]   | 202   |
      | none-is    | []          | -100  |
      | another-is | [blind_bid] | -100  |

  @overtrick-limit @blind-bid @case-blind-bid-spared
  Scenario Outline: A table may spare a blind bid from the overtrick limit
    Given the house rule contract.overtrick_limit is 1
    And the house rule contract.overtrick_limit_spares is <spared>
    And the house rule blind_bid.min is 6
    And North bids blind 6
    When North takes 4 tricks and South takes 4
    Then North-South score <score> for the hand

    Examples:
      | case    | spared      | score |
      | spared  | [blind_bid] | 122   |
      | none-is | []          | -120  |

  @big-bid @case-big-bid
  Scenario Outline: A contract of ten or more scores two hundred
    Given the house rule big_bid.from is 10
    And North bids 5 and South bids <south bid>
    When North takes 5 tricks and South takes <south>
    Then North-South score <score> for the hand

    Examples:
      | case           | south bid | south | score |
      | ten            | 5         | 5     | 200   |
      | eleven-and-one | 6         | 7     | 201   |
      | nine-takes-ten | 4         | 5     | 91    |
      | ordinary-set   | 5         | 4     | -100  |

  @big-bid @case-big-bid-stakes
  Scenario Outline: A table may name its own stakes for a big bid
    Given the house rule big_bid.from is 10
    And the house rule big_bid.made is 150
    And the house rule big_bid.set is 120
    And North bids 5 and South bids 5
    When North takes 5 tricks and South takes <south>
    Then North-South score <score> for the hand

    Examples:
      | case | south | score |
      | made | 5     | 150   |
      | set  | 4     | -120  |

  @boston @case-boston-bonus
  Scenario Outline: Bidding and taking every trick earns a bonus
    Given the house rule boston.bonus is 100
    And the bids are 6, 1, <south bid>, 1
    When the tricks are 6, 0, 7, 0
    Then North-South score <score> for the hand
    And the game goes on

    Examples:
      | case       | south bid | score |
      | all-bid    | 7         | 230   |
      | twelve-bid | 6         | 121   |

  @boston @case-boston-least-bid
  Scenario Outline: At some tables a bid of ten is enough for a Boston
    Given the house rule boston.bonus is 100
    And the house rule boston.min_bid is 10
    And North bids <north bid> and South bids <south bid>
    When North takes <north> and South takes <south>
    Then North-South score <score> for the hand

    Examples:
      | case             | north bid | south bid | north | south | score |
      | ten-bid          | 5         | 5         | 6     | 7     | 203   |
      | nine-bid         | 4         | 5         | 6     | 7     | 94    |
      | twelve-taken     | 5         | 5         | 6     | 6     | 102   |
      | one-taken-by-nil | nil       | 10        | 1     | 12    | 3     |

  @boston @case-boston-wins
  Scenario: At some tables a Boston wins the game, even from behind
    Given the house rule boston.wins is true
    And East-West have 300
    And the bids are 6, 1, 7, 1
    When the tricks are 6, 0, 7, 0
    Then North-South have 130
    And North-South win the game

  @boston @overtrick-limit @case-set-is-no-boston
  Scenario: Every trick is no Boston if so many overtricks are a set
    Given the house rule boston.min_bid is 6
    And the house rule boston.bonus is 100
    And the house rule contract.overtrick_limit is 2
    And North bids 3 and South bids 3
    When North takes 7 tricks and South takes 6
    Then North-South score -60 for the hand

  @big-bid @case-big-bid-bonus
  Scenario: A bonus is added to a big bid's ordinary points
    Given the house rule big_bid.from is 10
    And the house rule big_bid.bonus is 50
    And North bids 5 and South bids 5
    When North takes 6 tricks and South takes 5
    Then North-South score 151 for the hand

  @big-bid @case-big-bid-exact
  Scenario Outline: A big bid that must be exact is set by an overtrick, which is no bag
    Given the house rule big_bid.from is 10
    And the house rule big_bid.set is 200
    And the house rule big_bid.exact is <exact>
    And North bids 5 and South bids 5
    When North takes <north> tricks and South takes 5
    Then North-South have <score> with <bags> bags

    Examples:
      | case        | exact | north | score | bags |
      | over        | true  | 6     | -200  | 0    |
      | made        | true  | 5     | 200   | 0    |
      | need-not-be | false | 6     | 201   | 1    |

  @boston @case-boston-points
  Scenario: A Boston has a score of its own
    Given the house rule boston.points is 200
    And North bids 7 and South bids 6
    When North takes 7 tricks and South takes 6
    Then North-South score 200 for the hand

  @boston @case-boston-scored
  Scenario Outline: A Boston that wins is scored, or leaves the totals as they were
    Given the house rule boston.wins is true
    And the house rule boston.bonus is 70
    And the house rule boston.scored is <scored>
    And North-South have 120
    And East-West have 100
    And the bids are 7, 1, 6, 1
    When the tricks are 7, 0, 6, 0
    Then North-South win the game
    And North-South have <north-south>
    And East-West have <east-west>

    Examples:
      | case | scored | north-south | east-west |
      | yes  | true   | 320         | 80        |
      | no   | false  | 120         | 100       |

  @boston @case-boston-that-does-not-win
  Scenario: A Boston that does not win the game is always scored
    Given the house rule boston.bonus is 70
    And the house rule boston.scored is false
    And the bids are 7, 1, 6, 1
    When the tricks are 7, 0, 6, 0
    Then North-South have 200

  @boston @case-boston-unscored-others-scored
  Scenario: A hand with no Boston is scored all the same
    Given the house rule boston.wins is true
    And the house rule boston.scored is false
    And the bids are 3, 3, 3, 3
    When the tricks are 4, 3, 3, 3
    Then North-South have 61

  @contract @case-scored-alone
  Scenario Outline: Where each bid is scored alone, a partner's overtricks rescue nothing
    Given the house rule contract.scored is <scored>
    And North bids 3 and South bids 4
    When North takes 2 tricks and South takes 6
    Then North-South have <score> with <bags> bags

    Examples:
      | case     | scored   | score | bags |
      | alone    | alone    | 12    | 2    |
      | together | together | 71    | 1    |
