// Adapter for github.com/Antonelli-Tech-Solutions/spades at aa8d0b4. Usage: node antonelli.mjs CHECKOUT
import { load, seeded, serve, withSeed } from "./plumbing.mjs";

const engine = await load("server/game/state.js");
const { computeTeamBids, getPartnerSeat } = await load("server/game/bid.js");
const { applyBagPenalties, checkWinLoss, scoreHand } = await load("server/game/score.js");
const { botBid, botBlindNilExchange, botPlay } = await load("server/game/bot.js");
const { validateBidTurn, validateCardPlay } = await load("server/anticheat/validate.js");
console.log = () => {}; // the engine logs every trick

const SEATS = engine.CLOCKWISE_SEATS;
const SIDES = ["ns", "ew"];
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
const PHASES = { bidding: "bid", blind_nil_exchange: "pass", playing: "play" };

const name = (card) => card.rank.replace("10", "T") + card.suit[0].toUpperCase();
const parse = (text) => ({ suit: SUITS[text[1]], rank: text[0].replace("T", "10") });
const keyed = (keys, list) => Object.fromEntries(keys.map((key, i) => [key, list[i]]));
const listed = (keys, object) => keys.map((key) => object[key]);

// The engine also takes a numeric 0 that is not nil. The protocol has only one zero.
const sighted = (bid) => (bid === 0 ? "nil" : bid);
const numeric = (bid) => (typeof bid === "string" ? 0 : bid);

function cardsIn(value) {
  if (value === null || typeof value !== "object") return [];
  return value.suit && value.rank ? [name(value)] : Object.values(value).flatMap(cardsIn);
}

let game;
let dealt = false; // the engine deals again by itself

function move(step) {
  const scored = game.handHistory.length;
  try {
    game = step();
  } catch (error) {
    if (error.code) return { refused: error.message };
    throw error;
  }
  if (game.handHistory.length > scored) dealt = false;
  return {};
}

function turn() {
  if (game.phase !== "blind_nil_exchange") return game.currentBidderSeat ?? game.currentPlayerSeat;
  const { currentBlindNilSeat, step } = game.blindNilExchange;
  return step === "blind_to_partner" ? currentBlindNilSeat : getPartnerSeat(currentBlindNilSeat);
}

function bid(from, seat, value) {
  validateBidTurn(from, seat);
  return engine.placeBid(from, seat, value);
}

function starting({ scores, bags }) {
  return { scores: keyed(SIDES, scores ?? [0, 0]), bags: keyed(SIDES, bags ?? [0, 0]) };
}

function standing({ scores, bags }, winner) {
  return {
    scores: listed(SIDES, scores),
    bags: listed(SIDES, bags),
    over: Boolean(winner),
    winner: winner ? SIDES.indexOf(winner) : null,
  };
}

const ops = {
  hello: () => ({
    protocol: 1,
    name: "Antonelli-Tech-Solutions/spades",
    version: "aa8d0b4",
    ops: Object.keys(ops).filter((op) => op !== "hello"),
    can: ["set_deal", "shuffle", "set_scores", "refuse", "score_blind"],
  }),

  new_game(request) {
    Math.random = seeded(request.seed);
    game = { ...engine.createGame("table", keyed(SEATS, SEATS)), ...starting(request) };
    dealt = false;
    return { dealer: SEATS.indexOf(game.dealerSeat) };
  },

  deal({ hands }) {
    if (game.gameOver) return { refused: "the game is over" };
    if (hands) game = { ...game, hands: keyed(SEATS, hands.map((hand) => hand.map(parse))) };
    dealt = true;
  },

  bid: (request) =>
    move(() => {
      const seat = SEATS[request.seat];
      const hidden = engine.getPlayerView(game, seat).blindNilEligible;
      return bid(hidden ? engine.revealHand(game, seat) : game, seat, sighted(request.bid));
    }),

  look: ({ seat }) => move(() => engine.revealHand(game, SEATS[seat])),

  blind_bid(request) {
    if (request.bid !== 0) return { unsupported: "the only blind bid is nil" };
    return move(() => bid(game, SEATS[request.seat], "blind_nil"));
  },

  pass: ({ seat, cards }) => move(() => engine.submitBlindNilExchange(game, SEATS[seat], cards.map(parse))),

  play: ({ seat, card }) =>
    move(() => {
      validateCardPlay(game, SEATS[seat], parse(card));
      return engine.playCard(game, SEATS[seat], parse(card));
    }),

  state() {
    const between = standing(game, game.winner);
    if (!dealt) return { ...between, turn: null, tricks: listed(SEATS, (game.handHistory.at(-1) ?? game).tricksWon) };
    const seat = turn();
    const view = engine.getPlayerView(game, seat);
    const phase = PHASES[game.phase];
    return {
      ...between,
      turn: SEATS.indexOf(seat),
      phase,
      dealer: SEATS.indexOf(game.dealerSeat),
      hands: listed(SEATS, game.hands).map(cardsIn),
      bids: listed(SEATS, game.bids).map(numeric),
      trick: cardsIn(game.currentTrick),
      tricks: listed(SEATS, game.tricksWon),
      broken: game.spadesbroken,
      legal: view.validCards?.map(name),
      legal_blind: phase !== "bid" ? null : view.blindNilEligible ? [0] : [],
      // The engine does not export this number, but its computer player passes as many.
      passing: phase === "pass" ? withSeed(0, () => botBlindNilExchange(game.hands[seat])).length : null,
    };
  },

  view: ({ seat }) => ({ cards: cardsIn({ ...engine.getPlayerView(game, SEATS[seat]), handHistory: null }) }),

  choose: (request) =>
    withSeed(request.seed, () => {
      const seat = SEATS[request.seat];
      const hand = game.hands[seat];
      if (game.phase === "bidding") return { bid: botBid(hand, game.bids[getPartnerSeat(seat)]) };
      if (game.phase !== "playing") return { unsupported: "the move is neither a bid nor a card" };
      return { card: name(botPlay(hand, game.currentTrick, game.spadesbroken, game.isFirstTrick)) };
    }),

  score(request) {
    let totals = starting(request);
    for (const hand of request.hands) {
      if (hand.bids.some((value, i) => value === null || (hand.blind?.[i] && value !== 0)))
        return { unsupported: "every seat bids, and the only blind bid is nil" };
      const bids = keyed(SEATS, hand.bids.map((value, i) => (hand.blind?.[i] ? "blind_nil" : sighted(value))));
      const teamBids = computeTeamBids(bids, SEATS);
      const { scoreDelta, newBags } = scoreHand({ bids, teamBids, tricksWon: keyed(SEATS, hand.tricks) });
      const sums = keyed(SIDES, SIDES.map((side) => totals.scores[side] + scoreDelta[side]));
      totals = applyBagPenalties(sums, totals.bags, newBags);
    }
    return standing(totals, checkWinLoss(totals.scores)?.winner);
  },
};

await serve(ops);
