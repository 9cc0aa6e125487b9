"""The engine behind spadespec's protocol. It translates, and holds no rule."""

from engine import Illegal, Table

from spades_conformance.kit import Adapter, serve


class FridayAdapter(Adapter):
    name = "Friday Spades"
    version = "0.3"
    can = ("set_deal", "set_dealer", "set_scores", "refuse")
    refusals = (Illegal,)

    def new_game(self, request):
        given = {name: request[name] for name in ("seed", "dealer", "scores", "bags") if name in request}
        self.table = Table(**given)
        return {"dealer": self.table.dealer}

    def deal(self, request):
        self.table.deal(request.get("hands"))

    def bid(self, request):
        self.table.bid(request["seat"], request["bid"])

    def play(self, request):
        self.table.play(request["seat"], request["card"])

    def state(self, request):
        table = self.table
        fields = ("turn", "dealer", "hands", "bids", "trick", "tricks", "broken", "scores", "bags", "winner")
        state = {field: getattr(table, field) for field in fields}
        state["over"] = table.winner is not None
        if table.turn is not None:
            state["legal"] = table.legal()
        return state


if __name__ == "__main__":
    serve(FridayAdapter())
