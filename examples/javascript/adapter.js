// Puts engine.js behind spec/PROTOCOL.md. It translates, and leaves every decision to the engine.
"use strict";

const readline = require("node:readline");
const { Game, IllegalMove, Scoreboard, legalBids, legalPlays, seededRandom, trickWinner } = require("./engine.js");

let game = new Game();

const standing = ({ scores, bags, over, winner }) => ({ scores, bags, over, winner });

// Each op takes the request, and returns the reply's fields if it has any.
const ops = {
  hello: () => ({
    protocol: 1,
    name: "javascript example",
    version: "1.0.0",
    ruleset: "classic",
    ops: Object.keys(ops).filter((op) => op !== "hello"),
    can: ["set_deal", "set_dealer", "set_scores", "refuse", "shuffle"],
  }),

  new_game({ seed, dealer, scores, bags }) {
    game = new Game({ dealer, scores, bags, random: seededRandom(seed) });
    return { dealer: game.dealer };
  },
  deal: ({ hands }) => game.deal(hands),
  bid: ({ seat, bid }) => game.bid(seat, bid),
  play: ({ seat, card }) => game.play(seat, card),
  state() {
    const { turn, dealer, round, board } = game;
    const always = { turn, tricks: round?.tricks, ...standing(board) };
    if (turn === null) return always;
    const { legal, hands, bids, trick, broken, bidding } = round;
    return { ...always, dealer, legal, hands, bids, trick, broken, phase: bidding ? "bid" : "play" };
  },
  view: ({ seat }) => ({ cards: Object.values(game.view(seat)).flat() }),

  legal_bids: () => ({ legal: legalBids() }),
  legal_plays: ({ hand, trick, broken }) => ({ legal: legalPlays(hand, trick, broken) }),
  trick_winner: ({ leader, cards }) => ({ winner: trickWinner(leader, cards) }),
  score({ hands, scores, bags }) {
    const board = new Scoreboard({ scores, bags });
    for (const { bids, tricks } of hands) board.record(bids, tricks);
    return standing(board);
  },
};

function answer(request) {
  if (!Object.hasOwn(ops, request.op)) return { unsupported: `no op ${request.op}` };
  try {
    return ops[request.op](request);
  } catch (error) {
    return error instanceof IllegalMove ? { refused: error.message } : { error: String(error) };
  }
}

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  const request = JSON.parse(line);
  console.log(JSON.stringify({ id: request.id, ...answer(request) }));
});
