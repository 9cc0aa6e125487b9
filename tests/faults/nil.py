"""Faults in scoring a nil."""

from faults.classic_engine import WEST, Engine
from faults.entry import TERSE, fault


@fault("nil-partner nil-made")
class PartnerMustMakeTheBidExactly(Engine):
    def is_made(self, contract, taken):
        return taken == contract if 0 in self.bids[self.side :: 2] else taken >= contract


@fault("nil-made nil-failed nil-partner nil-bags")
class NilOnlyForASidesFirstSeat(Engine):
    def nil_bidders(self, seats):
        return super().nil_bidders(seats[:1])


@fault("nil-made nil-failed", hides=TERSE)
class NilIsJudgedOnThePartner(Engine):
    def nil_value(self, seat):
        return super().nil_value((seat + 2) % 4)


@fault("nil-made")
class WestsNilEarnsNothing(Engine):
    def nil_value(self, seat):
        return min(super().nil_value(seat), 0 if seat == WEST else self.nil)


@fault("nil-made nil-partner")
class MadeNilIsLostWhenThePartnerIsSet(Engine):
    def nil_value(self, seat):
        partner = (seat + 2) % 4
        return min(super().nil_value(seat), self.nil * (self.tricks[partner] >= self.bids[partner]))


@fault("nil-failed", house_rule={"nil.lost": 0})
class FailedNilCostsNothing(Engine):
    def nil_value(self, seat):
        return max(super().nil_value(seat), 0)


@fault("nil-failed")
class FailedNilCostsAHundredATrick(Engine):
    def nil_value(self, seat):
        return -self.nil * self.tricks[seat] or self.nil


@fault("nil-failed nil-made")
class NilSurvivesOneTrick(Engine):
    def nil_value(self, seat):
        return -self.nil if self.tricks[seat] > 1 else self.nil


@fault("nil-sets", house_rule={"nil.failure": "sets_contract"})
class FailedNilSetsThePartner(Engine):
    def is_made(self, contract, taken):
        return taken >= contract and not any(
            self.tricks[seat] for seat in self.nil_bidders(self.seats_of(self.side))
        )


@fault("nil-partner nil-bags", house_rule={"nil.failed_tricks": "help_partner"})
class NilTricksHelpThePartner(Engine):
    def counted(self, seats, nils):
        return super().counted(seats, ())

    def nil_bags(self, nils, made):
        return 0, 0


@fault("nil-partner nil-bags")
class NilTricksCountTwice(Engine):
    def counted(self, seats, nils):
        return super().counted(seats, ())


@fault("nil-bags", hides="bags")
class NilTricksScoreButAreNoBags(Engine):
    def nil_bags(self, nils, made):
        return super().nil_bags(nils, made)[0], 0


@fault("both-nil nil-bags")
class TwoNilsBagsEarnNothing(Engine):
    def nil_bags(self, nils, made):
        return (0, 0) if len(nils) == 2 else super().nil_bags(nils, made)


@fault("both-nil")
class SecondNilIsNotScored(Engine):
    def nil_points(self, nils):
        return super().nil_points(nils[:1])


@fault("nil-made nil-failed")
class NilAgainstANilIsNotScored(Engine):
    def nil_points(self, nils):
        return 0 if self.side and 0 in self.bids[::2] else super().nil_points(nils)


@fault("nil-made nil-failed both-nil")
class ThreeNilsCancel(Engine):
    def nil_value(self, seat):
        return 0 if self.bids.count(0) == 3 else super().nil_value(seat)


@fault("nil-partner")
class WestsFailedNilHelpsEast(Engine):
    def is_made(self, contract, taken):
        return super().is_made(contract, taken + (self.tricks[3] if self.side and not self.bids[3] else 0))
