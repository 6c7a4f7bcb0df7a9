# The words for the tests and answers of referee.yaml, on the referee sheet and in `play`.
referee:
  # The tests of one row are joined by "and".
  if:
    lead:
      least: the lead is {amount} or more
      most: "{amount, plural, =0 {the candidates are level} other {the lead is # or less}}"
    to_go:
      least: the leader needs {amount} or more to reach {race.target}
      most: the leader needs {amount} or fewer to reach {race.target}
    leader_dice: {least: "the leader will roll {amount} or more dice", most: "the leader will roll {amount} or fewer dice"}
    trailer_dice: {least: "the trailer will roll {amount} or more dice", most: "the trailer will roll {amount} or fewer dice"}
    trailer_more_dice: {yes: the trailer will roll more dice, no: the trailer will not roll more dice}
  do: {A: A, B: B, leader: the leader, trailer: the trailer}
