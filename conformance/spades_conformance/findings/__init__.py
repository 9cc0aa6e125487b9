"""From violations to findings: house rules, blame, and the smallest scenario."""
