// Adapter for github.com/Jus144tice/spades at c9d5248. Usage: node jus144tice.mjs CHECKOUT [SETTINGS]
// SETTINGS is a JSON object of the engine's game settings, such as {"blindNil": true}.
import { load, seeded, serve, withSeed } from "./plumbing.mjs";

const { GameState } = await load("server/game/GameState.js");
const { validatePlay } = await load("server/game/tricks.js");
const { botBid, botPlayCard } = await load("server/botAI.js");

const SETTINGS = JSON.parse(process.argv[3] ?? "{}");
const SEATS = ["north", "east", "south", "west"];
const SIDES = ["team1", "team2"];
const PHASES = { bidding: "bid", playing: "play" };

const name = (card) => card.rank.replace("10", "T") + card.suit;
const parse = (text) => ({ suit: text[1], rank: text[0].replace("T", "10"), mega: false });
const keyed = (keys, list) => Object.fromEntries(keys.map((key, i) => [key, list[i]]));
const listed = (keys, object) => keys.map((key) => object[key] ?? null);

function cardsIn(value) {
  if (value === null || typeof value !== "object") return [];
  return value.suit && value.rank ? [name(value)] : Object.values(value).flatMap(cardsIn);
}

let game, winner;
let dealt = false; // the engine deals its first hand when it is made

// The engine writes a side's bags as the last digit of a negative total, and reads them back from there.
function unreachable({ scores = [0, 0], bags = [0, 0] }) {
  if (scores.some((score, side) => score < 0 && bags[side] > 0 && -score % 10 !== bags[side]))
    return { unsupported: "a negative total ends in its count of bags" };
}

function create({ scores = [0, 0], bags = [0, 0] }) {
  const players = SEATS.map((id, seatIndex) => ({ id, name: id, team: (seatIndex % 2) + 1, seatIndex }));
  const totals = { scores: keyed(SIDES, scores), books: keyed(SIDES, bags) };
  return Object.assign(new GameState(players, {}, SETTINGS), totals);
}

function move(result) {
  if (result.error) return { refused: result.error };
  if (result.roundOver) [dealt, winner] = [false, result.winningTeam];
}

function standing({ scores, books, phase }, side) {
  return {
    scores: listed(SIDES, scores),
    bags: listed(SIDES, books),
    over: phase === "gameOver",
    winner: side ? SIDES.indexOf(side) : null,
  };
}

const ops = {
  hello: () => ({
    protocol: 1,
    name: "Jus144tice/spades",
    version: "c9d5248",
    ops: Object.keys(ops).filter((op) => op !== "hello"),
    can: ["set_deal", "shuffle", "set_dealer", "set_scores", "refuse", ...(SETTINGS.blindNil ? ["score_blind"] : [])],
  }),

  new_game(request) {
    Math.random = seeded(request.seed);
    [game, dealt, winner] = [create(request), false, null];
    if (request.dealer !== undefined) {
      Object.assign(game, { dealerIndex: request.dealer, roundNumber: 0 });
      game.startNewRound();
    }
    return unreachable(request) ?? { dealer: game.dealerIndex };
  },

  deal({ hands }) {
    if (game.phase === "gameOver") return { refused: "the game is over" };
    if (game.phase === "scoring") game.startNewRound();
    if (hands) game.hands = keyed(SEATS, hands.map((hand) => game.sortHand(hand.map(parse))));
    dealt = true;
  },

  bid: ({ seat, bid }) => move(game.placeBid(SEATS[seat], bid, { blindNil: false })),
  blind_bid: ({ seat, bid }) => move(game.placeBid(SEATS[seat], bid, { blindNil: true })),
  play: ({ seat, card }) => move(game.playCard(SEATS[seat], parse(card))),

  state() {
    const between = { ...standing(game, winner), tricks: listed(SEATS, game.tricksTaken) };
    if (!dealt) return { ...between, turn: null };
    const hand = game.hands[game.getCurrentTurnPlayerId()];
    const valid = (card) => validatePlay(card, hand, game.currentTrick, game.spadesBroken).valid;
    return {
      ...between,
      turn: game.currentTurnIndex,
      phase: PHASES[game.phase],
      dealer: game.dealerIndex,
      hands: listed(SEATS, game.hands).map(cardsIn),
      bids: listed(SEATS, game.bids),
      trick: cardsIn(game.currentTrick),
      broken: game.spadesBroken,
      legal: game.phase === "playing" ? hand.filter(valid).map(name) : null,
    };
  },

  view: ({ seat }) => ({ cards: cardsIn({ ...game.getStateForPlayer(SEATS[seat]), roundHistory: null }) }),

  // Like the engine's server, this gives the computer player the whole game to bid, and no hands to play.
  choose: ({ seat, seed }) =>
    withSeed(seed, () => {
      const id = SEATS[seat];
      const hand = [...game.hands[id]];
      if (game.phase === "playing") return { card: name(botPlayCard(hand, { ...game, hands: undefined }, id)) };
      const [partner] = game.teamLookup.getPartnerIds(id);
      const opponents = game.teamLookup.getOpponentIds(id).map((other) => game.bids[other]);
      return { bid: botBid(hand, game.bids[partner], opponents, game, id) };
    }),

  score: (request) =>
    unreachable(request) ??
    withSeed(0, () => {
      const sheet = create(request);
      let result;
      for (const { bids, tricks, blind = [] } of request.hands) {
        if (bids.some((bid, i) => bid === null || (blind[i] && bid !== 0)))
          return { unsupported: "every seat bids, and the only blind bid is nil" };
        sheet.bids = keyed(SEATS, bids);
        sheet.tricksTaken = keyed(SEATS, tricks);
        sheet.blindNilPlayers = new Set(SEATS.filter((_, i) => blind[i]));
        result = sheet.endRound();
      }
      return standing(sheet, result?.winningTeam);
    }),
};

await serve(ops);
