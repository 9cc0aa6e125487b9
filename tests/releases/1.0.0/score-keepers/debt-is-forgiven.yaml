# Findings that spadespec lets through. `spadespec check --write-known-failures` writes this file.
# Delete an entry when its fault is fixed. An entry's `note` is kept; comments are not.
format: 1
runs:
  - ruleset: classic
    suite: "1.0.0"
    flags: "--seed 0"
    failures:
      - clause: running-total
        summary: "East-West have -40, bid 1 and 1, and take 1 and 1. Expected -20 with 0 bags; got 20 with 0 bags."
        fingerprint: "76836b3597e76b57"
        cases: [
          "bag-limit.fifth-of-five", "bag-limit.four-of-five", bags-add-up, "bags-add-up/1", "bags-add-up/2",
          "bags-add-up/3", bags-are-by-side, "bags-carry.eleven", bags-reach-floor, both-sides-penalised,
          carried-bags-count, failed-nil-before-target, "finished-game.floor", "finished-game.target",
          "floor-reached.exactly", "floor-reached.past", higher-target, "higher-wins.both-past-floor",
          "higher-wins.target-and-floor", lower-target, new-game-after-a-win, nil-reaches-target, no-floor,
          one-short-of-floor, one-short-of-target, "pagat-337.take7", "pagat-337.take8", "pagat-337.take9",
          "pagat-369.digit", "pagat-369.standard", penalty-before-target, relaxed, relaxed-one-short,
          "sweep/bag-penalty/143", "sweep/bag-penalty/144", "sweep/bag-penalty/145", "sweep/bag-penalty/146",
          "sweep/bag-penalty/147", "sweep/bag-penalty/148", "sweep/bag-penalty/149", "sweep/bag-penalty/150",
          "sweep/bag-penalty/151", "sweep/bag-penalty/152", "sweep/bag-penalty/153", "sweep/bag-penalty/154",
          "sweep/bag-penalty/155", "sweep/bag-penalty/156", "sweep/bag-penalty/157", "sweep/bag-penalty/158",
          "sweep/bag-penalty/159", "sweep/bag-penalty/160", "sweep/bag-penalty/161", "sweep/bag-penalty/162",
          "sweep/bag-penalty/163", "sweep/bag-penalty/164", "sweep/bag-penalty/165", "sweep/bag-penalty/166",
          "sweep/bag-penalty/167", "sweep/bag-penalty/168", "sweep/bag-penalty/169", "sweep/bag-penalty/170",
          "sweep/bag-penalty/171", "sweep/bag-penalty/172", "sweep/bag-penalty/173", "sweep/bag-penalty/174",
          "sweep/bag-penalty/175", "sweep/bag-penalty/176", "sweep/bag-penalty/177", "sweep/bag-penalty/178",
          "sweep/bag-penalty/179", "sweep/bag-penalty/180", "sweep/bag-penalty/181", "sweep/bag-penalty/182",
          "sweep/bag-penalty/183", "sweep/bag-penalty/184", "sweep/bag-penalty/185", "sweep/bag-penalty/186",
          "sweep/bag-penalty/187", "sweep/bag-penalty/188", "sweep/bag-penalty/189", "sweep/bag-penalty/190",
          "sweep/bag-penalty/191", "sweep/bag-penalty/192", "sweep/bag-penalty/193", "sweep/bag-penalty/194",
          "sweep/bag-penalty/195", "sweep/bag-penalty/196", "sweep/bag-penalty/197", "sweep/bag-penalty/198",
          "sweep/bag-penalty/199", "sweep/bag-penalty/200", "sweep/bag-penalty/201", "sweep/bag-penalty/344",
          "sweep/bag-penalty/345", "sweep/bag-penalty/346", "sweep/bag-penalty/347", "sweep/bag-penalty/348",
          "sweep/bag-penalty/349", "sweep/bag-penalty/350", "sweep/bag-penalty/351", "sweep/bag-penalty/352",
          "sweep/bag-penalty/353", "sweep/bag-penalty/354", "sweep/bag-penalty/355", "sweep/bag-penalty/356",
          "sweep/bag-penalty/357", "sweep/bag-penalty/358", "sweep/bag-penalty/359", "sweep/bag-penalty/360",
          "sweep/bag-penalty/361", "sweep/bag-penalty/362", "sweep/bag-penalty/363", "sweep/bag-penalty/364",
          "sweep/bag-penalty/365", "sweep/bag-penalty/366", "sweep/bag-penalty/367", "sweep/bag-penalty/368",
          "sweep/bag-penalty/369", "sweep/bag-penalty/370", "sweep/bag-penalty/371", "sweep/bag-penalty/372",
          "sweep/bag-penalty/373", "sweep/bag-penalty/374", "sweep/bag-penalty/375", "sweep/bag-penalty/376",
          "sweep/bag-penalty/377", "sweep/bag-penalty/378", "sweep/bag-penalty/379", "sweep/bag-penalty/380",
          "sweep/bag-penalty/381", "sweep/bag-penalty/382", "sweep/bag-penalty/383", "sweep/bag-penalty/384",
          "sweep/bag-penalty/385", "sweep/bag-penalty/386", "sweep/bag-penalty/387", "sweep/bag-penalty/388",
          "sweep/bag-penalty/389", "sweep/bag-penalty/390", "sweep/bag-penalty/391", "sweep/bag-penalty/392",
          "sweep/bag-penalty/393", "sweep/bag-penalty/394", "sweep/bag-penalty/395", "sweep/bag-penalty/396",
          "sweep/bag-penalty/397", "sweep/bag-penalty/398", "sweep/bag-penalty/399", "sweep/bag-penalty/400",
          "sweep/bag-penalty/401", "sweep/bag-penalty/402", "sweep/endings/10", "sweep/endings/12",
          "sweep/endings/13", "sweep/endings/18", "sweep/endings/2", "sweep/endings/21", "sweep/endings/22",
          "sweep/endings/23", "sweep/endings/24", "sweep/endings/25", "sweep/endings/26", "sweep/endings/27",
          "sweep/endings/28", "sweep/endings/29", "sweep/endings/3", "sweep/endings/31", "sweep/endings/32",
          "sweep/endings/35", "sweep/endings/37", "sweep/endings/4", "sweep/endings/5", "sweep/endings/6",
          "sweep/endings/7", "sweep/endings/8", "sweep/endings/9", "sweep/hand-limit/1", "sweep/hand-limit/2",
          "sweep/hand-limit/3", "sweep/hand-limit/4", "sweep/hand-limit/5", "sweep/hand-limit/6",
          "sweep/long-games/1", "sweep/long-games/2", "sweep/swings/10", "sweep/swings/11", "sweep/swings/12",
          "sweep/swings/13", "sweep/swings/14", "sweep/swings/15", "sweep/swings/16", "sweep/swings/5",
          "sweep/swings/6", "sweep/swings/7", "sweep/swings/8", "sweep/swings/9", "target-reached.exactly",
          "target-reached.past", "tenth-bag.negative-only-four", "tenth-bag.negative-tenth", tie-at-floor,
          "tie-is-drawn.floor", total-from-a-standing,
          ]
