# Every rule number of the game. The engine plays these, and the kit prints them.
ruleset: alberta

seats: {total: 87, majority: 44, bonus_per_rival: 4}
setup: {start: rolled, polls: [25, 20, 15, 10, 10], undecided: 20, flat: 15}  # start: rolled or flat
money: {coin: 100000, start: 5}  # A coin is in dollars. All other sums are in coins.

doorknock: {swing: 1}
dogwhistle: {swing: 1}
pamphlets: {tokens: 1}
advertise: {swing_per_coin: 1}
fundraise: {first: 3, middle: 2, last: 1, far_behind: 5, penalty: 1}
oppo: {hit_from: 6, swing: 6, missed_turns: 2}
oil: {min: 20, max: 100, step: 10, start: 60, boom: 30, peace: 10, bust_below: 40, boom_above: 80, swing: 15}
debate: {prize: 4}

# Our own quick solo game. `--variant quick` plays it, and so does `variant: quick` here.
quick: {stops: 6, bots_per_stop: 2}  # stops: at most, on each side of the Debate

# These are printed, and the engine has no use for them.
manners: {speech_minutes: 1, recess_minutes: 15}
supply: {tokens: 22, undecided_tokens: 3, notes: {1: 30, 2: 10, 5: 10}}  # notes: coins to how many

# What `check` holds the deck to. Worth is in points of the poll, as measured by tests/bench/prices.
balance:
  helps: {min: 70, max: 80}  # The percentage of draws that help, averaged over the parties.
  unluckiest: ndp
  worth:
    waffle: 2.3
    missed_turn: 0  # Everyone waits at the Debate and on Election Day, so a turn that is missed is only put off.
    space: -0.39  # Moving ahead leaves fewer turns.
    oil_step: 3.1
    can_dogwhistle: -0.26
    fundraise_cap: 0.02
    ad_immune: 1.8
    lake_immune: 1.3
    bozo_immune: 0.19
    debate_bonus: 2.6
    doorknock_bonus: 0.97
    dogwhistle_bonus: 0.61
    pamphlet_bonus: 2.7
    fundraise_bonus: 0.06
    ad_bonus: 0.5
    oppo_bonus: 0.94
    oppo_guard: 0.52

rulings:
  setup-repeat: reroll
  incumbent-six: reroll
  flat-start: undecided-takes-rest
  no-action: pass
  doorknock-self: no-change  # or reroll
  undecided-floor: gain-what-exists
  ad-overspend: allowed  # or capped
  fundraise-all-tied: middle  # or last
  fundraise-broke: stay-at-zero
  oil-range: clamp
  oppo-immune: illegal  # or support-only
  lake-waiting: waiting-counts
  debate-tie: tied  # or all
  election-overshoot: stop
  empty-deck: reshuffle
  oil-self: reroll
  oil-short: lose-what-it-has
  lead-tie: random
  short-seats: give-what-they-have  # or full-bonus
  seat-total: random

# In the order of the party die. Baggage is worded from its traits.
parties:
  alberta-party:
    name: Alberta Party
    short: Alberta Party
    mention: the Alberta Party
    code: AP
    emblem: party-alberta-party
    portrait: leader-1
    weakness:
      title: Values Pending
      traits: {can_dogwhistle: false}
      flavour: You would signal your beliefs in code, but the committee has yet to report on what they are.
    strength:
      title: Born in the Middle
      traits: {start_waffle: 1}
      flavour: Other parties have to drive to the centre. You have been parked there for years.
  green:
    name: Greens
    short: Greens
    mention: the Greens
    code: GRN
    emblem: party-green
    portrait: leader-2
    weakness:
      title: Not Invited
      traits: {debate_bonus: -2}
      flavour: You will be answering the same questions, live, from a kitchen.
    strength:
      title: Who?
      traits: {ad_immune: true}
      flavour: An attack ad would first have to introduce you, and airtime is expensive.
  liberal:
    name: Liberals
    short: Liberals
    mention: the Liberals
    code: LIB
    emblem: party-liberal
    portrait: leader-3
    weakness:
      title: Intimate Galas
      traits: {fundraise_cap: 2}
      flavour: Your donors are loyal, generous and able to share a taxi.
    strength:
      title: Silver Tongue
      traits: {debate_bonus: +1}
      flavour: A century of concession speeches is wonderful training.
  ndp:
    name: New Democratic Party
    short: NDP
    mention: the NDP
    code: NDP
    emblem: party-ndp
    portrait: leader-4
    weakness:
      title: Young Once
      text: Some cards hurt you more than anyone else.
      flavour: Your candidates were all students quite recently, and the internet took notes.
    strength:
      title: Sensitivity Trained
      traits: {lake_immune: true}
      flavour: Every remark goes to a subcommittee before it is allowed near a mouth.
  ucp:
    name: United Conservative Party
    short: UCP
    mention: the UCP
    code: UCP
    emblem: party-ucp
    portrait: leader-5
    weakness:
      title: A Very Big Tent
      traits: {oppo_hit_from: 5}
      flavour: There is room in it for everyone, and nobody has checked the corners.
    strength:
      title: Friends in PACs
      traits: {start_money: 10}
      flavour: A wholly independent group has left a bag on your porch.

undecided: {name: Undecided voters, short: Undecided, mention: the undecided, code: UND, emblem: party-undecided}
