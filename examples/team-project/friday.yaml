name: friday
description: The Friday club's short game.
extends: classic
nil:
  points: 50
end:
  target: 300
