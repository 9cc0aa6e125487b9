// Adapter for github.com/mawil583/Spades-Calculator at 198ee40. Usage: tsx mawil.mjs CHECKOUT [NIL_SETTING]
// NIL_SETTING is takesBags, which the app starts with, helpsTeamBid or noBagsNoHelp.
import { load, serve } from "./plumbing.mjs";

const { calculateTeamScoreFromRoundHistory } = await load("src/helpers/math/spadesMath.ts");
const { BLIND_NIL, NIL, TAKES_BAGS, TEAM1, TEAM2 } = await load("src/helpers/utils/constants.ts");

const NIL_SETTING = process.argv[3] ?? TAKES_BAGS;

function round({ bids, tricks, blind = [] }) {
  const bid = (seat) => (blind[seat] ? BLIND_NIL : bids[seat] === 0 ? NIL : String(bids[seat]));
  const side = (first, second) => ({
    p1Bid: bid(first),
    p2Bid: bid(second),
    p1Actual: String(tricks[first]),
    p2Actual: String(tricks[second]),
  });
  return { [TEAM1]: side(0, 2), [TEAM2]: side(1, 3) };
}

const ops = {
  hello: () => ({
    protocol: 1,
    name: "mawil583/Spades-Calculator",
    version: "198ee40",
    ops: ["score"],
    can: ["score_blind"],
  }),

  score({ hands }) {
    if (hands.some(({ bids, blind }) => bids.some((bid, seat) => bid === null || (blind?.[seat] && bid !== 0))))
      return { unsupported: "every seat bids, and the only blind bid is nil" };
    const history = hands.map(round);
    const totals = [TEAM1, TEAM2].map((team) => calculateTeamScoreFromRoundHistory(history, team, NIL_SETTING));
    return { scores: totals.map((total) => total.teamScore), bags: totals.map((total) => total.teamBags) };
  },
};

await serve(ops);
