card:
  salary: Salary

card-kinds:
  event: Event
  bozo: Bozo eruption
  staff: War Room staff

# A card's rules text is made of these. What stands before a tab hangs in the margin.
effects:
  gain:
    undecided: Take **{amount}** from the undecided.
    random: Take **{amount}** from a random rival.
    chosen: Take **{amount}** from a rival you name.
    each: Take **{amount}** from each rival.
    strongest: Take **{amount}** from your top-polling rival.
    weakest: Take **{amount}** from your lowest-polling rival.
  lose:
    undecided: Lose **{amount}** to the undecided.
    random: Lose **{amount}** to a random rival.
    chosen: Lose **{amount}** to a rival you name.
    each: Lose **{amount}** to each rival.
    strongest: Lose **{amount}** to your top-polling rival.
    weakest: Lose **{amount}** to your lowest-polling rival.
  money:
    up: "Collect :money: **{amount}**."
    down: "Lose :money: **{amount}**."
  pay: "Pay :money: **{amount}**."
  waffle:
    up: "Put **{amount, plural, one {# token} other {# tokens}}** on the :waffle: waffle."
    down: "Take **{amount, plural, one {# token} other {# tokens}}** of yours off the :waffle: waffle."
  oil:
    up: "The price of :oil: oil rises **{amount}**."
    down: "The price of :oil: oil falls **{amount}**."
  miss: "Miss :hourglass: **{amount, plural, one {# turn} other {# turns}}**."
  move:
    up: Move ahead **{amount, plural, one {# space} other {# spaces}}**.
    down: Move back **{amount, plural, one {# space} other {# spaces}}**.
  lake: "Fall into the :lake: **Lake of Fire**."
  nothing: Nothing happens.
  sequence: "{first} {second}"
  roll: "*Roll the die:*"
  row: "{faces, plural, =1 {:die-{low}:} =2 {:die-{low}::die-{high}:} other {:die-{low}:–:die-{high}:}}\t{effect}"
  choose: "*Choose one:*"
  option: ":chevron:\t{effect}"
  if:
    party: "*If you lead {named, list, or}:* {effect}"
    incumbent: "*If you are the incumbent:* {effect}"
    first: "*If nobody polls higher than you:* {effect}"
    last: "*If nobody polls lower than you:* {effect}"
    oil-bust: "*If oil is below {oil.bust_below}:* {effect}"
    oil-boom: "*If oil is above {oil.boom_above}:* {effect}"
  else: "*Otherwise:* {effect}"
  afterwards: "*Then, in any case:* {effect}"

# Baggage and staff are worded from these.
traits:
  start_money: "You start with :money: **{amount}**."
  start_waffle: "You start with **{amount, plural, one {# token} other {# tokens}}** on the :waffle: waffle."
  oppo_hit_from: "Rivals’ :oppo: oppo hits you on **{amount, plural, =6 {a #} other {# or more}}**."
  can_dogwhistle:
    on: "You may :dogwhistle: dogwhistle, whatever your baggage says."
    off: "You cannot :dogwhistle: dogwhistle."
  fundraise_cap:
    on: "A :fundraise: fundraiser brings you **{amount}** at most."
    off: Your baggage no longer caps your fundraisers.
  ad_immune:
    on: "Nobody can :advertise: advertise against you."
    off: "Rivals may :advertise: advertise against you, whatever your baggage says."
  lake_immune:
    on: "You cannot fall into the :lake: Lake of Fire."
    off: "You can fall into the :lake: Lake of Fire, whatever your baggage says."
  bozo_immune:
    on: "Ignore every :bozo: bozo eruption that you draw."
    off: "You must obey :bozo: bozo eruptions, whatever your baggage says."
  debate_bonus:
    up: "Add **{amount}** to your :debate: debate rolls."
    down: "Subtract **{amount}** from your :debate: debate rolls."
  doorknock_bonus:
    up: "When you :doorknock: doorknock, take **{amount}** more."
    down: "When you :doorknock: doorknock, take **{amount}** less."
  dogwhistle_bonus:
    up: "When you :dogwhistle: dogwhistle, take **{amount}** more."
    down: "When you :dogwhistle: dogwhistle, take **{amount}** less."
  pamphlet_bonus:
    up: "When you mail :pamphlets: pamphlets, add **{amount, plural, one {# extra token} other {# extra tokens}}**."
    down: "When you mail :pamphlets: pamphlets, add **{amount, plural, one {# token} other {# tokens}}** fewer."
  fundraise_bonus:
    up: "When a :fundraise: fundraiser pays, collect **{amount}** more."
    down: "When a :fundraise: fundraiser pays, collect **{amount}** less."
  ad_bonus:
    up: "When you :advertise: advertise, take **{amount}** more in all."
    down: "When you :advertise: advertise, take **{amount}** less in all."
  oppo_bonus:
    up: "Add **{amount}** to your :oppo: oppo rolls."
    down: "Subtract **{amount}** from your :oppo: oppo rolls."
  oppo_guard:
    up: "Rivals subtract **{amount}** from :oppo: oppo rolls against you."
    down: "Rivals add **{amount}** to :oppo: oppo rolls against you."
