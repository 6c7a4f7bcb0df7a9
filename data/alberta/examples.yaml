# The rulebook's worked examples. Only the positions are here: the engine plays them for the results.
# The target runs out, so the floor applies.
ads:
  kind: advertise
  polls: {alberta-party: 14, green: 12, liberal: 3, ndp: 24, ucp: 29}
  mover: ndp
  target: liberal
  money: 5
# A roll that hits only because of the target's baggage.
oppo:
  kind: oppo
  polls: {alberta-party: 14, green: 12, liberal: 10, ndp: 17, ucp: 29}
  mover: green
  target: ucp
  roll: 5
# A leader whose baggage caps the takings, and a party far behind.
fundraise:
  kind: fundraise
  polls: {alberta-party: 15, green: 7, liberal: 26, ndp: 15, ucp: 21}
# With the bundled rules this shows a bust, a rival short of seats, a correction and a minority.
night:
  kind: election-night
  polls: {alberta-party: 20, green: 16, liberal: 2, ndp: 19, ucp: 31}
  waffle: {alberta-party: 6, green: 3, liberal: 4, ucp: 2}
  incumbent: ucp
  oil_steps: 1
  seed: 9
# The classroom sheet's nights. Nobody is undecided and oil is calm, so the polls are the vote.
# With the bundled rules, a third of the vote wins a majority.
class-third:
  kind: election-night
  polls: {alberta-party: 33, green: 8, liberal: 14, ndp: 20, ucp: 25}
  waffle: {}
  incumbent: ucp
  oil_steps: 4
  seed: 1
# With the bundled rules, the smallest party has votes and no seats.
class-shut-out:
  kind: election-night
  polls: {alberta-party: 5, green: 15, liberal: 42, ndp: 10, ucp: 28}
  waffle: {}
  incumbent: ucp
  oil_steps: 4
  seed: 1
# With the bundled rules, a narrow lead gives a minority.
class-close:
  kind: election-night
  polls: {alberta-party: 10, green: 27, liberal: 16, ndp: 26, ucp: 21}
  waffle: {}
  incumbent: ucp
  oil_steps: 4
  seed: 1
