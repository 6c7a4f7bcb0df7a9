# The bots. The engine plays these tables, and the referee sheet prints them.
# The first row whose tests all pass decides. While the candidates are level, only a row of A and B can.
# A row that stakes counts only in that variant, and while the bot has a stake left.

# The sheet's win rates: a `greedy` player plays this many games at each level.
simulation: {games: 10000, seed: 1}

# What each bot adds to its final score. Stakes spread the scores, so they need more.
levels:
  easy: {points: -1, points_with_stakes: -5}
  hard: {points: 1, points_with_stakes: 5}

bots:
  weathervane:
    title: The Weathervane
    code: W
    flavour: Usually follows the wind, but is subject to gusts.
    rows:
      - {if: {lead: {most: 0}}, roll: {1-3: A, 4-6: B}}
      - {if: {leader_extra_dice: {least: 2}}, do: stake-leader}
      - {if: {to_go: {most: 80}, lead: {least: 6}}, do: leader}
      - {if: {lead: {most: 4}}, roll: {1-2: trailer, 3-6: leader}}
      - {if: {lead: {most: 14}}, roll: {1: trailer, 2-6: leader}}
      - {do: leader}
  contrarian:
    title: The Contrarian
    code: C
    flavour: Liked the winner before it was popular, or will have.
    rows:
      - {if: {lead: {most: 0}}, roll: {1-3: A, 4-6: B}}
      - {if: {to_go: {most: 80}, lead: {least: 6}}, do: leader}
      - {if: {lead: {least: 10}, leader_extra_dice: {most: 0}}, do: stake-trailer}
      - {if: {lead: {most: 39}, trailer_more_dice: true}, do: trailer}
      - {if: {lead: {most: 4}}, roll: {1-2: trailer, 3-6: leader}}
      - {do: leader}

# The sheet's worked turn.
example: {delegates: [108, 105], rolls: [5, 2]}
