# The rulebook's worked examples. Only the positions are here: the engine plays them for the results.
ads:
  kind: advertise
  polls: {alberta-party: 14, green: 12, liberal: 3, ndp: 24, ucp: 29}
  mover: ndp
  target: liberal
  money: 5
oppo:
  kind: oppo
  polls: {alberta-party: 14, green: 12, liberal: 10, ndp: 17, ucp: 29}
  mover: green
  target: ucp
  roll: 5
fundraise:
  kind: fundraise
  polls: {alberta-party: 15, green: 7, liberal: 26, ndp: 15, ucp: 21}
night:
  kind: election-night
  polls: {alberta-party: 17, green: 14, liberal: 3, ndp: 24, ucp: 30}
  waffle: {alberta-party: 6, green: 3, liberal: 4, ucp: 2}
  incumbent: ucp
  oil: 30
  seed: 1
