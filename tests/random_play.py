"""Legal moves chosen at random, from what a view offers."""

from spades_ref import Move


def random_move(view, random):
    seat = view.seat
    if view.phase == "draw":
        return Move("draw", seat, random.random() < 0.5)
    if view.phase == "discard":
        return Move("discard", seat, random.sample(view.hand, view.to_discard))
    if view.phase == "pass":
        declines = view.may_pass_none and random.random() < 0.3
        return Move("pass", seat, random.sample(view.hand, 0 if declines else view.to_pass))
    if view.phase == "play":
        return Move("play", seat, random.choice(view.legal))
    if view.legal_blind:
        blind = Move("blind_bid", seat, random.choice(view.legal_blind))
        return blind if random.random() < 0.3 else Move("look", seat)
    if view.may_redeal and random.random() < 0.5:
        return Move("redeal", seat)
    # Mostly low bids, or nearly every game would end at the floor within two hands.
    return Move("bid", seat, random.choice(view.legal if random.random() < 0.3 else view.legal[:5]))
