# The bots. The engine plays these tables, and the referee sheet prints them.
# The first row whose tests all pass, and whose answer the rules allow, decides.

# The sheet's win rates: a `greedy` player plays this many games as each party, at each level.
simulation: {games: 800, seed: 1}

# What each bot gets besides its baggage: coins and waffle tokens at the start, a number on its debate rolls, and
# points on its oppo. Money alone would not trouble the Greens, whom no ad can touch.
levels:
  easy: {money: -2, debate: -3}
  hard: {money: 5, waffle: 2, debate: 1, oppo: 5}

# Which action to take.
characters:
  alberta-party:
    title: The Fence-Sitter
    flavour: Sees both sides of every issue, and mails you each of them.
    rows:
      - {do: pray}
      - {if: {debate_held: true}, do: advertise}
      - {if: {waffle_behind: {most: 2}, waffle_ahead: {most: 3}}, do: pamphlets}
      - {do: fundraise}
      - {do: card}
      - {do: oppo}
      - {do: doorknock}
      - {do: pamphlets}
  green:
    title: The True Believer
    flavour: Prays for world peace at every opportunity, unless in office.
    rows:
      - {do: pray}
      - {if: {debate_held: true}, do: advertise}
      - {if: {waffle_behind: {most: 2}, waffle_ahead: {most: 3}}, do: pamphlets}
      - {do: fundraise}
      - {do: oppo}
      - {do: card}
      - {do: dogwhistle}
      - {do: doorknock}
      - {do: pamphlets}
  liberal:
    title: The Orator
    flavour: Has had a victory speech ready for a century, and may read it anyway.
    rows:
      - {if: {incumbent: true}, do: pray}
      - {if: {debate_held: true}, do: advertise}
      - {if: {waffle_behind: {most: 3}, waffle_ahead: {most: 3}}, do: pamphlets}
      - {do: card}
      - {do: fundraise}
      - {do: oppo}
      - {do: dogwhistle}
      - {do: doorknock}
      - {do: pamphlets}
  ndp:
    title: The Organizer
    flavour: Has a clipboard, a file on you and a motion to extend the meeting.
    rows:
      - {if: {incumbent: true}, do: pray}
      - {if: {oil_boom: true}, do: pray}
      - {if: {debate_held: true}, do: advertise}
      - {if: {waffle_behind: {most: 3}, waffle_ahead: {most: 3}}, do: pamphlets}
      - {do: card}
      - {do: fundraise}
      - {do: oppo}
      - {do: doorknock}
      - {do: pamphlets}
  ucp:
    title: The Big Spender
    flavour: Believes in fiscal restraint, and will pay anything to say so.
    rows:
      - {if: {money: {least: 3}, debate_held: true}, do: advertise}
      - {if: {incumbent: true}, do: pray}
      - {if: {waffle_behind: {most: 3}, waffle_ahead: {most: 3}}, do: pamphlets}
      - {do: card}
      - {do: fundraise}
      - {do: dogwhistle}
      - {do: doorknock}
      - {do: pamphlets}

tables:
  dogwhistle:
    - {if: {waffle_behind: {least: 5}}, do: undecided}  # Voters left undecided would go to somebody else.
    - {do: strongest}
  ad-target: [{do: strongest}]
  ad-spend: [{do: all}]  # Bots advertise only after the debate, when there is little left to save for.
  oppo: [{do: exposed}]
  prayer:
    - {if: {incumbent: true}, do: boom}
    - {do: peace}
  hire: [{do: accept}]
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
  space: grande-prairie
  roll: 4
  money: 5
  polls: {alberta-party: 12, green: 21, liberal: 13, ndp: 18, ucp: 18}
  waffle: {alberta-party: 2, ucp: 1}
  incumbent: ndp
  seed: 1
