"""The whole examination: the framing, the greeting, and then each op and claim."""

from collections.abc import Callable, Collection
from contextlib import suppress

from spades_conformance.doctor import table
from spades_conformance.doctor.checked_connection import CheckedConnection, Stuck
from spades_conformance.doctor.framing import examine_framing
from spades_conformance.doctor.gains import gains
from spades_conformance.doctor.optional_ops import examine_choose, examine_house_rule_ops
from spades_conformance.doctor.results import Results
from spades_conformance.protocol.messages import CAN, OPS, Message
from spades_conformance.protocol.requests import STATE, Request
from spades_conformance.protocol.source import AdapterSource
from spades_conformance.protocol.transport import Log
from spades_ref import InputError, Ruleset, load_ruleset
from spades_ref.errors import did_you_mean
from spades_ref.rules.bidding import bidders_a_side, first_bidder
from spades_ref.ruleset_files.loading import Settings, with_settings
from spades_ref.rulesets.clauses import clauses

Examination = Callable[[CheckedConnection, Ruleset], None]

_CLAIMS: dict[str, Examination] = {
    "set_dealer": table.examine_set_dealer,
    "set_scores": table.examine_set_scores,
    "shuffle": table.examine_shuffle,
    "refuse": table.examine_refuse,
}
_SENT_AHEAD = 200


def examine(
    source: AdapterSource,
    timeout: float,
    trace: Log | None = None,
    rules: Ruleset | None = None,
    settings: Settings = (),
) -> Results:
    """Examine an adapter and return the results. Raises NothingToCheck if it is none, or offers nothing."""
    results = Results()
    if not examine_framing(source, timeout, results):
        return results
    adapter = CheckedConnection(source, timeout, trace, results)
    with adapter.connection as connection:
        its_own = _examine_greeting(adapter)
        rules = with_settings(rules or its_own, settings)
        if "rules" in connection.ops and not connection.set_rules(rules.options):
            results.add("note", "rules", f"it did not take the options of {rules.name}")
        examinations: list[Examination] = [_examine_questions]
        if "state" in connection.ops:
            examinations.append(table.examine_a_hand)
            examinations += [_CLAIMS[name] for name in _CLAIMS if name in connection.can]
            examinations += [examine_house_rule_ops, *[examine_choose] * ("choose" in connection.ops)]
        for examination in [*examinations, _examine_sending_ahead, _examine_unknown_fields]:
            with suppress(Stuck):
                examination(adapter, rules)
        results.gains = [*gains(connection, rules, results)]
    return results


def _examine_greeting(adapter: CheckedConnection) -> Ruleset:
    """Note any mistakes in the greeting, and return the ruleset that the adapter means to play."""
    connection, results = adapter.connection, adapter.results
    results.add("fine", "hello", f"{connection.name} {connection.version}".strip())
    strange_ops = [name for name in adapter.listed_ops() if name not in connection.ops and name != "hello"]
    _note_unknown(results, "can", sorted(connection.can.difference(CAN)), CAN)
    _note_unknown(results, "ops", strange_ops, set(OPS) - connection.ops)
    for name in connection.unchecked:
        if name not in clauses():
            results.add("mistake", "unchecked", f'"{name:.60}" is no clause.{did_you_mean(name, clauses())}')
    try:
        return load_ruleset(connection.own_ruleset())
    except InputError as error:
        results.add("mistake", "ruleset", str(error))
        return load_ruleset()


def _note_unknown(results: Results, topic: str, names: list[str], known: Collection[str]) -> None:
    for name in names:
        hint = did_you_mean(name, known)
        results.add("mistake" if hint else "note", topic, f'"{name:.60}" is not known, and is ignored.{hint}')


def _questions(rules: Ruleset) -> dict[str, Message]:
    hands, seats = table.some_hands(rules), rules.players
    first = first_bidder(rules, 0)
    share, over = divmod(rules.tricks, seats)
    bidders = rules.sides * bidders_a_side(rules)
    bids = [max(share * seats // bidders - 1, 1) if seat < bidders else None for seat in range(seats)]
    return {
        "legal_bids": {
            "seat": first,
            "dealer": 0,
            "hand": hands[first],
            "bids": [None] * seats,
            "scores": [0] * rules.sides,
        },
        "legal_plays": {"seat": 1, "hand": hands[1], "trick": hands[0][:1], "played": [], "broken": False},
        "trick_winner": {"leader": 0, "cards": [hand[0] for hand in hands]},
        "score": {"hands": [{"bids": bids, "tricks": [share + over, *[share] * (seats - 1)]}]},
    }


def _examine_questions(adapter: CheckedConnection, rules: Ruleset) -> None:
    for op, fields in _questions(rules).items():
        if op not in adapter.connection.ops:
            continue
        with suppress(Stuck):
            reply = adapter.need(op, **fields)
            adapter.results.add("fine", op, "it is answered")
            if op == "score":
                adapter.results.shown_between_hands = {*reply}
            if (sides := len(reply.get("scores", ())) or rules.sides) != rules.sides:
                adapter.results.add(
                    "note", op, f"it keeps {sides} scores, and not {rules.sides}. {table.OTHER_TABLE}"
                )
                continue
            if op == "score" and "score_offences" in adapter.connection.can:
                _examine_offences(adapter, fields)
            if op == "score" and "set_scores" in adapter.connection.can:
                later = adapter.ask(op, **fields, **table.starting_scores(rules))
                if later.status == "unsupported" or later.shown.get("scores") == reply["scores"]:
                    adapter.mistake("set_scores", '"can" has it, but score does not take starting scores')


def _examine_offences(adapter: CheckedConnection, question: Message) -> None:
    offences = [{"side": 0, "offence": "renege"}]
    hands = [hand | {"offences": offences} for hand in question["hands"]]
    if adapter.ask("score", hands=hands).status == "done":
        adapter.results.add("fine", "score_offences", "score takes a hand with an offence")
    else:
        adapter.mistake("score_offences", '"can" has it, but a hand with an offence is not scored')


def _harmless_request(adapter: CheckedConnection, rules: Ruleset) -> Request:
    if "state" in adapter.connection.ops:
        adapter.need("new_game", seed=1)
        return STATE
    return next(
        Request.of(op, **fields) for op, fields in _questions(rules).items() if op in adapter.connection.ops
    )


def _examine_sending_ahead(adapter: CheckedConnection, rules: Ruleset) -> None:
    request = _harmless_request(adapter, rules)
    adapter.ask_ahead([request])
    try:
        adapter.ask_ahead([request] * _SENT_AHEAD)
    except Stuck:
        text = "what is answered alone fails among many. One read may hold several lines, or half of one."
        adapter.results.add("mistake", "sending ahead", text)
    else:
        adapter.results.add(
            "fine", "sending ahead", f"{_SENT_AHEAD} requests sent at once were answered in order"
        )


def _examine_unknown_fields(adapter: CheckedConnection, rules: Ruleset) -> None:
    request = _harmless_request(adapter, rules)
    (plain,) = adapter.ask_ahead([request])
    (padded,) = adapter.connection.ask(
        [Request.from_message({"op": request.op, **request.fields, "added_later": True})]
    )
    if (padded.status, padded.shown.keys()) != (plain.status, plain.shown.keys()):
        adapter.mistake("unknown fields", "a field that the adapter does not know must be ignored")
