"""`spadespec web`: an organiser's page. It keeps nothing; each request brings the ruleset's text."""
