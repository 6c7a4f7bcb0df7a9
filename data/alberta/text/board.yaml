# The words on the board, and on the sheet that has its poll track alone.
board:
  tagline: "{seats.total} seats. {party_count, spellout, capital} leaders. No adult supervision."
  writ-drop:
    cue: Start
    note: When the incumbent feels like it.
  debate:
    cue: Stop
    note: Wait for all {party_count, spellout}, then roll. The best puts {debate.prize, plural, one {# token} other {# tokens}} on the waffle.
  election-day:
    cue: Stop
    note: Wait for the rest. You can still be attacked.
  waffle:
    name: The Waffle
    note: The most tokens here takes all the undecided on election night.
    joke: Firm positions will be towed.
  lake:
    name: Lake of Fire
    note: Fall in and miss {oppo.missed_turns, plural, =0 {no turns} one {# turn} other {# turns}}. Your pawn stays put, and your reputation does not.
    spot: Last to fall
  deck:
    name: Cards
    note: Face down, like most polling.
    discards: Events go under the deck. Staff you don’t hire go face up beside the board.

track:
  subtitle: All campaign it shows the polls. On election night it counts the seats.
  key:
    poll: Poll %
    seats: Seats
    square: Large number, your poll. Small number, the seats it is worth.
    start: A party starts here
    undecided: The undecided start here
    majority: "{seats.majority} seats: a majority"
    repeat: Where two squares show the same seats, use the lower.
  die:
    name: The party die
  oil:
    name: Price of oil
    clip: Mark the price with a paper clip.
    start: Start
    boom:
      name: Boom
      note: Above {oil.boom_above} on election night, the incumbent gains {oil.swing}.
    calm:
      name: Nobody is grateful
    bust:
      name: Bust
      note: Below {oil.bust_below} on election night, the incumbent loses {oil.swing}.
