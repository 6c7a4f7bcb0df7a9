# The tests give it the numbers and rulings of the bundled kit in place of these.
ruleset: script
players: {min: 3, max: 6}
race: {target: 60, primaries: 8, bonus: 4}
dice: {min: 1, max: 10}
points: {nominee: 2, runner_up: 1, last_turn: 10}
rulings:
  tied-primary: no-bonus
  tied-finish: extra-ballot
  tied-score: shared
