"""One type to each kind of observation, which can be judged under any ruleset."""
