# Findings that spadespec lets through. `spadespec check --write-known-failures` writes this file.
# Delete an entry when its fault is fixed. An entry's `note` is kept; comments are not.
format: 1
runs:
  - ruleset: classic
    suite: "1.0.0"
    flags: "--seed 0"
    failures:
      - clause: contract-set
        summary: "North-South have 0, bid 11 and 1, and take 0 and 11. Expected -120 with 0 bags; got -60 with 0 bags."
        fingerprint: "3fda9fa4422c7b57"
        cases: [
          "sweep/bag-penalty/120", "sweep/bag-penalty/261", "sweep/bag-penalty/262", "sweep/bag-penalty/324",
          "sweep/bag-penalty/60", "sweep/bag-penalty/61", "sweep/hand-limit/4",
          ]
