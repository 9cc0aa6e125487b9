import pytest

from spades_ref import load_ruleset
from spades_ref.rules.dealing import is_proper_deal, share_out


@pytest.mark.parametrize("packs", [1, 2])
@pytest.mark.parametrize(("last", "is_proper"), [("AS", True), ("2C", False), ("BJ", False)])
def test_a_deal_has_no_card_more_often_than_the_deck(packs, last, is_proper):
    rules = load_ruleset("classic", {"deck.packs": packs})
    assert is_proper_deal(rules, share_out(rules, [*rules.deck.cards[:-1], last])) == is_proper
