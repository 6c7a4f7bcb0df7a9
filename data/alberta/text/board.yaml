# The words on the board, and on the sheet that has its poll track alone.
board:
  tagline: "{seats.total} seats. {party_count, spellout, capital} leaders. No adult supervision."
  writ-drop:
    cue: Start
    note: Whenever the incumbent feels like it.
  debate:
    cue: Stop
    note: |-
      Wait for all {party_count, spellout}, then roll.
      The winner puts {debate.prize, plural, one {# token} other {# tokens}} on the waffle.
  election-day:
    cue: Stop
    note: Wait for the rest. You can still be attacked.
  waffle:
    name: The Waffle
    note: Whoever has the most tokens here takes all the undecided on election night.
  lake:
    name: Lake of Fire
    note: Fall in and miss {oppo.missed_turns, plural, =0 {no turns} one {# turn} other {# turns}}.
    pawn: Your pawn stays put.
    spot: Last to fall
  deck:
    name: Cards
    note: Face down, like a candidate after a pancake breakfast.
    discards: Events go under the deck. Staff you don’t hire go face up beside the board.

track:
  subtitle: All campaign it shows the polls. On election night it counts the seats.
  key:
    poll: Poll %
    seats: Seats
    start: A party starts here
    undecided: The undecided start here
    majority: "{seats.majority} seats: a majority"
    repeat: Where two squares show the same seats, use the lower vote.
  die:
    name: The party die
  oil:
    name: Price of oil
    clip: Clip the oil marker beside the price.
    start: Start
    boom:
      name: Boom
      note: Above {oil.boom_above} on election night, the incumbent gains {oil.swing}.
    bust:
      name: Bust
      note: Below {oil.bust_below} on election night, the incumbent loses {oil.swing}.
