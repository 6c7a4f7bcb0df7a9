# The words for tests and answers that a kit's text/referee.yaml may leave out.
referee:
  if:
    leader_extra_dice:
      least: "the leader rolls {amount} or more extra dice"
      most: "the leader rolls {amount} or fewer extra dice"
    trailer_extra_dice:
      least: "the trailer rolls {amount} or more extra dice"
      most: "the trailer rolls {amount} or fewer extra dice"
  do:
    stake-leader: stake on the leader
    stake-trailer: stake on the trailer
