# The words of `spadespec web`. docs/contributing.md describes the format.

title: Our Spades rules
screens: Screens
screen_rules: Rules
screen_take: Take away
screen_settle: Settle an argument
screen_check: Check a sheet
offline: The page cannot reach spadespec. Start it again with “spadespec web”. Your work is kept.
too_large: The file is over the limit of {limit} MB.
sure: Forget all your answers, and start again?
stage: Stage
whole_event: The whole event
settle_first: Two of your answers clash. Settle that under Rules first.
book_waits: Two of your answers clash, so the rulebook waits until that is settled.
start_from: Start from
name: Name of your table or event
open_file: Open a rules file
start_again: Start again
search: Find a question
search_hint: Jokers, board, sandbags, blind…
nothing_found: No question has those words. A rule that is not asked about can be added as a note.
subject_ending: Winning
subject_bidding: Bidding
subject_nil: Nil and blind bids
subject_scoring: Scoring
subject_cards: Players and cards
subject_play: Playing the hand
subject_penalties: Penalties
subject_other: Other rules
more: More questions ({count})
fewer: Fewer questions
answer_true: 'Yes'
answer_false: 'No'
if_empty: Leave empty for
empty: no such rule.
whole_number: Type a whole number from {least} to {most}.
not_cards: Type each card once, such as BJ LJ 2D for the big joker, the little joker and the two of diamonds.
clash: This clashes with your answer to
new_offence: Add an offence of your own, by its name
own_words: In your own words
description: A line to go under the title
about_notes: A note is printed as a numbered rule, but no score takes it into account. Switch the language to give it in the other one too.
note: Note {number}
new_note: Add a note
new_stage: Add a stage with rules of its own, such as “Final”
inherited: Before you print
about_inherited: You never chose these rules. They came with {base}. Are they yours?
more_inherited: More rules that you never chose ({count})
keep: Keep
change: Change
rule: Rule {number}.
card: Rule card
about_card: One page, to lay on each table.
book: Rulebook
about_book: Every rule with worked examples, for new players.
sheet: Score sheet
about_sheet: Fill it in on paper, or in a spreadsheet that this page can check.
file: Rules file
about_file: Keep it to open here again, or to hold a Spades program to your rules.
print: Open to print
save_html: Save
save_csv: Save as CSV
save_xlsx: Save as a workbook
save_yaml: Save the rules file
about_hand: Enter what was bid, and the tricks as they were really taken.
about_partners: With no nil, you may put a side's whole bid and all its tricks on one partner.
side: Side {number}
player: Player {number}
bid: Bid
tricks: Tricks taken
bid_of: 'Partner {number}: bid'
tricks_of: 'Partner {number}: tricks'
nil: Nil
blind: '{bid}, blind'
bags_before: Bags before the hand
bags_after: Bags after the hand
lacks_bids: The score appears once each side has its bid and its tricks.
lacks_tricks: The tricks come to {given} so far, and a hand has {all}.
barred: this bid is not allowed.
wins_game: this hand wins the game.
hand_total: Score for the hand
drop: Drop a score sheet here, or choose one
about_drop: A CSV file or an Excel workbook, of up to {limit} MB. It is checked against your rules, and does not leave this computer.
unreadable: Some of the sheet could not be read, so it is not checked.
at_row: 'Row {row}:'
at_cell: 'Row {row}, column {column}:'
slips_found:
  count = 1: There is one slip.
  otherwise: There are {count} slips.
no_slips: No slip was found.
no_scores: The sheet has no scores to check, so they are worked out here.
game: 'Game {number}:'
won_by: The game goes to
drawn: The game is drawn
not_over: The game is not over
after_hand: after hand {number}.
changed_result: 'A slip changed the result. By the totals as written:'
as_written: The sheet as it was written.
legend: A boxed cell is a slip. A shaded one only carries an earlier slip on.
mark_slip: 'A slip:'
mark_follows: 'Follows from a slip:'
mark_unreadable: 'Cannot be read:'
should_be: should be
rows_cut: Only the first {count} rows are shown.
in_hand: Hand {number} (row {row}).
right_score: should score {points}, for a total of {total}.
house_rule: 'Several hands would be right if the table played this rule:'
not_judged: Not judged
compass: {}
