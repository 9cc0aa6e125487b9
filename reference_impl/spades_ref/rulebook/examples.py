"""Worked examples of the cards. The cards are chosen here, and every winner comes from the reference."""

from collections.abc import Iterator, Sequence

from spades_ref.cards import RANKS, SPADES, Card
from spades_ref.rulebook.document import Cards, ShownCard
from spades_ref.rulebook.wording import Wording
from spades_ref.rules.play import winning_place
from spades_ref.rulesets.ruleset import Ruleset

# Cut to the number of players. The first has a high discard that loses, and the second a low trump that wins.
_TRICKS = (("9H", "AC", "KH", "4H", "JH", "6H"), ("KD", "3S", "AD", "7D", "5D", "9D"))


def trump_order(words: Wording) -> Iterator[Cards]:
    deck = words.rules.deck
    if spades := dict.fromkeys(reversed(deck.of_suit(deck.cards, SPADES))):
        yield Cards(words.say("trumps"), [ShownCard(words.language.card(card)) for card in spades])


def tricks(words: Wording) -> Iterator[Cards]:
    rules = words.rules
    for wanted in _TRICKS:
        trick = _nearest_cards(rules, wanted[: rules.players])
        winner = winning_place(rules, trick)
        roles = {0: "leads", winner: "wins" if winner else "leads_and_wins"}
        shown = [
            ShownCard(
                words.language.card(card),
                words.say("trick.player", number=place + 1),
                words.say(f"trick.{roles[place]}") if place in roles else (),
                place == winner,
            )
            for place, card in enumerate(trick)
        ]
        suits = [rules.deck.suit[card] for card in trick]
        story = words.say(
            "trick.story",
            led=trick[:1],
            lacking=next((place + 1 for place, suit in enumerate(suits) if suit != suits[0]), None),
            trumped=suits[winner] == SPADES,
            winner=winner + 1,
            best=[trick[winner]],
        )
        yield Cards(story, shown)


def _nearest_cards(rules: Ruleset, wanted: Sequence[Card]) -> list[Card]:
    """Return these cards, or the most like them that this deck has."""
    deck, left, chosen = rules.deck, list(rules.deck.cards), []
    for rank, suit in ((RANKS.index(card[0]), card[1]) for card in wanted):
        chosen.append(min(left, key=lambda card: (deck.suit[card] != suit, abs(deck.rank[card] - rank))))
        left.remove(chosen[-1])
    return chosen
