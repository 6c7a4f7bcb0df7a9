# The words for tests and answers that a kit's text/referee.yaml may leave out.
referee:
  if:
    leader_extra_dice:
      least: "{amount, plural, =1 {the leader will roll more dice} other {the leader will roll at least # dice more}}"
      most: "{amount, plural, =0 {the leader will not roll more dice} one {the leader will roll at most # die more} other {the leader will roll at most # dice more}}"
    trailer_extra_dice:
      least: "{amount, plural, =1 {the trailer will roll more dice} other {the trailer will roll at least # dice more}}"
      most: "{amount, plural, =0 {the trailer will not roll more dice} one {the trailer will roll at most # die more} other {the trailer will roll at most # dice more}}"
  do:
    stake-leader: stake on the leader
    stake-trailer: stake on the trailer
