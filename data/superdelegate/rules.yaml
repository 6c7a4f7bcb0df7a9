# Every rule number of the game. The engine plays these, and the kit prints them.
ruleset: superdelegate

players: {min: 3}
race: {target: 628, primaries: 50, bonus: 4}
dice: {min: 1, max: 10}
points: {nominee: 2, runner_up: 1, last_turn: 10}

# Our own variant, in points. `--variant stakes` plays it, and so does `variant: stakes` here.
stakes: {each: 5, win: 3, upset: 6, loss: 3}  # upset: the win on a candidate who was behind

# How many players the kit has ballots and room for, and the score sheet's rows for extra ballots.
supply: {players: 6, extra_rows: 2}

rulings:
  tied-primary: no-bonus  # or reroll
  tied-finish: extra-ballot
  tied-score: shared
