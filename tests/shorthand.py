"""Rulesets and auctions, written briefly."""

from spades_ref import Bid, load_ruleset


def rules_with(settings):
    """Classic with changes, such as "nil.points=50 bags.limit=5"."""
    return load_ruleset("classic", [setting.split("=") for setting in settings.split()])


def auction(*bids):
    """These bids, by the seats from 0 in turn."""
    return [Bid(seat, tricks) for seat, tricks in enumerate(bids)]
