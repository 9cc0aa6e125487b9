# The set deals of `spadespec play --journey`, played under Classic with the person as South.
#
#   goal           the least that North-South must score for the hand
#   dealer, hands  seats are 0 North, 1 East, 2 South and 3 West
#   scores, bags   by side, before the hand; none when left out
format: 1
lessons:
  - title: Count your sure tricks
    text: >-
      Aces are nearly sure tricks, and so is the king of spades beside its ace. Count yours, bid them, and
      take them. Each trick bid is worth 10, and one that was not bid only 1.
    goal: 50
    dealer: 0
    hands:
      - 7S 6S 5S 3S KH 7H JD 6D 4D 2D JC TC 4C
      - QS 9S JH 2H AD KD 9D 8D 7D KC QC 8C 5C
      - AS KS TS AH TH 8H 6H 5H 4H 3D 9C 6C 3C
      - JS 8S 4S 2S QH 9H 3H QD TD 5D AC 7C 2C
  - title: Kings and queens are not sure
    text: >-
      A king wins about half the time, and a queen less often: an ace takes it, or the suit is trumped
      first. Bid all of these and your side will be set.
    goal: 60
    dealer: 1
    hands:
      - TS 7S 5S 4S 2S TH 9H 8H 3H 3D 2D 9C 4C
      - AS JS 8S 3S AH 4H QD JD 6D 5D 4D 6C 2C
      - KS 9S 6S KH QH JH 7H 2H 8D KC QC JC 3C
      - QS 6H 5H AD KD TD 9D 7D AC TC 8C 7C 5C
  - title: Long spades win late
    text: >-
      Small spades win once the others' have gone, so count them in your bid. You lead first, but no spade
      until they are broken: empty a short suit, and then trump it.
    goal: 60
    dealer: 1
    hands:
      - QS AH KH JH TH 3H 4D 2D KC 7C 5C 4C 3C
      - JS 8S 2S 8H 5H 4H 2H JD 9D 8D 7D TC 9C
      - TS 9S 7S 6S 5S 3S QH 9H 6H QD 3D JC 6C
      - AS KS 4S 7H AD KD TD 6D 5D AC QC 8C 2C
  - title: Leave your partner's tricks alone
    text: >-
      A trick counts for your side whichever of you takes it. When North is already winning, play low, and
      keep your high card for a trick of its own.
    goal: 100
    dealer: 2
    hands:
      - AS KS QS JS 7S 2S KH TH 9H 7H 4H 7C 4C
      - 6S 3S QH JH 6H 9D QC TC 9C 8C 6C 3C 2C
      - 5S 4S 2H AD KD QD 6D 5D 4D 2D AC KC 5C
      - TS 9S 8S AH 8H 5H 3H JD TD 8D 7D 3D JC
  - title: Mind the bags
    text: >-
      Your side has 8 bags, and the tenth costs 100. Bid all that you expect to take, and once the
      contract is made, lose the rest.
    goal: 50
    dealer: 2
    scores: [248, 231]
    bags: [8, 1]
    hands:
      - KS 9H 6H 5H JD 9D 8D AC KC JC 5C 4C 2C
      - QS 8S 4S KH JH KD TD 7D 4D 2D QC 9C 8C
      - AS 7S 6S 5S 3S QH TH 4H 3H QD 6D 5D 3D
      - JS TS 9S 2S AH 8H 7H 2H AD TC 7C 6C 3C
  - title: Bid nil
    text: >-
      With low cards in every suit and few spades, nil is worth 100. Play the highest card that still
      loses, and throw your dangerous cards when you cannot follow suit.
    goal: 110
    dealer: 2
    hands:
      - 8S 7S 3S KH 8H 4H JD TD QC TC 7C 6C 5C
      - AS KS TS 9S QH JH 5H 3H 2H AD 8D KC 9C
      - 5S 9H 6H KD QD 9D 6D 5D 3D 2D 4C 3C 2C
      - QS JS 6S 4S 2S AH TH 7H 7D 4D AC JC 8C
  - title: No nil with the ace of spades
    text: >-
      These cards look like another nil, but nothing beats the ace of spades, so it is sure to take a
      trick.
    goal: 30
    dealer: 3
    hands:
      - 6S 9H 8H AD TD 9D 2D AC QC JC 8C 4C 2C
      - KS QS JS 9S 7S 3S AH 4H QD JD 6D 3D 3C
      - AS 5S TH 7H 6H 5H 2H 7D 5D TC 9C 7C 5C
      - TS 8S 4S 2S KH QH JH 3H KD 8D 4D KC 6C
  - title: Cover your partner's nil
    text: >-
      North will bid nil. Lead high, play high before North, and overtake whenever North is winning. The
      nil is worth far more than a few bags.
    goal: 140
    dealer: 3
    hands:
      - 7S 6S 5S JH 6H 3H 2H QD 8D 5D 3D 6C 2C
      - QS 4S 2S AH QH 9H AD KD QC JC TC 8C 5C
      - TS 9S 8S 3S KH TH 7H 4H TD 7D AC KC 9C
      - AS KS JS 8H 5H JD 9D 6D 4D 2D 7C 4C 3C
