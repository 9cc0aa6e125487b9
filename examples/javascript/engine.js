// Classic Spades, written from spec/RULES.md. A name in [brackets] is the id of a clause there.
// A seat is 0 to 3, clockwise. A card is a rank and a suit, such as "TS". The engine does no I/O.
"use strict";

const SEATS = [0, 1, 2, 3];
const SIDES = [0, 1];
const RANKS = "23456789TJQKA";
const SPADES = "S";
const DECK = [..."CDHS"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
const TRICKS = DECK.length / SEATS.length;

const NIL = 0;
const TRICK_POINTS = 10;
const NIL_POINTS = 100;
const BAG_LIMIT = 10;
const BAG_PENALTY = 100;
const TARGET = 500;
const FLOOR = -200;

/** A move that the rules forbid. It is thrown before anything has changed. [refusal] */
class IllegalMove extends Error {}

const suitOf = (card) => card[1];
const rankOf = (card) => RANKS.indexOf(card[0]);
const isSpade = (card) => suitOf(card) === SPADES;
const seatAfter = (seat, steps = 1) => (seat + steps) % SEATS.length;
const seatsOf = (side) => SEATS.filter((seat) => seat % SIDES.length === side); // [partners]
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

// Single rules

/** Nil to thirteen, whatever is held or has been bid. [bid-range] [contract-cap] */
function legalBids() {
  return Array.from({ length: TRICKS + 1 }, (_, bid) => bid);
}

/** The cards of `hand` that may be played to `trick`, which is empty for a lead. */
function legalPlays(hand, trick, broken) {
  const preferred =
    trick.length > 0
      ? hand.filter((card) => suitOf(card) === suitOf(trick[0])) // [follow-suit]
      : hand.filter((card) => broken || !isSpade(card)); // [spade-lead]
  return preferred.length > 0 ? preferred : [...hand]; // [void] [only-spades]
}

/** The seat that wins a whole trick. [trump-wins] [led-suit-wins] */
function trickWinner(leader, cards) {
  const beats = (card, best) => (suitOf(card) === suitOf(best) ? rankOf(card) > rankOf(best) : isSpade(card));
  const winning = cards.reduce((best, card) => (beats(card, best) ? card : best));
  return seatAfter(leader, cards.indexOf(winning));
}

/** Whether a trick was trumped. A spade lead, and the spades that follow it, do not count. [spades-broken] */
function breaksSpades(cards) {
  return !isSpade(cards[0]) && cards.some(isSpade);
}

/** What one side earns in a hand, before any bag penalty. `bids` and `tricks` are by seat. */
function scoreSide(side, bids, tricks) {
  const nils = seatsOf(side).filter((seat) => bids[seat] === NIL);
  const others = seatsOf(side).filter((seat) => bids[seat] !== NIL);
  const contract = sum(others.map((seat) => bids[seat])); // [contract]
  const taken = sum(others.map((seat) => tricks[seat])); // [nil-partner]
  const made = taken >= contract;

  let points = (made ? TRICK_POINTS : -TRICK_POINTS) * contract; // [contract-made] [contract-set]
  let bags = made ? taken - contract : 0; // [overtricks]
  for (const seat of nils) {
    points += tricks[seat] === 0 ? NIL_POINTS : -NIL_POINTS; // [nil-made] [nil-failed] [both-nil]
    bags += tricks[seat]; // [nil-bags]
  }
  return { points: points + bags, bags };
}

/** The scores and bags of a game, by side, and its winner once there is one. */
class Scoreboard {
  constructor({ scores = [0, 0], bags = [0, 0] } = {}) {
    this.scores = [...scores];
    this.bags = [...bags];
    this.winner = null;
  }

  get over() {
    return this.winner !== null;
  }

  /** Score a finished hand, and then see whether it ends the game. */
  record(bids, tricks) {
    for (const side of SIDES) {
      const earned = scoreSide(side, bids, tricks);
      const bags = this.bags[side] + earned.bags;
      const penalties = Math.floor(bags / BAG_LIMIT); // [bag-penalty]
      this.scores[side] += earned.points - penalties * BAG_PENALTY; // [running-total]
      this.bags[side] = bags % BAG_LIMIT; // [bags-carry]
    }
    const atLimit = this.scores.some((score) => score >= TARGET || score <= FLOOR); // [target] [floor]
    const leaders = SIDES.filter((side) => this.scores[side] === Math.max(...this.scores));
    if (atLimit && leaders.length === 1) this.winner = leaders[0]; // [higher-wins] [tie]
  }
}

// The table

/** One hand, from the first bid to the last trick. Each deal makes a new one. [fresh-start] */
class Round {
  constructor(dealer, hands) {
    this.hands = hands.map((hand) => [...hand]);
    this.bids = SEATS.map(() => null);
    this.tricks = SEATS.map(() => 0);
    this.trick = [];
    this.broken = false;
    // Bidding goes once round the table, so this seat also leads. [bid-order] [first-lead]
    this.turn = seatAfter(dealer);
  }

  get bidding() {
    return this.bids.includes(null);
  }

  get finished() {
    return sum(this.tricks) === TRICKS; // [thirteen-tricks]
  }

  /** The bids or cards open to the seat at turn. */
  get legal() {
    return this.bidding ? legalBids() : legalPlays(this.hands[this.turn], this.trick, this.broken);
  }

  bid(seat, bid) {
    if (!this.bidding) throw new IllegalMove("the bidding is over"); // [bid-once]
    this.#requireTurn(seat);
    if (!this.legal.includes(bid)) throw new IllegalMove(`a bid is a whole number from 0 to ${TRICKS}`);
    this.bids[seat] = bid;
    this.turn = seatAfter(seat);
  }

  play(seat, card) {
    if (this.bidding) throw new IllegalMove("not every seat has bid"); // [bid-once]
    this.#requireTurn(seat);
    if (!this.hands[seat].includes(card)) throw new IllegalMove(`${card} is not in the hand`); // [own-card]
    if (!this.legal.includes(card)) {
      throw new IllegalMove(this.trick.length > 0 ? "must follow suit" : "spades are not broken");
    }
    this.hands[seat] = this.hands[seat].filter((held) => held !== card);
    this.trick.push(card);
    this.turn = seatAfter(seat); // [turn-order]
    if (this.trick.length === SEATS.length) this.#collectTrick();
  }

  #requireTurn(seat) {
    if (seat !== this.turn) throw new IllegalMove(`it is the turn of seat ${this.turn}`);
  }

  #collectTrick() {
    const leader = this.turn; // The turn has come full circle.
    const winner = trickWinner(leader, this.trick);
    this.tricks[winner] += 1;
    this.broken ||= breaksSpades(this.trick);
    this.trick = [];
    this.turn = this.finished ? null : winner; // [winner-leads]
  }
}

/** A whole game. `random` returns numbers from 0 up to 1, as Math.random does. */
class Game {
  #random;

  constructor({ dealer = 3, scores, bags, random = Math.random } = {}) {
    this.dealer = dealer;
    this.board = new Scoreboard({ scores, bags });
    this.round = null;
    this.#random = random;
  }

  /** The seat to move, or null between hands. */
  get turn() {
    return this.round?.turn ?? null;
  }

  /** Start the next hand with these cards by seat, or else with a shuffled deck. */
  deal(hands) {
    if (this.board.over) throw new IllegalMove("the game is over"); // [game-over]
    if (this.turn !== null) throw new IllegalMove("a hand is being played");
    hands ??= shuffledHands(this.#random);
    if (!isWholeDeal(hands)) throw new IllegalMove(`a deal is the whole deck, ${TRICKS} cards to a seat`);
    if (this.round) this.dealer = seatAfter(this.dealer); // [dealer-rotates]
    this.round = new Round(this.dealer, hands);
  }

  bid(seat, bid) {
    this.#roundInPlay().bid(seat, bid);
  }

  play(seat, card) {
    const round = this.#roundInPlay();
    round.play(seat, card);
    if (round.finished) this.board.record(round.bids, round.tricks);
  }

  /** The cards that one player may be shown. [hidden-cards] */
  view(seat) {
    return { hand: [...(this.round?.hands[seat] ?? [])], trick: [...(this.round?.trick ?? [])] };
  }

  #roundInPlay() {
    if (this.board.over) throw new IllegalMove("the game is over"); // [game-over]
    if (this.turn === null) throw new IllegalMove("the cards have not been dealt");
    return this.round;
  }
}

// Dealing

/** [deck] [deal] */
function isWholeDeal(hands) {
  const dealt = new Set(hands.flat());
  return (
    hands.length === SEATS.length &&
    hands.every((hand) => hand.length === TRICKS) &&
    DECK.every((card) => dealt.has(card))
  );
}

/** A Fisher-Yates shuffle, cut into a hand for each seat. */
function shuffledHands(random) {
  const cards = [...DECK];
  for (let i = cards.length - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    [cards[i], cards[j]] = [cards[j], cards[i]];
  }
  return SEATS.map((seat) => cards.slice(seat * TRICKS, (seat + 1) * TRICKS));
}

/** A repeatable stand-in for Math.random: a linear congruential generator, too weak for real stakes. */
function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

module.exports = { Game, IllegalMove, Scoreboard, legalBids, legalPlays, seededRandom, trickWinner };
