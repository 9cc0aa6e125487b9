Feature: Worked examples from published rules
  The figures are those of the source named above each scenario. Where a source gives only
  a side's total, it is split between the partners here.

  Background:
    Given the ruleset is classic

  # Source: Pagat, https://www.pagat.com/auctionwhist/spades.html
  @bag-penalty @bags-carry @case-pagat-337
  Scenario Outline: Pagat's side on 337 bids five
    Given North-South have 337 with 7 bags
    And North bids 3 and South bids 2
    When North takes <north> and South takes <south>
    Then North-South have <after>

    Examples:
      | case  | north | south | after |
      | take7 | 4     | 3     | 389   |
      | take8 | 4     | 4     | 290   |
      | take9 | 5     | 4     | 291   |

  # Source: Pagat, https://www.pagat.com/auctionwhist/spades.html and its #var_scoring
  @bag-penalty @case-pagat-369
  Scenario Outline: Pagat's side on 369 bids seven and takes nine
    Given the house rule bags.penalty is <penalty>
    And North-South have 369 with 9 bags
    And North bids 4 and South bids 3
    When North takes 5 tricks and South takes 4
    Then North-South have <after>

    Examples:
      | case     | penalty | after |
      | standard | 100     | 341   |
      | digit    | 110     | 331   |

  # Source: Pagat, https://www.pagat.com/auctionwhist/spades.html#NYC
  @big-bid @case-pagat-nyc-ten-take12
  Scenario: Pagat's New York side bids ten and takes twelve
    Given the house rule big_bid.from is 10
    And the house rule big_bid.set is 200
    And the house rule contract.overtrick_points is 0
    And the house rule bags.limit is null
    And North bids 5 and South bids 5
    When North takes 6 tricks and South takes 6
    Then North-South have 200

  # Source: Pagat, https://www.pagat.com/auctionwhist/spades.html#NYC
  @big-bid @case-pagat-nyc-ten-set
  Scenario: Pagat's New York side bids ten and takes nine
    Given the house rule big_bid.from is 10
    And the house rule big_bid.set is 200
    And North bids 5 and South bids 5
    When North takes 5 tricks and South takes 4
    Then North-South have -200

  # Source: Pagat, https://www.pagat.com/auctionwhist/spades.html#three
  @overtricks @case-pagat-3p
  Scenario Outline: Pagat's lone player loses ten for each overtrick
    Given the house rule table.sides is 4
    And the house rule contract.overtrick_points is -10
    And the house rule bags.limit is null
    And North bids <bid>
    When North takes <tricks> tricks
    Then North has <after>

    Examples:
      | case       | bid | tricks | after |
      | bid4-take5 | 4   | 5      | 30    |
      | bid3-take7 | 3   | 7      | -10   |

  # Source: Bicycle, https://bicyclecards.com/how-to-play/spades
  @contract-made @overtricks @case-bicycle
  Scenario Outline: Bicycle's player makes the bid
    Given the house rule table.sides is 4
    And North bids <bid>
    When North takes <tricks> tricks
    Then North has <after>

    Examples:
      | case       | bid | tricks | after |
      | 7-exact    | 7   | 7      | 70    |
      | bid5-take8 | 5   | 8      | 53    |

  # Source: Bicycle, https://bicyclecards.com/how-to-play/spades
  @contract-set @case-bicycle-bid4-take3
  Scenario: Bicycle's player falls short
    Given the house rule table.sides is 4
    And the house rule contract.set is zero
    And North bids 4
    When North takes 3 tricks
    Then North has 0

  # Source: Trickster Cards, https://www.trickstercards.com/help/spades/
  @overtricks @contract @case-trickster-3and4-take8
  Scenario: Trickster's partners bid three and four, and take eight
    Given North bids 3 and South bids 4
    When North takes 4 tricks and South takes 4
    Then North-South have 71

  # Source: MSN Games, http://zone.msn.com/en/spades/article/shvllearntoplay3.htm
  @contract @contract-made @contract-set @overtricks @case-msn
  Scenario Outline: MSN's side bids six
    Given North bids 3 and South bids 3
    When North takes <north> and South takes <south>
    Then North-South have <after>

    Examples:
      | case       | north | south | after |
      | 6-exact    | 3     | 3     | 60    |
      | 6-set      | 3     | 2     | -60   |
      | bid6-take7 | 4     | 3     | 61    |

  # Source: MSN Games, http://zone.msn.com/en/spades/article/shvllearntoplay3.htm
  @nil-partner @nil-bags @case-msn-failed-nil-and-set
  Scenario: MSN's nil fails, and the partner is set
    Given the house rule nil.bag_points is false
    And North bids nil and South bids 2
    When North takes 1 trick and South takes 1
    Then North-South have -120
