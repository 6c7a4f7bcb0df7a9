# The referee sheet.
referee:
  # The tests of referee.yaml. Those of one row are joined by "and".
  if:
    lead:
      least: the lead is {amount} or more
      most: "{amount, plural, =0 {the candidates are level} other {the lead is # or less}}"
    to_go:
      least: the leader is {amount} or more short of {race.target}
      most: the leader is within {amount} of {race.target}
    leader_dice: {least: "the leader will roll {amount} or more dice", most: "the leader will roll {amount} or fewer dice"}
    trailer_dice: {least: "the trailer will roll {amount} or more dice", most: "the trailer will roll {amount} or fewer dice"}
    trailer_more_dice: {yes: the trailer will roll more dice, no: the trailer will not roll more dice}
  do: {A: A, B: B, leader: the leader, trailer: the trailer}
