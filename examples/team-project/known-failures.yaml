# Findings that spadespec lets through. `spadespec check --write-known-failures` writes this file.
# Delete an entry when its fault is fixed. An entry's `note` is kept; comments are not.
format: 2
runs:
  - ruleset: friday
    suite: "1.1.0"
    flags: "--seed 0"
    failures:
      - clause: bag-penalty
        summary: "North-South have 299 with 9 bags, bid 5 and nil, and take 0 and 13. Expected 12 with 2 bags; got 112 with 12 bags."
        wrong:
          - answer: scores
            when: ["the side's bags come to 20 or more"]
            error: ["+100 points"]
        seen: 17
