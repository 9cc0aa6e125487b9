# Classic's values are the defaults in ../schemas/ruleset.schema.json, so this file names only its open points.
# Of the two sources, the second is followed only where the first is silent.
name: classic
description: Two pairs, nil and bags, played to 500.
source: Deal Circle, "How to play Spades"; https://www.pagat.com/auctionwhist/spades.html
open:
  bidding.first: [after_dealer, dealer]
  bidding.team_max: [null, 13]
  play.first_lead: [after_dealer, dealer]
  end.tie: [play_on, draw]
