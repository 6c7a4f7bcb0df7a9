# The bots. The engine plays these tables, and the referee sheet prints them.
# The first row whose tests all pass, and whose answer the rules allow, decides.

# The sheet's win rates: a `greedy` player plays this many games as each party, at each level.
simulation: {games: 800, seed: 1}

# What each bot gets besides its baggage: coins and waffle tokens at the start, and a number on its debate rolls.
levels:
  easy: {money: -2, waffle: 0, debate: -3}
  hard: {money: 10, waffle: 2, debate: 1}

# Which action to take.
characters:
  alberta-party:
    title: The Fence-Sitter
    flavour: Sees both sides of every issue, and mails you each of them.
    rows:
      - {if: {incumbent: true}, do: pray}
      - {if: {waffle_ahead: {most: 3}}, do: pamphlets}
      - {if: {oil_boom: true}, do: pray}
      - {if: {money: {least: 3}}, do: advertise}
      - {do: card}
      - {do: oppo}
      - {do: fundraise}
      - {do: doorknock}
      - {do: pamphlets}
  green:
    title: The True Believer
    flavour: Prays for world peace at every opportunity, unless in office.
    rows:
      - {do: pray}
      - {if: {waffle_behind: {most: 1}}, do: pamphlets}
      - {do: card}
      - {do: advertise}
      - {do: dogwhistle}
      - {do: doorknock}
      - {do: pamphlets}
  liberal:
    title: The Orator
    flavour: Has had a victory speech ready for a century, and may read it anyway.
    rows:
      - {if: {incumbent: true}, do: pray}
      - {if: {oil_boom: true}, do: pray}
      - {if: {money: {least: 3}}, do: advertise}
      - {if: {waffle_behind: {most: 2}}, do: pamphlets}
      - {do: dogwhistle}
      - {do: card}
      - {do: doorknock}
      - {do: pamphlets}
  ndp:
    title: The Organizer
    flavour: Has a clipboard, a file on you and a motion to extend the meeting.
    rows:
      - {if: {incumbent: true}, do: pray}
      - {if: {oil_boom: true}, do: pray}
      - {if: {waffle_behind: {most: 2}}, do: pamphlets}
      - {do: oppo}
      - {if: {money: {least: 3}}, do: advertise}
      - {do: dogwhistle}
      - {do: card}
      - {do: doorknock}
      - {do: pamphlets}
  ucp:
    title: The Big Spender
    flavour: Believes in fiscal restraint, and will pay anything to say so.
    rows:
      - {if: {money: {least: 3}}, do: advertise}
      - {if: {incumbent: true}, do: pray}
      - {if: {oil_boom: true}, do: pray}
      - {do: fundraise}
      - {if: {waffle_behind: {most: 2}}, do: pamphlets}
      - {do: dogwhistle}
      - {do: card}
      - {do: doorknock}
      - {do: pamphlets}

tables:
  dogwhistle:
    - {if: {waffle_behind: {least: 5}}, do: undecided}  # Voters left undecided would go to somebody else.
    - {do: strongest}
  ad-target: [{do: strongest}]
  ad-spend:
    - {do: all-but-one}  # The last coin is for staff and for cards.
    - {do: all}
  oppo: [{do: exposed}]
  prayer:
    - {if: {incumbent: true}, do: boom}
    - {do: peace}
  hire:
    - {if: {card: donors-nephew}, do: decline}
    - {do: accept}
  option:
    - {if: {card: oil-forecast, incumbent: false}, do: last}
    - {if: {card: orphan-well, waffle_behind: {least: 5}}, do: last}
    - {do: first}
  card-gain: [{do: strongest}]
  card-loss: [{do: weakest}]
  courtship: [{do: weakest}]
  coalition:
    - {if: {seats: {most: 14}}, roll: {1: decline, 2-6: accept}}
    - {roll: {1-2: decline, 3-6: accept}}

# When a row could mean several rivals. After these comes the die.
ties: [strongest, waffle]

# The sheet's worked turn. The Greens cannot be the target, and the waffle settles the tie below them.
example:
  party: liberal
  space: camrose
  roll: 3
  money: 5
  polls: {alberta-party: 12, green: 21, liberal: 13, ndp: 18, ucp: 18}
  waffle: {alberta-party: 2, ucp: 1}
  incumbent: ndp
  seed: 1
