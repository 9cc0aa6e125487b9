"""`spadespec simulate`: many games between computer players, and what they show of a ruleset."""
