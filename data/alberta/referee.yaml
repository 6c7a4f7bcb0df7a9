# The bots. The engine plays these tables, and the referee sheet prints them.
# The first row whose tests all pass, and whose answer the rules allow, decides.

# The sheet's win rates: a `greedy` player plays this many games as each party, at each level.
simulation: {games: 800, seed: 1}

# What each bot gets besides its baggage: coins and waffle tokens at the start, and numbers on its debate rolls
# and its oppo rolls. Money alone would not trouble the Greens, whom no ad can touch.
levels:
  easy: {money: -2, debate: -3}
  hard: {money: 5, waffle: 2, debate: 1, oppo: 5}

# Each bot's plan: which action to take, and with what target, sum or prayer.
characters:
  alberta-party:
    title: The Fence-Sitter
    flavour: Sees both sides of every issue, and mails you each of them.
    rows:
      - {if: {undecided: {least: 5}, waffle_gap: {most: 3}}, do: pamphlets}
      - {if: {money: {least: 5}}, do: advertise, at: strongest, spend: all}
      - {if: {oppo_staff: true}, do: oppo, at: strongest}
      - {if: {dogwhistle_staff: true}, do: dogwhistle, at: strongest}
      - {do: doorknock}
      - {do: card}
      - {do: fundraise}
  green:
    title: The True Believer
    flavour: Prays for world peace at every opportunity, unless in office.
    rows:
      - {if: {incumbent: true}, do: pray, for: boom}
      - {if: {debate_held: true}, do: advertise, at: strongest, spend: all}
      - {if: {undecided: {least: 5}, waffle_gap: {most: 3}}, do: pamphlets}
      - {if: {oil: {least: 30}}, do: pray, for: peace}
      - {if: {doorknock_staff: true}, do: doorknock}
      - {if: {oppo_staff: true}, do: oppo, at: strongest}
      - {if: {dogwhistle_staff: true}, do: dogwhistle, at: strongest}
      - {do: card}
      - {do: fundraise}
      - {do: doorknock}
  liberal:
    title: The Orator
    flavour: Has had a victory speech ready for a century, and may read it anyway.
    rows:
      - {if: {incumbent: true}, do: pray, for: boom}
      - {if: {debate_held: true}, do: advertise, at: strongest, spend: all}
      - {if: {oppo_staff: true}, do: oppo, at: strongest}
      - {if: {doorknock_staff: true}, do: doorknock}
      - {do: dogwhistle, at: strongest}
      - {if: {undecided: {least: 5}, waffle_gap: {most: 2}}, do: pamphlets}
      - {do: fundraise}
      - {do: card}
      - {do: doorknock}
  ndp:
    title: The Organizer
    flavour: Has a clipboard, a file on you and a motion to extend the meeting.
    rows:
      - {if: {incumbent: true}, do: pray, for: boom}
      - {if: {debate_held: true}, do: advertise, at: strongest, spend: all}
      - {if: {undecided: {least: 5}, waffle_gap: {most: 3}}, do: pamphlets}
      - {do: oppo, at: strongest}
      - {if: {doorknock_staff: true}, do: doorknock}
      - {if: {dogwhistle_staff: true}, do: dogwhistle, at: strongest}
      - {do: card}
      - {do: fundraise}
      - {do: doorknock}
  ucp:
    title: The Big Spender
    flavour: Believes in fiscal restraint, and will pay anything to say so.
    rows:
      - {if: {incumbent: true}, do: pray, for: boom}
      - {if: {money: {least: 5}}, do: advertise, at: strongest, spend: all}
      - {if: {undecided: {least: 5}, waffle_gap: {most: 3}}, do: pamphlets}
      - {if: {doorknock_staff: true}, do: doorknock}
      - {if: {oppo_staff: true}, do: oppo, at: strongest}
      - {if: {dogwhistle_staff: true}, do: dogwhistle, at: strongest}
      - {do: fundraise}
      - {do: card}
      - {do: doorknock}

tables:
  # These five are only for a row above that does not say.
  dogwhistle: [{do: strongest}]
  ad-target: [{do: strongest}]
  ad-spend: [{do: all}]
  oppo: [{do: exposed}]
  prayer: [{do: peace}]

  hire: [{do: accept}]
  option: [{do: first}]
  card-gain: [{do: strongest}]
  card-loss: [{do: weakest}]
  courtship: [{do: weakest}]
  coalition: [{roll: {1-2: decline, 3-6: accept}}]

# When a row could mean several rivals. After these comes the die.
ties: [waffle]

# The sheet's worked turn. Some rows fail their tests, and some are not on the space.
example:
  party: liberal
  space: slave-lake
  roll: 4
  money: 5
  polls: {alberta-party: 12, green: 21, liberal: 13, ndp: 18, ucp: 18}
  waffle: {alberta-party: 2, ucp: 1}
  incumbent: ndp
  seed: 1
