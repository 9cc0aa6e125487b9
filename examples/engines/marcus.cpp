// Adapter for github.com/marcus1337/spadesTDD at 45e62bb, which is compiled with the engine's sources.
// Usage: marcus [BID_VARIATION [TRUMP_VARIATION]], as the numbers of the engine's enums. Both default to 0.
#include <algorithm>
#include <iostream>
#include <memory>

#include "spades/Spades.h"
#include "spades/data/memento/json.h"
#include "spades_ai/AIController.h"

namespace adapter {
using namespace spd;
using nlohmann::json;

Seat seat(int number) { return Seat((number + 2) % 4); }  // the engine counts from South
int number(Seat seat) { return (int(seat) + 2) % 4; }

std::string name(const Card &card) {
    if (!card.getRank()) return card.is(Joker::BIG) ? "BJ" : "LJ";
    return {"A23456789TJQK"[int(*card.getRank())], "SHDC"[int(*card.getSuit())]};
}

json names(const std::vector<Card> &cards) {
    json list = json::array();
    for (auto &card : cards) list.push_back(name(card));
    return list;
}

json standing(const Score &a, const Score &b, ScoreResult result) {
    bool over = result != ScoreResult::ONGOING;
    return {{"scores", {a.getPoints(), b.getPoints()}},
            {"bags", {a.getBags(), b.getBags()}},
            {"over", over},
            {"winner", over ? json(int(result)) : json()}};
}

class Table {
    std::shared_ptr<Spades> game = std::make_shared<Spades>();
    AIController computer{game};
    bool dealt = false;  // the engine deals again by itself

    json trick() const {
        json cards = json::array();
        for (auto &[_, card] : game->getCurrentTrickCardSeatPairs()) cards.push_back(name(card));
        return cards;
    }

    json state() const {
        auto [a, b] = game->getScore();
        json state = standing(a, b, game->getScoreResult());
        int round = std::max(0, game->getRound() - !dealt);
        for (int i = 0; i < 4; i++) state["tricks"][i] = game->getNumberOfTakenTricks(seat(i), round);
        state["turn"] = nullptr;
        if (!dealt) return state;

        state["turn"] = number(game->getTurnSeat());
        state["phase"] = game->isBidPhase() ? "bid" : "play";
        state["broken"] = game->isSpadesBroken();
        state["trick"] = trick();
        if (game->isBidPhase()) {
            state["legal"] = game->getPossibleBids();
            state["legal_blind"] = game->canSeeHand(game->getTurnSeat()) ? json::array() : state["legal"];
        } else {
            state["legal"] = names(game->getPlaceableCards());
        }
        for (int i = 0; i < 4; i++) {
            auto bid = game->getBidResult(seat(i));
            state["hands"][i] = names(game->getHand(seat(i)));
            state["bids"][i] = bid ? json(*bid) : json();
        }
        return state;
    }

    json view(Seat viewer) const {
        json cards = trick();
        if (game->canSeeHand(viewer))
            for (auto &card : game->getHand(viewer)) cards.push_back(name(card));
        return {{"cards", cards}};
    }

    json score(const json &hands) const {
        std::vector<std::vector<Seat>> takers;
        std::vector<std::array<std::pair<Seat, int>, NUM_SEATS>> bids;
        std::vector<std::set<std::pair<Seat, BidOption>>> looked;
        for (auto &hand : hands) {
            takers.emplace_back(), bids.emplace_back(), looked.emplace_back();
            for (int i = 0; i < 4; i++) {
                if (hand["bids"][i].is_null()) return {{"unsupported", "every seat has a bid of its own"}};
                bids.back()[i] = {seat(i), hand["bids"][i].get<int>()};
                takers.back().insert(takers.back().end(), hand["tricks"][i].get<size_t>(), seat(i));
                if (!hand.contains("blind") || hand["blind"][i] != true)
                    looked.back().emplace(seat(i), BidOption::SHOW_HAND);
            }
        }
        Score a(game->scoreSettings, {seat(0), seat(2)}, takers, bids, looked);
        Score b(game->scoreSettings, {seat(1), seat(3)}, takers, bids, looked);
        return standing(a, b, Score::getScoreResult(game->scoreSettings, a, b));
    }

    void look() {
        Seat turn = game->getTurnSeat();
        if (game->canSetBidOption(turn, BidOption::SHOW_HAND)) game->setBidOption(turn, BidOption::SHOW_HAND);
    }

    void play(const std::string &text) {
        int round = game->getRound();
        for (auto &card : Card::getCards())
            if (name(card) == text) game->place(card);
        dealt = game->getRound() == round;
    }

public:
    Table(int bidding, int trumps) { game->reset(BidVariationType(bidding), TrumpVariationType(trumps)); }

    json handle(const json &request) {
        std::string op = request["op"];
        if (op == "hello")
            return {{"protocol", 1},
                    {"name", "marcus1337/spadesTDD"},
                    {"version", "45e62bb"},
                    {"ops", {"new_game", "deal", "bid", "play", "state", "view", "choose", "look", "blind_bid", "score"}},
                    {"can", json::array({"score_blind"})},
                    {"unchecked", {{"game-over", "the engine leaves it to its caller to stop"}}}};
        if (op == "state") return state();
        if (op == "view") return view(seat(request["seat"]));
        if (op == "score") return score(request["hands"]);
        if (op == "choose")
            return game->isBidPhase() ? json{{"bid", computer.getBid()}} : json{{"card", name(computer.getPlacement())}};
        if (op == "new_game") {
            game->reset(request["seed"].get<unsigned>());
            dealt = false;
            return {{"dealer", (number(game->getTurnSeat()) + 3) % 4}};
        }
        if (op == "deal") dealt = true;
        if (op == "look" || op == "bid") look();
        if (op == "bid" || op == "blind_bid") game->addBid(request["bid"].get<unsigned>());
        if (op == "play") play(request["card"]);
        return json::object();
    }
};
}  // namespace adapter

int main(int argc, char **argv) {
    adapter::Table table(argc > 1 ? std::stoi(argv[1]) : 0, argc > 2 ? std::stoi(argv[2]) : 0);
    for (std::string line; std::getline(std::cin, line);) {
        nlohmann::json request = nlohmann::json::parse(line), reply;
        try {
            reply = table.handle(request);
        } catch (const std::exception &error) {
            reply = {{"error", error.what()}};
        }
        reply["id"] = request["id"];
        std::cout << reply << std::endl;
    }
}
