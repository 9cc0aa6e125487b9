# Findings that spadespec lets through. `spadespec check --write-known-failures` writes this file.
# Delete an entry when its fault is fixed. An entry's `note` is kept; comments are not.
format: 1
runs:
  - ruleset: classic
    suite: "1.0.0"
    flags: "--seed 0"
    failures:
      - clause: bag-penalty
        summary: "North-South have 0, bid 3 and nil, and take 2 and 11. Expected -219 with 1 bag; got -119 with 11 bags."
        fingerprint: "2d2bf65a607ac9f4"
        cases: [
          "bag-limit.penalty-fifty", bags-add-up, "bags-add-up/1", "bags-add-up/2", "bags-add-up/3",
          "bags-carry.eleven", "bags-carry.nineteen", "bags-carry.twenty", bags-reach-floor,
          "bags-reset.twelve", "bags-reset.twenty", both-sides-penalised, carried-bags-count,
          nil-bag-is-tenth, no-bag-penalty, "pagat-337.take8", "pagat-337.take9", "pagat-369.digit",
          "pagat-369.standard", penalty-before-target, relaxed, "sweep/bag-penalty/116",
          "sweep/bag-penalty/117", "sweep/bag-penalty/118", "sweep/bag-penalty/119", "sweep/bag-penalty/12",
          "sweep/bag-penalty/139", "sweep/bag-penalty/140", "sweep/bag-penalty/141", "sweep/bag-penalty/142",
          "sweep/bag-penalty/144", "sweep/bag-penalty/145", "sweep/bag-penalty/147", "sweep/bag-penalty/148",
          "sweep/bag-penalty/150", "sweep/bag-penalty/151", "sweep/bag-penalty/153", "sweep/bag-penalty/154",
          "sweep/bag-penalty/156", "sweep/bag-penalty/157", "sweep/bag-penalty/159", "sweep/bag-penalty/160",
          "sweep/bag-penalty/162", "sweep/bag-penalty/163", "sweep/bag-penalty/165", "sweep/bag-penalty/166",
          "sweep/bag-penalty/167", "sweep/bag-penalty/169", "sweep/bag-penalty/170", "sweep/bag-penalty/171",
          "sweep/bag-penalty/172", "sweep/bag-penalty/174", "sweep/bag-penalty/175", "sweep/bag-penalty/176",
          "sweep/bag-penalty/177", "sweep/bag-penalty/178", "sweep/bag-penalty/180", "sweep/bag-penalty/181",
          "sweep/bag-penalty/185", "sweep/bag-penalty/186", "sweep/bag-penalty/187", "sweep/bag-penalty/188",
          "sweep/bag-penalty/190", "sweep/bag-penalty/191", "sweep/bag-penalty/192", "sweep/bag-penalty/193",
          "sweep/bag-penalty/194", "sweep/bag-penalty/195", "sweep/bag-penalty/196", "sweep/bag-penalty/198",
          "sweep/bag-penalty/199", "sweep/bag-penalty/200", "sweep/bag-penalty/201", "sweep/bag-penalty/207",
          "sweep/bag-penalty/213", "sweep/bag-penalty/297", "sweep/bag-penalty/317", "sweep/bag-penalty/318",
          "sweep/bag-penalty/319", "sweep/bag-penalty/320", "sweep/bag-penalty/340", "sweep/bag-penalty/341",
          "sweep/bag-penalty/342", "sweep/bag-penalty/343", "sweep/bag-penalty/345", "sweep/bag-penalty/346",
          "sweep/bag-penalty/348", "sweep/bag-penalty/349", "sweep/bag-penalty/351", "sweep/bag-penalty/352",
          "sweep/bag-penalty/354", "sweep/bag-penalty/355", "sweep/bag-penalty/357", "sweep/bag-penalty/358",
          "sweep/bag-penalty/360", "sweep/bag-penalty/361", "sweep/bag-penalty/363", "sweep/bag-penalty/364",
          "sweep/bag-penalty/366", "sweep/bag-penalty/367", "sweep/bag-penalty/368", "sweep/bag-penalty/370",
          "sweep/bag-penalty/371", "sweep/bag-penalty/372", "sweep/bag-penalty/373", "sweep/bag-penalty/375",
          "sweep/bag-penalty/376", "sweep/bag-penalty/377", "sweep/bag-penalty/378", "sweep/bag-penalty/379",
          "sweep/bag-penalty/381", "sweep/bag-penalty/382", "sweep/bag-penalty/383", "sweep/bag-penalty/385",
          "sweep/bag-penalty/387", "sweep/bag-penalty/389", "sweep/bag-penalty/391", "sweep/bag-penalty/392",
          "sweep/bag-penalty/393", "sweep/bag-penalty/394", "sweep/bag-penalty/395", "sweep/bag-penalty/396",
          "sweep/bag-penalty/398", "sweep/bag-penalty/400", "sweep/bag-penalty/401", "sweep/bag-penalty/402",
          "sweep/bag-penalty/411", "sweep/bag-penalty/412", "sweep/bag-penalty/6", "sweep/bag-penalty/96",
          "sweep/endings/12", "sweep/endings/18", "sweep/endings/2", "sweep/endings/21", "sweep/hand-limit/3",
          "sweep/long-games/1", "sweep/long-games/2", "sweep/swings/1", "sweep/swings/10", "sweep/swings/11",
          "sweep/swings/12", "sweep/swings/2", "sweep/swings/3", "sweep/swings/4", "sweep/swings/9",
          ten-bags-at-once, "ten-bags-at-once/1", "ten-bags-at-once/2", "ten-bags-at-once/3",
          "tenth-bag.negative-tenth", "tenth-bag.tenth",
          ]
