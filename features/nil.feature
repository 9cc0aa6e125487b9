Feature: Nil
  A bid of nil is a promise to take no trick.

  Background:
    Given the ruleset is classic

  @nil-made @case-nil-made
  Scenario Outline: A nil that takes no trick earns a hundred
    Given North bids nil and South bids <bid>
    When North takes 0 tricks and South takes <south>
    Then North-South score <score> for the hand
    And North-South have <bags> bags

    Examples:
      | case         | bid | south | score | bags |
      | partner-over | 4   | 5     | 141   | 1    |
      | partner-all  | 13  | 13    | 230   | 0    |

  @nil-made @case-second-partner-nil
  Scenario: The second partner's nil counts as the first's does
    Given North bids 4 and South bids nil
    When North takes 4 tricks and South takes 0
    Then North-South score 140 for the hand

  @nil-made @case-nil-leaves-opponents-alone
  Scenario: A nil does not touch the other side's score
    Given the bids are nil, 4, 4, 4
    When the tricks are 0, 4, 5, 4
    Then North-South score 141 for the hand
    And East-West score 80 for the hand

  @nil-made @nil-failed @case-nil-on-each-side
  Scenario: Each side may have a nil
    Given the bids are nil, nil, 6, 5
    When the tricks are 0, 1, 7, 5
    Then North-South score 161 for the hand
    And East-West score -49 for the hand

  @nil-made @nil-failed @case-nil-value
  Scenario Outline: A table may give nil another value
    Given the house rule nil.points is 50
    And North bids nil and South bids 4
    When North takes <north> and South takes 4
    Then North-South score <score> for the hand

    Examples:
      | case   | north | score |
      | made   | 0     | 90    |
      | failed | 1     | -9    |

  @nil-failed @nil-bags @case-nil-failed
  Scenario Outline: A nil that takes any trick costs a hundred, once
    Given North bids nil and South bids 4
    When North takes <north> and South takes 4
    Then North-South score <score> for the hand
    And North-South have <score> with <north> bags

    Examples:
      | case | north | score |
      | one  | 1     | -59   |
      | two  | 2     | -58   |

  @nil-failed @nil-bags @case-second-partner-nil-failed
  Scenario: The second partner's nil fails as the first's does
    Given the bids are 4, 3, nil, 4
    When the tricks are 4, 3, 2, 4
    Then North-South have -58 with 2 bags
    And East-West have 70 with 0 bags

  @nil-partner @case-nil-trick-does-not-rescue
  Scenario: A failed nil's trick does not rescue the partner
    Given North bids nil and South bids 4
    When North takes 1 trick and South takes 3
    Then North-South score -139 for the hand

  @nil-partner @case-nil-takes-partners-tricks
  Scenario: The partner is set even if the nil bidder takes the whole contract
    Given North bids nil and South bids 4
    When North takes 4 tricks and South takes 0
    Then North-South score -136 for the hand

  @nil-partner @nil-made @case-nil-made-partner-set
  Scenario: A nil stands although the partner is set
    Given North bids nil and South bids 4
    When North takes 0 tricks and South takes 3
    Then North-South score 60 for the hand

  @nil-partner @case-nil-tricks-help
  Scenario Outline: At some tables a failed nil's tricks are pooled with the partner's
    Given the house rule nil.failed_tricks is help_partner
    And North bids nil and South bids 4
    When North takes <north> and South takes <south>
    Then North-South have <score> with <bags> bags

    Examples:
      | case        | north | south | score | bags |
      | rescued     | 1     | 3     | -60   | 0    |
      | overtrick   | 2     | 3     | -59   | 1    |
      | still-short | 1     | 2     | -140  | 0    |

  @nil-bags @case-nil-bags-when-set
  Scenario: A failed nil's trick is a bag although the partner is set
    Given North bids nil and South bids 4
    When North takes 1 trick and South takes 3
    Then North-South have -139 with 1 bag

  @nil-bags @overtricks @case-nil-bags-and-overtricks
  Scenario: A failed nil's bags add to the partner's
    Given North bids nil and South bids 4
    When North takes 2 tricks and South takes 6
    Then North-South have -56 with 4 bags

  @nil-bags @bag-penalty @case-nil-bag-is-tenth
  Scenario: A failed nil's trick can be the tenth bag
    Given North-South have 109 with 9 bags
    And North bids nil and South bids 4
    When North takes 1 trick and South takes 4
    Then North-South have -50 with 0 bags

  @nil-bags @case-milder-nil-bags
  Scenario Outline: Some tables count a failed nil's tricks for less
    Given the house rule <option> is <value>
    And North bids nil and South bids 4
    When North takes 2 tricks and South takes <south>
    Then North-South have <score> with <bags> bags

    Examples:
      | case             | option            | value   | south | score | bags |
      | ignored          | nil.failed_tricks | ignored | 4     | -60   | 0    |
      | ignored-no-help  | nil.failed_tricks | ignored | 3     | -140  | 0    |
      | no-points        | nil.bag_points    | false   | 5     | -59   | 3    |
      | dropped-when-set | nil.bags_when_set | false   | 3     | -140  | 0    |
      | kept-when-made   | nil.bags_when_set | false   | 4     | -58   | 2    |

  @both-nil @case-second-nil-allowed
  Scenario: The partner of a nil may bid nil too
    When North bids nil
    Then South may bid only nil, 1 to 13

  @both-nil @case-two-nils
  Scenario Outline: Partners' nils are scored one by one
    Given the bids are nil, 5, nil, 5
    When the tricks are <tricks>
    Then North-South score <score> for the hand
    And North-South have <score> with <bags> bags

    Examples:
      | case         | tricks     | score | bags |
      | both-made    | 0, 7, 0, 6 | 200   | 0    |
      | second-fails | 0, 6, 2, 5 | 2     | 2    |
      | both-fail    | 1, 6, 2, 4 | -197  | 3    |

  @both-nil @case-second-nil-barred
  Scenario: At some tables only one partner may bid nil
    Given the house rule nil.both is illegal
    When North bids nil
    Then East may bid nil
    And South may bid only 1 to 13
    And South may not bid nil

  @both-nil @case-double-nil
  Scenario Outline: At some tables two nils stand or fall together
    Given the house rule nil.both is together
    And the house rule nil.both_points is <stake>
    And North bids nil and South bids nil
    When North takes <north> and South takes <south>
    Then North-South score <score> for the hand

    Examples:
      | case      | stake | north | south | score |
      | made      | 400   | 0     | 0     | 400   |
      | one-fails | 200   | 0     | 2     | -198  |
      | both-fail | 150   | 1     | 2     | -147  |

  @both-nil @nil-partner @case-two-nils-pooled
  Scenario: Pooled tricks with no contract to help are overtricks
    Given the house rule nil.failed_tricks is help_partner
    And North bids nil and South bids nil
    When North takes 1 trick and South takes 2
    Then North-South have -197 with 3 bags

  @both-nil @nil-made @case-one-nil-is-not-together
  Scenario: The points for two nils together do not apply to one
    Given the house rule nil.both is together
    And the house rule nil.both_points is 400
    And North bids nil and South bids 4
    When North takes 0 tricks and South takes 4
    Then North-South score 140 for the hand

  @both-nil @contract @case-two-nils-bind-nothing
  Scenario: Where the later bid binds, two nils leave no contract
    Given the house rule bidding.form is second_binds
    And North bids nil and South bids nil
    When North takes 0 tricks and South takes 0
    Then North-South score 200 for the hand

  @nil-failed @case-nil-lost
  Scenario Outline: A failed nil may cost less than it would have won
    Given the house rule nil.lost is <lost>
    And North bids nil and South bids 4
    When North takes 1 trick and South takes 4
    Then North-South score <score> for the hand

    Examples:
      | case    | lost | score |
      | nothing | 0    | 41    |
      | half    | 50   | -9    |

  @both-nil @case-both-nil-lost
  Scenario: So may two nils that are scored together
    Given the house rule nil.both is together
    And the house rule nil.both_lost is 50
    And North bids nil and South bids nil
    When North takes 1 trick and South takes 0
    Then North-South score -49 for the hand

  @nil-sets @case-nil-sets-contract
  Scenario: A failed nil sets the partner, who took the bid
    Given the house rule nil.failure is sets_contract
    And North bids nil and South bids 4
    When North takes 1 trick and South takes 4
    Then North-South score -139 for the hand

  @nil-sets @set-limit @case-nil-counts-as-set
  Scenario: A failed nil counts towards the limit on sets, though the contract scores
    Given the house rule nil.failure is counts_as_set
    And the house rule end.sets is 1
    And the bids are nil, 4, 4, 4
    When the tricks are 1, 4, 4, 4
    Then North-South score -59 for the hand
    And East-West win the game

  @nil-sets @set-limit @case-made-nil-sets-nothing
  Scenario Outline: A nil that is made sets nothing
    Given the house rule nil.failure is <failure>
    And the house rule end.sets is 1
    And the bids are nil, 4, 4, 4
    When the tricks are 0, 5, 4, 4
    Then North-South score 140 for the hand
    And the game goes on

    Examples:
      | case     | failure       |
      | counts   | counts_as_set |
      | contract | sets_contract |

  @nil-sets @set-limit @case-two-nils-set-no-contract
  Scenario: Two nils have no contract for a failed nil to set
    Given the house rule nil.failure is sets_contract
    And the house rule end.sets is 1
    And the bids are nil, 5, nil, 5
    When the tricks are 1, 6, 0, 6
    Then the game goes on

  @set-limit @nil-failed @case-nil-is-no-set
  Scenario: Otherwise a failed nil is no set
    Given the house rule end.sets is 1
    And the bids are nil, 4, 4, 4
    When the tricks are 1, 4, 4, 4
    Then the game goes on

  @nil-made @case-nil-overtrumped
  Scenario: A nil bidder who trumps, and is overtrumped, has taken no trick
    South is left with every spade and the top diamond, and so takes all the tricks.

    Given East holds 2S 2C 3C 4C 5C 6C 7C 2D 3D 4D 5D 6D 7D
    And South holds 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS AD
    And the bids are 1, nil, 12, 1
    When North leads 5H and the others play 2S 3S AH
    And the hand is played out
    Then East-West score 90 for the hand

  @nil-failed @case-nil-takes-the-first-trick
  Scenario: A nil that takes the first trick, and no other, has failed
    South is left with only spades, and so takes all the other tricks.

    Given East holds AC 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD
    And South holds 3C 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS
    And the bids are 1, nil, 11, 1
    When North leads 2C and the others play AC 3C 4C
    And the hand is played out
    Then East-West score -109 for the hand

  @nil-failed @case-nil-takes-the-last-trick
  Scenario: A nil that takes the last trick, and no other, has failed
    Given the bids are 1, 11, nil, 1
    When North leads 2C and the others play 3S 2H 3H
    And East leads AS and the others play 3D 2S 3C
    And East leads KS and the others play 4D 4H 4C
    And East leads QS and the others play 5D 5H 5C
    And East leads JS and the others play 6D 6H 6C
    And East leads TS and the others play 7D 7H 7C
    And East leads 9S and the others play 8D 8H 8C
    And East leads 8S and the others play 9D 9H 9C
    And East leads 7S and the others play TD TH TC
    And East leads 6S and the others play JD JH JC
    And East leads 5S and the others play QD QH QC
    And East leads 4S and the others play KD KH KC
    And East leads 2D and the others play AD AH AC
    Then North-South score -109 for the hand

  @nil-made @nil-failed @case-nil-each-hand-afresh
  Scenario: Each nil is judged on the tricks of its own hand
    Given the bids are nil, 3, 4, 4
    When the tricks are 1, 4, 4, 4
    Then North-South score -59 for the hand
    When the next hand is dealt
    And the bids are nil, 3, 4, 4
    And the tricks are 0, 4, 4, 5
    Then North-South score 140 for the hand
    When the next hand is dealt
    And the bids are nil, 3, 4, 4
    And the tricks are 1, 4, 4, 4
    Then North-South score -59 for the hand
