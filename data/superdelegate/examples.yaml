# The rulebook's worked examples. Only the positions are here: the engine plays them for the results.
turn:
  kind: primary
  turn: 3
  delegates: [15, 17]
  faces: [[4, 1, 3, 2, 1, 4], [1, 2, 1, 3, 1, 1, 2, 1]]
count:
  kind: count
  players:
    - {stars: [13, 7], last: B}
    - {stars: [8, 12], last: A}
    - {stars: [11, 9], last: A}
start:
  kind: odds
  delegates: [0, 0]
hundred:
  kind: odds
  delegates: [100, 99]
