Feature: The deal
  The whole deck is shared out for each hand, and the deal goes round the table.

  Background:
    Given the ruleset is classic

  @deal @deck @case-whole-deck-dealt
  Scenario: Every seat gets thirteen cards from one deck
    When the cards are dealt
    Then every seat has a full hand from the deck

  @deal @deck @case-whole-deck-dealt-again
  Scenario: The next hand is dealt from the whole deck again
    When the hand is played out
    And the next hand is dealt
    Then every seat has a full hand from the deck

  @fair-deal @case-fair-shuffle
  Scenario: Shuffled deals do not repeat, and favour no seat
    When the cards are dealt
    Then the shuffle is fair over at least 125 deals

  @deal @case-keeps-what-is-dealt
  Scenario: Each seat has the cards that were dealt to it
    Given North holds AS KS 4S AH 9H 5H 3H KD 8D 4D QC 7C 3C
    And East holds QS 9S 5S KH TH 6H AD 9D 5D JC 8C 4C 2C
    And South holds JS 8S 6S 2S QH 7H 2H QD TD 6D KC 9C 5C
    And West holds TS 7S 3S JH 8H 4H JD 7D 3D 2D AC TC 6C
    When the cards are dealt
    Then North is left with AS KS 4S AH 9H 5H 3H KD 8D 4D QC 7C 3C
    And East is left with QS 9S 5S KH TH 6H AD 9D 5D JC 8C 4C 2C
    And South is left with JS 8S 6S 2S QH 7H 2H QD TD 6D KC 9C 5C
    And West is left with TS 7S 3S JH 8H 4H JD 7D 3D 2D AC TC 6C

  @deck @led-suit-wins @case-ranks
  Scenario Outline: A suit ranks from the ace down to the two
    When North leads <lead> and the others play <cards>
    Then <winner> wins the trick

    Examples:
      | case            | lead | cards    | winner |
      | ace-over-king   | KH   | AH 3H 4H | East   |
      | king-over-queen | QD   | 3D KD 4D | South  |
      | jack-over-ten   | JH   | TH 9H 3H | North  |
      | ten-over-nine   | 9D   | TD 8D 3D | East   |
      | two-is-lowest   | 2C   | 3C 5C 4C | South  |

  @dealer-rotates @case-deal-passes-left
  Scenario: The seat on the dealer's left deals the next hand
    Given West deals
    When the hand is played out
    And the next hand is dealt
    Then North is the dealer
    And it is East's turn

  @dealer-rotates @case-deal-goes-round
  Scenario: After four hands the deal is back where it began
    Given West deals
    When the tricks are 4, 3, 3, 3
    And the next hand is dealt
    Then North is the dealer
    When the tricks are 3, 4, 3, 3
    And the next hand is dealt
    Then East is the dealer
    When the tricks are 3, 3, 4, 3
    And the next hand is dealt
    Then South is the dealer
    When the tricks are 3, 3, 3, 4
    And the next hand is dealt
    Then West is the dealer

  @dealer-rotates @first-lead @case-last-trick-gives-no-lead
  Scenario: Winning the last trick does not give the next hand's lead
    Given West deals
    And West holds AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S
    When the hand is played out
    And the next hand is dealt
    And the bidding ends
    Then it is East's turn

  @dealer-rotates @case-deal-passes-right
  Scenario: At an anticlockwise table the deal passes to the right
    Given the house rule table.direction is anticlockwise
    And West deals
    When the hand is played out
    And the next hand is dealt
    Then South is the dealer

  @deal @deck @bid-range @case-short-deck
  Scenario: With the twos taken out, a hand has twelve tricks
    Given the house rule deck.removed is [2C, 2D, 2H, 2S]
    When the cards are dealt
    Then every seat has a full hand from the deck
    And North may bid only nil, 1 to 12
    And North may not bid 13

  @deck @deal @bid-range @case-two-packs
  Scenario: With two packs, a hand has twenty-six tricks
    Given the house rule deck.packs is 2
    When the cards are dealt
    Then every seat has a full hand from the deck
    And North may bid only nil, 1 to 26

  @redeal @case-redeal-allowed
  Scenario Outline: A poor hand may claim a new deal
    Given the house rule deal.redeal is <grounds>
    And North holds <cards>
    Then North may claim a new deal

    Examples:
      | case              | grounds                     | cards                                  |
      | no-spades         | [no_spades]                 | AH KH 9H 5H 3H KD 8D 6D 4D QC 9C 7C 3C |
      | aces-are-no-court | [no_court_cards]            | AS TS 4S AH 9H 5H 3H TD 8D 4D 9C 7C 3C |
      | either-is-enough  | [no_spades, no_court_cards] | AH KH 9H 5H 3H KD 8D 6D 4D QC 9C 7C 3C |

  @redeal @case-redeal-refused
  Scenario Outline: Any other hand may not
    Given the house rule deal.redeal is <grounds>
    And North holds <cards>
    Then North may not claim a new deal

    Examples:
      | case              | grounds          | cards                                  |
      | one-spade         | [no_spades]      | 3S KH 9H 5H 3H KD 8D 6D 4D QC 9C 7C 3C |
      | one-jack          | [no_court_cards] | 9S 7S 4S TH 9H 5H 3H JD 8D 4D 9C 7C 3C |
      | only-spades-count | [no_spades]      | AS TS 4S AH 9H 5H 3H TD 8D 4D 9C 7C 3C |
      | only-courts-count | [no_court_cards] | AH KH 9H 5H 3H KD 8D 6D 4D QC 9C 7C 3C |

  @redeal @dealer-rotates @case-redeal-same-dealer
  Scenario: After a claim the same dealer deals again
    Given the house rule deal.redeal is [no_spades]
    And West deals
    And East holds AH KH 9H 5H 3H KD 8D 6D 4D QC 9C 7C 3C
    When North bids 3
    And East claims a new deal
    Then the hand is thrown in
    When the next hand is dealt
    Then West is the dealer
    And the bids stand at none, none, none, none

  @redeal @case-redeal-grounds
  Scenario Outline: One spade, or no honour, is a ground at some tables
    Given the house rule deal.redeal is [<ground>]
    And East holds <cards> 2H 3H 4H 5H 2D 3D 4D 2C 3C 4C
    Then East <may> claim a new deal

    Examples:
      | case                    | ground         | cards    | may     |
      | one-spade               | one_spade      | 5S KH 9D | may     |
      | one-spade-but-two       | one_spade      | 5S 6S 9D | may not |
      | no-spades-but-one       | no_spades      | 5S 9H 9D | may not |
      | no-honours              | no_honours     | 5S 6S TD | may     |
      | no-honours-but-an-ace   | no_honours     | 5S 6S AD | may not |
      | no-court-cards-with-ace | no_court_cards | 5S 6S AD | may     |

  @redeal @dealer-rotates @case-dealer-after-claim
  Scenario Outline: A claimed hand is dealt again by the same dealer, or by the next
    Given the house rule deal.redeal is [no_spades]
    And the house rule deal.after_redeal is <who>
    And West deals
    And North holds AH KH 2H 3H 4H 5H KD 2D 3D 4D 2C 3C 4C
    When North claims a new deal
    And the next hand is dealt
    Then <dealer> is the dealer

    Examples:
      | case | who         | dealer |
      | same | same_dealer | West   |
      | next | next_dealer | North  |

  @total-min @dealer-rotates @case-next-dealer-after-low-total
  Scenario: The deal passes after a hand that is thrown in
    Given the house rule bidding.total_min is 11
    And the house rule deal.after_redeal is next_dealer
    And West deals
    When the bids are 2, 2, 3, 3
    And the next hand is dealt
    Then North is the dealer
