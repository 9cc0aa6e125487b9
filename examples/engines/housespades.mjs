// Adapter for github.com/chainadmin/housespades at 723c17d, in its ace-high mode.
// Usage: tsx --tsconfig CHECKOUT/tsconfig.json housespades.mjs CHECKOUT [POINT_GOAL]
import { register } from "node:module";
import { load, seeded, serve, withSeed } from "./plumbing.mjs";

// The view and the winner are worked out in the engine's socket server. That class is loaded but never
// started, with stand-ins for its sockets, database and matchmaking, which hold no rule.
const STAND_INS = {
  ws: "export class WebSocket {}; export class WebSocketServer {}",
  "./storage": "export const storage = {}",
  "./matchmaking": "export const matchmaking = {}, calculateRatingChange = () => 0",
};
const asModule = (source) => "data:text/javascript," + encodeURIComponent(source);
const urls = Object.fromEntries(Object.entries(STAND_INS).map(([path, source]) => [path, asModule(source)]));
register(
  asModule(`const urls = ${JSON.stringify(urls)};
    export const resolve = (path, context, next) =>
      urls[path] ? { url: urls[path], shortCircuit: true } : next(path, context);`),
);

const { GameEngine } = await load("server/gameEngine.ts");
const { BotAI } = await load("server/botAI.ts");
const server = (await load("server/websocket.ts")).GameWebSocketServer.prototype;
const { storage } = await import(urls["./storage"]);
console.log = () => {};

const POINT_GOAL = process.argv[3] ?? "500";
const SEATS = ["north", "east", "south", "west"];
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
const PHASES = { bidding: "bid", playing: "play" };

const name = (card) => card.value.replace("10", "T") + card.suit[0].toUpperCase();

function parse(text) {
  const [value, suit] = [text[0].replace("T", "10"), SUITS[text[1]]];
  return { suit, value, id: `${value}-${suit}` };
}

function cardsIn(value) {
  if (value === null || typeof value !== "object" || value.id === "hidden") return [];
  return value.suit && value.value ? [name(value)] : Object.values(value).flatMap(cardsIn);
}

let game;
let dealt = false; // the engine deals again by itself
let scoredTricks;

// The engine scores a hand and clears its tricks in one step, so they are read on the way in.
const completeRound = GameEngine.completeRound.bind(GameEngine);
GameEngine.completeRound = (state, players, ...rest) => {
  [dealt, scoredTricks] = [false, players.map((player) => player.tricks)];
  return completeRound(state, players, ...rest);
};

function create({ scores = [0, 0], bags = [0, 0] }) {
  const players = SEATS.map((id) => ({ id, name: id, isBot: false }));
  const state = GameEngine.createGame(players, "ace_high", POINT_GOAL);
  return { ...state, teams: state.teams.map((team, side) => ({ ...team, score: scores[side], bags: bags[side] })) };
}

function move(step) {
  try {
    game = step();
  } catch (error) {
    if (error.constructor === Error) return { refused: error.message };
    throw error;
  }
  if (game.currentTrick.cards.length === SEATS.length) game = GameEngine.clearTrick(game);
}

async function standing(state) {
  const over = state.phase === "game_over";
  let winner = null;
  // In the record of a match, the winners have team index 0.
  storage.recordMatch = (...record) => (winner = record.at(-1).findIndex((player) => player.teamIndex === 0));
  if (over) await server.saveGameStats(state);
  return { scores: state.teams.map((team) => team.score), bags: state.teams.map((team) => team.bags), over, winner };
}

const ops = {
  hello: () => ({
    protocol: 1,
    name: "chainadmin/housespades",
    version: "723c17d",
    ops: Object.keys(ops).filter((op) => op !== "hello"),
    can: ["set_deal", "shuffle", "set_scores", "refuse"],
  }),

  new_game(request) {
    Math.random = seeded(request.seed);
    [game, dealt, scoredTricks] = [create(request), false, null];
    return { dealer: game.dealerIndex };
  },

  deal({ hands }) {
    if (game.phase === "game_over") return { refused: "the game is over" };
    if (hands) game.players = game.players.map((player, seat) => ({ ...player, hand: hands[seat].map(parse) }));
    dealt = true;
  },

  bid: ({ seat, bid }) => move(() => GameEngine.placeBid(game, SEATS[seat], bid)),
  play: ({ seat, card }) => move(() => GameEngine.playCard(game, SEATS[seat], parse(card).id)),

  async state() {
    const between = await standing(game);
    if (!dealt) return { ...between, turn: null, tricks: scoredTricks };
    const turn = game.currentPlayerIndex;
    return {
      ...between,
      turn,
      phase: PHASES[game.phase],
      dealer: game.dealerIndex,
      hands: game.players.map((player) => player.hand.map(name)),
      bids: game.players.map((player) => player.bid),
      tricks: game.players.map((player) => player.tricks),
      trick: cardsIn(game.currentTrick),
      broken: game.spadesBroken,
      legal: game.phase === "playing" ? GameEngine.getPlayableCards(game, turn).map(name) : null,
    };
  },

  view: ({ seat }) => ({ cards: cardsIn(server.sanitizeGameState(game, SEATS[seat])) }),

  choose: ({ seat, seed }) =>
    withSeed(seed, () =>
      game.phase === "bidding"
        ? { bid: BotAI.calculateBid(game.players[seat].hand, game.mode) }
        : { card: name(BotAI.selectCard(game, seat)) },
    ),

  score: (request) =>
    withSeed(0, () => {
      let sheet = create(request);
      for (const { bids, tricks } of request.hands) {
        if (bids.includes(null)) return { unsupported: "every seat bids" };
        sheet = { ...sheet, currentPlayerIndex: 0 };
        for (const [seat, id] of SEATS.entries()) sheet = GameEngine.placeBid(sheet, id, bids[seat]);
        const players = sheet.players.map((player, seat) => ({ ...player, tricks: tricks[seat] }));
        const taken = (team) => team.players.reduce((sum, id) => sum + tricks[SEATS.indexOf(id)], 0);
        const teams = sheet.teams.map((team) => ({ ...team, tricksWon: taken(team) }));
        sheet = completeRound(sheet, players, teams, SEATS[0], 0);
      }
      return standing(sheet);
    }),
};

await serve(ops);
