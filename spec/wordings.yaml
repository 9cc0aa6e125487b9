# Other ways to write the English steps of steps.yaml. A step that has one of those phrases is never reworded.
# Patterns are regular expressions over lower-case text. Wordings are permanent, as phrases are.

# Replaced in this order, wherever they stand as whole words. Cards and numbers in words have been replaced already.
words:
  'an? (nil|blind nil)': '\1'
  '(?:the )?(?:team|pair|partnership) (?:1|a)|the 1st (?:team|side)': side 0
  '(?:the )?(?:team|pair|partnership) (?:2|b)|the 2nd (?:team|side)': side 1
  '(?:the )?(?:team|pair|partnership) (?:3|c)': side 2
  'north (?:and|&) south(?! (?:each|both))|south (?:and|&) north(?! (?:each|both))|n[-/]s': north-south
  'east (?:and|&) west(?! (?:each|both))|west (?:and|&) east(?! (?:each|both))|e[-/]w': east-west
  '(?:the )?(?:team )?(north[-/]south|east[-/]west)(?: team| side)?': '\1'
  'book(s?)': 'trick\1'
  'sandbag(s?)': 'bag\1'
  'pts?|point': points
  '(?:no|not any) (tricks|bags|points)': '0 \1'
  'an? (trick|bag)': '1 \1'
  '(?:minus|negative) (\d+)': '-\1'
  'can ?not|can''t|(?:must|should|shall)(?: not|n''t)(?= (?:play|lead|bid|go|pass|discard|claim|trump|cut))': may not
  '(?:is not|isn''t|should not be|shouldn''t be|must not be|will not be) (?:allowed|able|permitted) to': may not
  'is (?:forbidden|unable) to': may not
  'can|(?:is|should be|must be|will be) (?:allowed|able|permitted) to': may
  'may only (\w+)': 'may \1 only'
  '(?:must|should|has to|is forced to|is obliged to) (play|bid)': 'may \1 only'
  '(?:must|has to) lead(?= (?:10|[2-9tjqka])[shdc♠♥♦♣]| [bl]j)': may play only
  '(?:should|must|will|shall)(?: not|n''t) (?:be|have been)|isn''t|aren''t|ha(?:s|ve)(?: not|n''t)(?: yet)? been|are not': is not
  '(?:should|must|will|shall)(?: now| still| then)? (?:be|have been)|ha(?:s|ve)(?: already| now)? been|are|was|were': is
  '(?:should|must|will|shall)(?: now| still| then)? have|have': has
  '(?:should|must|will|shall)(?: now| still| then)? go': goes
  '(?:should|must|will|shall)(?: now| still| then)? (\w+)': '\1s'
  '(?:tries|try|attempts?) to go': goes
  '(?:tries|try|attempts?) to pass': passes
  '(?:tries|try|attempts?) to (\w+)': '\1s'
  '(?:currently|already|still|now|then|yet|exactly|just) ?': ""

# Each entry is a pattern, and the step or steps that it means. {1} is the text of the pattern's first parameter.
# A pattern may name {seat}, {side}, {pair} (a side that is not one seat), {int}, {bid}, {bids}, {card} and {cards}.
setup:
  "(?:a|the) (?:new |fresh )?game(?: of spades)?(?: (?:is|has) (?:started|begun)| begins| starts)?": a new game starts
  "(?:a|the) (?:new |next |2nd )?(?:hand|round) (?:is dealt|begins|starts)|another (?:hand|round) is dealt": the next hand is dealt
  "the (?:hand|round) (?:is (?:played|scored|finished|over|complete)|ends)": the hand is played out
  "(?:the )?bidding is (?:over|complete|finished)": the bidding ends
  "(?:the )?(\\S+) rules(?: apply)?": the ruleset is {1}
  "the (?:game is (?:played )?to|target(?: score)? is|winning score is) {int}(?: points)?": the house rule end.target is {1}
  "(?:the )?scores? is {int}(?: to | ?- ?| and |, ?){int}": ["side 0 has {1}", "side 1 has {2}"]
  "both (?:sides|teams) (?:has|is on|is at) {int}(?: points)?": ["side 0 has {1}", "side 1 has {1}"]
  "{side}(?: has| is (?:on|at)| starts? (?:on|at|with)| has a (?:score|total) of|'s? (?:score|total) is) {int}(?: points)?": "{1} has {2}"
  "{side}(?: has| is (?:on|at)| starts? (?:on|at|with)| has a (?:score|total) of|'s? (?:score|total) is) {int}(?: points)?,? (?:and|with) {int} bags?": "{1} has {2} with {3} bags"
  "{side} (?:carr(?:y|ies)|is carrying|starts? with) {int} bags?": "{1} has {2} bags"
  "{seat} is the dealer|the dealer is {seat}": "{1} deals"
  "{seat}(?: has| holds?(?: only)?| has only| is holding| is dealt|'s hand is):? {cards}": "{1} holds {2}"
  "spades is (broken|not broken|unbroken)": spades are {1}
  "{seat} (?:is on|has the) lead|it is {seat}'s (?:turn to )?lead|{seat} (?:leads|is leading)": "{1} is to lead"
  "{seat} (?:bids?|has bid|calls?|goes|has gone|goes for) {bid}(?: tricks?)?": "{1} bids {2}"
  "{seat} and {seat} (?:each|both) (?:bid|go) {bid}(?: tricks?)?": ["{1} bids {3}", "{2} bids {3}"]
  "(?:everyone|everybody|each player|every player|all players) bids? {int}(?: tricks?)?": the bids are {1}, {1}, {1}, {1}
  "{pair} (?:bids?|has bid|calls?|go(?:es)?|contracts? for|has a (?:contract|bid) of|bids? a total of) {bid}(?: tricks?)?(?: together| in total| between them| combined)?": "{1} bid {2} as a side"
  "{pair}'s? (?:bid|contract) is {bid}": "{1} bid {2} as a side"
  "{seat} (?:takes?|took|has taken|has won)(?: only| all)? {int}(?: tricks?)?|{seat} (?:wins?|won|gets?|got|makes?|made)(?: only| all)? {int} tricks?": "{1} takes {2}"
  "{seat} (?:takes|wins) none": "{1} takes 0"
  "{pair} (?:takes?|took|has taken)(?: only| all)? {int}(?: tricks?)?(?: together| in total| between them)?": "{1} take {2} tricks as a side"
  "{pair} (?:wins?|won|has won|gets?|got|makes?|made)(?: only| all)? {int} tricks?(?: together| in total| between them)?": "{1} take {2} tricks as a side"
  "{pair} (?:wins?|won)(?: only)? {int}": "{1} take {2} tricks as a side"
  "{seat} (?:led|has led|leads with|opens with) {card}": "{1} leads {2}"
  "{seat} (?:played|has played|follows with|follows suit with|trumps with|cuts with|ruffs with|throws(?: away| off)?) {card}": "{1} plays {2}"
outcome:
  "{side} (?:scores?|scored|gets?|gains?|earns?|receives?|is awarded) {int}(?: points)?(?: (?:for|on|in) (?:the|this|that) (?:hand|round)| this (?:hand|round))?": "{1} score {2} for the hand"
  "{side} wins? {int} points(?: (?:for|on|in) (?:the|this) (?:hand|round))?": "{1} score {2} for the hand"
  "{side} (?:loses?|lost|is penali[sz]ed) (\\d+)(?: points)?(?: (?:for|on|in) (?:the|this) (?:hand|round))?": "{1} score -{2} for the hand"
  "{side} (?:scores?|gets?) nothing": "{1} score 0 for the hand"
  "{side}(?: has| is (?:on|at)| (?:ends?|finish(?:es)?) (?:on|at|with)| has a (?:score|total) of|'s? (?:total )?(?:score|total) is) {int}(?: points)?(?: in total| in all)?": "{1} has {2}"
  "{side}(?: has| is (?:on|at)| (?:ends?|finish(?:es)?) (?:on|at|with)| has a (?:score|total) of|'s? (?:total )?(?:score|total) is) {int}(?: points)?,? (?:and|with) {int} bags?": "{1} has {2} with {3} bags"
  "the (?:score|total) (?:of|for) {side} is {int}(?: points)?": "{1} has {2}"
  "(?:the )?(?:final )?scores? is {int}(?: to | ?- ?| and |, ?){int}": ["side 0 has {1}", "side 1 has {2}"]
  "{side}(?: has| carr(?:y|ies)| is left with| keeps?) {int} bags?(?: left)?|{side}'s? bags is {int}": "{1} has {2} bags"
  "{side} (?:gets?|go(?:es)?) set|{side} (?:fails?|miss(?:es)?|do(?:es)? not make) (?:the|their|its) (?:bid|contract)": "{1} is set"
  "{side} is not set|{side} (?:makes?|made) (?:the|their|its) (?:bid|contract)": "{1} make the contract"
  "the game (?:ends|has ended|is finished|is won|finishes)": the game is over
  "the game (?:is not (?:over|finished)|continues|does not end|has not ended|carries on)|(?:nobody|no one|neither side|neither team) (?:wins|has won)(?: the game)?|there is no winner": the game goes on
  "the game is (?:a draw|a tie|tied)|the game ends in a (?:draw|tie)": the game is drawn
  "{side} (?:wins?|won|has won|is the winners?)(?: of)?(?: the game)?|the winners? (?:of the game )?is {side}": "{1} win the game"
  "{seat} (?:wins|won|has won|is the winner)|the winner is {seat}": "{1} wins the trick"
  "{seat} (?:wins?|won|has won|takes?|took|gets?) (?:the|this|that) trick|the trick (?:goes to|is won by|is taken by) {seat}|the (?:trick winner|winner of the trick) is {seat}": "{1} wins the trick"
  "{seat} (?:leads|is to lead|is on lead|has the lead|plays|bids|is)(?: next| (?:to )?the next trick| first| the (?:1st|first) trick)|{seat} (?:leads|is to lead|is on lead|has the lead)|it is {seat}'s (?:lead|turn to (?:lead|play|bid))": it is {1}'s turn
  "{seat} deals(?: next)?|the dealer is {seat}": "{1} is the dealer"
  "spades is (broken|not broken|unbroken)": spades are {1}
  "{seat} may (?:lead|trump with|cut with|follow with|throw) {cards}": "{1} may play {2}"
  "{seat} may lead only {cards}|{seat}'s only legal (?:card|play)s? is {cards}|{seat}'s legal (?:card|play)s is {cards}": "{1} may play only {2}"
  "{seat} may not (?:lead|trump with|cut with|follow with|throw) {cards}": "{1} may not play {2}"
  "{seat} may go {bids}": "{1} may bid {2}"
  "{seat} may not go {bids}": "{1} may not bid {2}"
  "(?:(?:the|that|this) (?:move|bid|card|play|lead|pass|claim|attempt|action)|it|that) is (?:rejected|refused|illegal|invalid|disallowed|not (?:allowed|accepted|legal|valid|permitted))|the (?:engine|game) (?:rejects|refuses) (?:it|the (?:move|bid|card|play|lead))": the move is rejected
  "(?:(?:the|that|this) (?:move|bid|card|play|lead|pass|claim|attempt|action)|it|that) is (?:accepted|allowed|legal|valid|permitted|not (?:rejected|refused))|the (?:engine|game) (?:accepts|allows) (?:it|the (?:move|bid|card|play|lead))": the move is accepted

# Words that are near a step in meaning. They only choose the hints for a step that is not known.
near:
  start_score: points score total start begin
  holds: cards hand dealt void none hearts diamonds clubs
  bids: call declare announce promise nil blind
  side_bids: call declare announce contract
  takes: win capture collect make get
  side_takes: win capture collect make get
  plays: card follow trump cut throw put
  hand_score: points get gain earn lose reward award penalty penalised bonus nil
  total: points score total
  bags: overtricks carry reset
  is_set: fail miss short
  is_made: bid made succeed
  is_over: end finish stop
  goes_on: continue not over
  wins_game: winner champion lose victory
  may_play: allow legal able lead trump
  may_play_only: must force follow suit
  may_not_play: forbid prevent illegal refuse reject bar lead trump
  may_bid: allow legal able
  may_not_bid: forbid prevent illegal refuse reject bar
  rejected: error refuse illegal invalid
  wins_trick: capture take collect
  turn: lead next move

# A step that a data table may follow. The table's headings say what it means.
before_a_table: >-
  (?:(?:the|this|these|a|\d+)(?: following| final| starting| players'?)? )?(?:hands?|rounds?|scores?|totals?|bids?|tricks|cards|results?|standings?|players|teams|sides|scoreboard|score sheet|bids and tricks)(?: (?:is played|is dealt|is made|is taken|is|has|holds?|stands? at|shows|reads|bid and take))?(?: as follows| like this| the following| these)?:?

# For each kind of column: the words of its heading, and the step that a cell means. {1} is its seat or side.
columns:
  who: {heading: "seat|side|team|player|pair|partnership"}
  hand: {heading: "hand|round|deal|#"}
  holds: {heading: "cards|holds|holding", setup: "{1} holds {2}"}
  bid: {heading: "bids?|contract|calls?", setup: "{1} bids {2}"}
  tricks: {heading: "tricks(?: taken| won)?|won|taken|took|takes|made", setup: "{1} takes {2} tricks"}
  points: {heading: "(?:hand|round) (?:score|points)", outcome: "{1} score {2} for the hand"}
  total: {heading: "(?:total )?(?:scores?|points)|totals?", setup: "{1} has {2}", outcome: "{1} has {2}"}
  bags: {heading: "bags", setup: "{1} has {2} bags", outcome: "{1} has {2} bags"}
