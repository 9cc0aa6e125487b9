Feature: Winning tricks
  The highest spade wins, or else the highest card of the suit led.

  Background:
    Given the ruleset is classic

  @trump-wins @case-trump-wins
  Scenario Outline: The highest spade wins the trick
    When North leads <lead> and the others play <cards>
    Then <winner> wins the trick

    Examples:
      | case             | lead | cards    | winner |
      | two-beats-an-ace | AH   | 2S KH QH | East   |
      | trump-last       | KC   | AC 4C 3S | West   |
      | overtrump        | 5H   | 4S 9S AH | South  |
      | undertrump       | 5H   | JS AH TS | East   |
      | three-trumps     | 5D   | 4S 9S KS | West   |
      | spades-led       | AS   | 2S 9S KS | North  |
      | spade-lead-unmet | 3S   | AH AD AC | North  |

  @led-suit-wins @case-led-suit-wins
  Scenario Outline: With no spade, the highest card of the suit led wins
    When North leads <lead> and the others play <cards>
    Then <winner> wins the trick

    Examples:
      | case                | lead | cards    | winner |
      | last-card-off-suit  | AH   | 3H 4H 2D | North  |
      | higher-discard      | 5D   | AH 9D 7D | South  |
      | follows-discard     | 5C   | KD AD 6C | West   |
      | nobody-follows      | 3D   | AH AC KH | North  |
      | same-rank-discarded | 4C   | 9C 9H 9D | East   |

  @led-suit-wins @trump-wins @winner-leads @case-tricks-are-counted
  Scenario: Each trick is counted to its winner, and the table is cleared
    Given West deals
    When North leads 5H and the others play KH 7H 8H
    Then the tricks won are 0, 1, 0, 0
    When East leads 4D and the others play 6D 3S AD
    Then the tricks won are 0, 1, 0, 1
    When West leads 6C and the others play 7C AC 9C
    Then the tricks won are 0, 2, 0, 1
    When East leads 6H
    Then the trick shows 6H

  @thirteen-tricks @case-not-scored-early
  Scenario: The hand is not scored until its last card
    Given North holds AS KS
    When North leads AS and the others play 3S 4S 5S
    Then the hand goes on
    When North leads KS and the others play 6S 7S
    Then the hand goes on
    And it is West's turn

  @thirteen-tricks @case-last-trick-counts
  Scenario: The thirteenth trick counts towards the score
    Given North bids 12 and South bids 1
    When North takes 13 tricks and South takes 0
    Then North-South score 130 for the hand

  @top-trumps @trump-wins @case-top-trumps-win
  Scenario Outline: Top trumps rank above the ace of spades, in their stated order
    Given the house rule deck.top_trumps is [BJ, LJ, 2D, 2S]
    And the house rule deck.removed is [2C, 2H]
    When North leads <lead> and the others play <cards>
    Then <winner> wins the trick

    Examples:
      | case                | lead | cards    | winner |
      | big-over-little     | LJ   | BJ AS KS | East   |
      | little-over-two     | AS   | 2D LJ 2S | South  |
      | diamond-over-spade  | 2S   | AS KS 2D | West   |
      | two-over-ace        | AS   | 2S KS QS | East   |
      | joker-trumps        | AH   | 3H LJ AS | South  |
      | two-trumps-diamonds | AD   | 2D KD AS | East   |

  @top-trumps @follow-suit @case-top-trump-follows-spades
  Scenario Outline: A top trump leads and follows as a spade
    Given the house rule deck.top_trumps is [BJ, LJ, 2D, 2S]
    And the house rule deck.removed is [2C, 2H]
    And East holds <cards>
    When North leads <lead>
    Then East may play only <legal>
    And East may not play <refused>

    Examples:
      | case        | cards       | lead | legal | refused |
      | spade-led   | LJ 2D 9D 5C | 9S   | LJ 2D | 9D      |
      | two-led     | 4S KH 9D 5C | 2D   | 4S    | 9D      |
      | diamond-led | BJ 2D 9D 5C | KD   | 9D    | 2D BJ   |

  @top-trumps @spade-lead @case-top-trump-not-led
  Scenario: A top trump may not be led until spades are broken
    Given the house rule deck.top_trumps is [BJ, LJ, 2D, 2S]
    And the house rule deck.removed is [2C, 2H]
    And spades are not broken
    And North holds BJ 2D 4S KH 5H 8D 4D 7C
    And North is to lead
    Then North may play only KH 5H 8D 4D 7C
    And North may not play BJ 2D

  @top-trumps @spades-broken @case-top-trump-breaks
  Scenario: Trumping with a joker breaks spades
    Given the house rule deck.top_trumps is [BJ, LJ]
    And the house rule deck.removed is [2C, 2H]
    And spades are not broken
    And East holds LJ 5S AD 9D 5D JC 8C 4C
    When North leads 5H and the others play LJ 7H 8H
    Then East may play 5S

  @duplicate-cards @case-identical-cards
  Scenario Outline: Of two identical best cards, the table's rule picks one
    Given the house rule deck.packs is 2
    And the house rule play.duplicate_winner is <rule>
    When North leads <lead> and the others play <cards>
    Then <winner> wins the trick

    Examples:
      | case          | rule    | lead | cards    | winner |
      | later         | later   | AH   | 3H AH 4H | South  |
      | earlier       | earlier | AH   | 3H AH 4H | North  |
      | later-trump   | later   | AH   | 5S 3H 5S | West   |
      | earlier-trump | earlier | AH   | 5S 3H 5S | East   |
      | not-the-best  | later   | 9H   | KH 9H 4H | East   |

  @duplicate-cards @must-beat @case-twin-beats
  Scenario: Where the later twin wins, it is a card that beats
    Given the house rule deck.packs is 2
    And the house rule table.players is 6
    And the house rule play.must_beat is true
    And Seat 1 holds AS QS 9S 5S 3S KH 3H AD QD 9D 5D 4D KC JC 8C 4C 3C
    When Seat 0 leads KH
    Then Seat 1 may play only KH
