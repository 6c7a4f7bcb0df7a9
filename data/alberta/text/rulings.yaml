# Each ruling's gap, and a sentence for each of its readings. Only the one in force is printed.

# Printed for a ruling that is set to `none`, in the middle of the rulebook's text.
as-written: The original rules leave a gap here, and this kit makes no ruling.

rulings:
  setup-repeat:
    gap: The poll rolls show a party twice
    reroll: If the die shows a party that is already placed, roll again.
  incumbent-six:
    gap: The incumbent is the undecided
    reroll: The undecided cannot be the incumbent, so roll again if they come up.
  flat-start:
    gap: The flat start does not total {everyone}
    undecided-takes-rest: In a flat start the undecided take the rest, which is {setup.flat_undecided}.
  no-action:
    gap: No action is open to you
    pass: If you can take none of the actions on your space, you pass.
  doorknock-self:
    gap: You doorknock your own party
    no-change: If the die shows your own party, nothing changes.
    reroll: If the die shows your own party, roll again.
  undecided-floor:
    gap: The undecided cannot cover a loss
    gain-what-exists: If the undecided run out, the gainer gets only what there was.
  ad-overspend:
    gap: Ads buy more than the target has
    allowed: You may buy more than the target has. The rest comes from the undecided, for as long as they last.
    capped: You may buy no more than the target has.
  fundraise-all-tied:
    gap: Every party is tied at a fundraiser
    middle: If all the parties are tied, collect {fundraise.middle}.
    last: If all the parties are tied, collect {fundraise.last}.
  fundraise-broke:
    gap: You cannot pay for a fundraiser
    stay-at-zero: If you cannot pay for a failed fundraiser, pay what you have. There is no debt.
  oil-range:
    gap: Oil would leave the gauge
    clamp: Oil stops at {oil.min} and at {oil.max}.
  oppo-immune:
    gap: Oppo’s target cannot fall
    illegal: You may not aim oppo at a leader who cannot fall into the Lake.
    support-only: Oppo on a leader who cannot fall into the Lake still moves the {oppo.swing}.
  lake-waiting:
    gap: A leader falls while waiting
    waiting-counts: Each turn spent waiting at the Debate or on Election Day pays off one missed turn. A fallen leader still debates.
  debate-tie:
    gap: The debate is tied
    tied: Leaders tied for the highest score roll again, with their modifiers.
    all: If the highest score is tied, every leader rolls again, with their modifiers.
  election-overshoot:
    gap: A roll would pass Election Day
    stop: A roll that would pass Election Day stops on it.
  empty-deck:
    gap: No card is left
    reshuffle: If the deck is empty, shuffle the discards to make a new one.
  oil-self:
    gap: The oil roll shows the incumbent
    reroll: If the oil roll shows the incumbent, roll again.
  oil-short:
    gap: The incumbent has under {oil.swing}
    lose-what-it-has: An incumbent with less than {oil.swing} loses only what it has.
  lead-tie:
    gap: Two parties share the largest vote
    random: If the largest vote is tied, choose among the tied parties at random.
  short-seats:
    gap: A rival has too few seats to give
    give-what-they-have: A rival with too few seats gives what it has, and the leader gains only those.
    full-bonus: A rival with too few seats stops at zero, and the leader still gains all {seats.bonus_total}.
  seat-total:
    gap: The seats do not total {seats.total}
    random: >-
      Correct the total one seat at a time. Give a missing seat to a random party that has votes,
      and take a spare seat from a random party that has seats.
