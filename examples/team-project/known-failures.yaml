# Findings that spadespec lets through. `spadespec check --write-known-failures` writes this file.
# Delete an entry when its fault is fixed. An entry's `note` is kept; comments are not.
format: 1
runs:
  - ruleset: friday
    suite: "1.0.0"
    flags: "--seed 0"
    failures:
      - clause: bag-penalty
        summary: "North-South have 109 with 9 bags, bid 1 and 1, and take 6 and 7. Expected -60 with 0 bags; got 40 with 10 bags."
        fingerprint: "55a04ac6dfa084ab"
        cases: [
          "bags-carry.twenty", "bags-carry.twenty/1", "bags-carry.twenty/2", "bags-carry.twenty/3",
          "bags-reset.twenty", "sweep/bag-penalty/119", "sweep/bag-penalty/142", "sweep/bag-penalty/177",
          "sweep/bag-penalty/178", "sweep/bag-penalty/182", "sweep/bag-penalty/183", "sweep/bag-penalty/191",
          "sweep/bag-penalty/197", "sweep/bag-penalty/378", "sweep/bag-penalty/379", "sweep/bag-penalty/394",
          ]
