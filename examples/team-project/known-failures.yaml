# Findings that spadespec lets through. `spadespec check --write-known-failures` writes this file.
# Delete an entry when its fault is fixed. An entry's `note` is kept; comments are not.
format: 1
runs:
  - ruleset: friday
    suite: "1.0.0"
    flags: "--seed 0"
    failures:
      - clause: bag-penalty
        summary: "North-South have 299 with 9 bags, bid 5 and nil, and take 0 and 13. Expected 12 with 2 bags; got 112 with 12 bags."
        fingerprint: acaf3aa18d9e5f30
        cases: [
          "bags-carry.twenty", "bags-carry.twenty/1", "bags-carry.twenty/2", "bags-carry.twenty/3",
          "bags-reset.twenty", "sweep/bag-penalty/119", "sweep/bag-penalty/142", "sweep/bag-penalty/177",
          "sweep/bag-penalty/178", "sweep/bag-penalty/182", "sweep/bag-penalty/183", "sweep/bag-penalty/191",
          "sweep/bag-penalty/197", "sweep/bag-penalty/378", "sweep/bag-penalty/379", "sweep/bag-penalty/394",
          "sweep/swings/1", "sweep/swings/10", "sweep/swings/11", "sweep/swings/2", "sweep/swings/3",
          "sweep/swings/9",
          ]
