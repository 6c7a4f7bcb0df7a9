# The bots. The engine plays these tables, and the referee sheet prints them.
# The first row whose tests all pass, and whose answer the rules allow, decides.

# The sheet's win rates: a `greedy` player plays this many games as each party, at each level.
simulation: {games: 800, seed: 1}

# What each bot gets besides its baggage: coins and waffle tokens at the start, and a number on its debate rolls.
levels:
  easy: {money: -5, waffle: 0, debate: -1}
  hard: {money: 5, waffle: 1, debate: 1}

# Which action to take.
characters:
  alberta-party:
    title: The Fence-Sitter
    flavour: Comfortable up there, and the view is excellent.
    rows:
      - {if: {money: {least: 4}}, do: advertise}
      - {if: {waffle_ahead: {most: 2}, waffle_behind: {most: 2}}, do: pamphlets}
      - {if: {incumbent: true}, do: pray}
      - {do: card}
      - {do: fundraise}
      - {do: advertise}
      - {do: doorknock}
      - {do: pamphlets}
  green:
    title: The Volunteer
    rows:
      - {if: {money: {least: 4}}, do: advertise}
      - {if: {incumbent: true}, do: pray}
      - {do: card}
      - {do: fundraise}
      - {do: advertise}
      - {do: dogwhistle}
      - {do: doorknock}
      - {do: pamphlets}
  liberal:
    title: The Orator
    rows:
      - {if: {money: {least: 4}}, do: advertise}
      - {if: {waffle_ahead: {most: 2}, waffle_behind: {most: 2}}, do: pamphlets}
      - {if: {incumbent: true}, do: pray}
      - {do: card}
      - {do: fundraise}
      - {do: advertise}
      - {do: dogwhistle}
      - {do: doorknock}
      - {do: pamphlets}
  ndp:
    title: The Organizer
    rows:
      - {if: {money: {least: 4}}, do: advertise}
      - {if: {incumbent: true}, do: pray}
      - {do: oppo}
      - {do: fundraise}
      - {do: advertise}
      - {do: card}
      - {do: pamphlets}
      - {do: dogwhistle}
      - {do: doorknock}
  ucp:
    title: The Big Spender
    rows:
      - {if: {money: {least: 4}}, do: advertise}
      - {if: {incumbent: true}, do: pray}
      - {do: fundraise}
      - {do: card}
      - {do: advertise}
      - {do: dogwhistle}
      - {do: doorknock}
      - {do: pamphlets}

tables:
  dogwhistle: [{do: strongest}]
  ad-target: [{do: strongest}]
  ad-spend:
    - {if: {spaces_left: {least: 15}}, do: all-but-one}
    - {do: all}
  oppo: [{do: exposed}]
  prayer:
    - {if: {incumbent: true}, do: boom}
    - {do: peace}
  hire:
    - {if: {spaces_left: {least: 15}}, do: accept}
    - {do: decline}
  option:
    - {if: {card: oil-forecast, incumbent: false}, do: last}
    - {do: first}
  card-gain: [{do: strongest}]
  card-loss: [{do: weakest}]
  courtship: [{do: weakest}]
  coalition:
    - {if: {seats: {most: 14}}, roll: {1: decline, 2-6: accept}}
    - {roll: {1-2: decline, 3-6: accept}}

# When a row could mean several rivals. After these comes the die.
ties: [strongest, waffle]

# The sheet's worked turn.
example:
  party: ucp
  space: drumheller
  roll: 2
  money: 6
  polls: {alberta-party: 12, green: 24, liberal: 18, ndp: 18, ucp: 13}
  waffle: {alberta-party: 2, liberal: 1}
  incumbent: ndp
  seed: 1
