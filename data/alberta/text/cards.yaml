card:
  salary: Salary

card-back:
  motto: Events, dear voter, events

card-kinds:
  event: Event
  bozo: Bozo eruption
  staff: War Room staff

# A card's rules text is made of these. What stands before a tab hangs in the margin.
# Between double quotes, \_ is a space that does not break, and \u2011 is such a hyphen.
effects:
  gain:
    undecided: "Take **{amount}** from the\_undecided."
    random: "Take **{amount}** from a random\_rival."
    chosen: "Take **{amount}** from a rival\_you\_name."
    each: "Take **{amount}** from each rival."
    strongest: "Take **{amount}** from your top\u2011polling\_rival."
    weakest: "Take **{amount}** from your lowest\u2011polling\_rival."
  lose:
    undecided: "Lose **{amount}** to the\_undecided."
    random: "Lose **{amount}** to a random\_rival."
    chosen: "Lose **{amount}** to a rival\_you\_name."
    each: "Lose **{amount}** to each rival."
    strongest: "Lose **{amount}** to your top\u2011polling\_rival."
    weakest: "Lose **{amount}** to your lowest\u2011polling\_rival."
  money:
    up: "Collect **{amount}**."
    down: "Lose **{amount}**."
  pay: "Pay **{amount}**."
  waffle:
    up: "Put **{amount, plural, one {#\_token} other {#\_tokens}}** on the\_:waffle: waffle."
    down: "Take **{amount}** of your tokens off the\_:waffle: waffle."
  oil:
    up: "Raise :oil: oil by\_**{amount}**."
    down: "Lower :oil: oil by\_**{amount}**."
  miss: "Miss :hourglass: **{amount, plural, one {#\_turn} other {#\_turns}}**."
  move:
    up: "Move ahead **{amount, plural, one {#\_space} other {#\_spaces}}**."
    down: "Move back **{amount, plural, one {#\_space} other {#\_spaces}}**."
  lake: "Fall into the :lake: **Lake\_of\_Fire**."
  nothing: Nothing happens.
  sequence: "{first}\n\t{second}"
  roll: "*Roll the die:*"
  row: "{faces, plural, =1 {:die-{low}:} =2 {:die-{low}::die-{high}:} other {:die-{low}:–:die-{high}:}}\t{effect}"
  # Between the options.
  or: "**— OR —**"
  # For a choice that comes after another step.
  choose: "*Choose one:*"
  option: ":chevron:\t{effect}"
  # After the general case, and a blank line.
  instead: "\n**{named, list, or} instead:**\n\t{effect}"
  if:
    party: "*If you lead {named, list, or}:*\n\t{effect}"
    incumbent: "*If you are the incumbent:*\n\t{effect}"
    first: "*If no rival polls above you:*\n\t{effect}"
    last: "*If no rival polls below you:*\n\t{effect}"
    oil-bust: "*If oil is below {oil.bust_below}:*\n\t{effect}"
    oil-boom: "*If oil is above {oil.boom_above}:*\n\t{effect}"
  else: "*Otherwise:*\n\t{effect}"
  afterwards: "*Then, in any case:*\n\t{effect}"

# Baggage and staff are worded from these.
traits:
  start_money: "You start with **{amount}**."
  start_waffle: "You start with **{amount, plural, one {#\_token} other {#\_tokens}}** on the\_:waffle: waffle."
  oppo_hit_from: ":oppo: Oppo against you hits on **{amount, plural, =6 {a\_#} other {#\_or\_more}}**."
  can_dogwhistle:
    on: "You may :dogwhistle: dogwhistle, whatever your baggage says."
    off: "You cannot :dogwhistle: dogwhistle."
  fundraise_cap:
    on: "A :fundraise: fundraiser brings you **{amount}**\_at\_most."
    off: "Your :fundraise: fundraisers have no cap, whatever your baggage says."
  ad_immune:
    on: "Nobody can :advertise: advertise against\_you."
    off: "Rivals may :advertise: advertise against you, whatever your baggage says."
  lake_immune:
    on: "You cannot fall into the :lake: Lake\_of\_Fire."
    off: "You can fall into the :lake: Lake\_of\_Fire, whatever your baggage says."
  bozo_immune:
    on: "Ignore every :bozo: bozo eruption that you draw."
    off: "You must obey :bozo: bozo eruptions, whatever your baggage says."
  debate_bonus:
    up: "Add **{amount}** to your :debate: debate rolls."
    down: "Subtract **{amount}** from your :debate: debate rolls."
  doorknock_bonus:
    up: "When you :doorknock: doorknock, take an\_extra\_**{amount}**."
    down: "When you :doorknock: doorknock, take **{amount}**\_less."
  dogwhistle_bonus:
    up: "When you :dogwhistle: dogwhistle, take an\_extra\_**{amount}**."
    down: "When you :dogwhistle: dogwhistle, take **{amount}**\_less."
  pamphlet_bonus:
    up: "When you :pamphlets: mail pamphlets, put **{amount, plural, one {#\_extra\_token} other {#\_extra\_tokens}}** on\_the\_waffle."
    down: "When you :pamphlets: mail pamphlets, put **{amount, plural, one {#\_token} other {#\_tokens}}** fewer on\_the\_waffle."
  fundraise_bonus:
    up: "When your :fundraise: fundraiser makes money, collect an\_extra\_**{amount}**."
    down: "When your :fundraise: fundraiser makes money, collect **{amount}**\_less."
  ad_bonus:
    up: "When you :advertise: advertise, take **{amount}**\_more than you paid for."
    down: "When you :advertise: advertise, take **{amount}**\_less than you paid for."
  oppo_bonus:
    up: "Add **{amount}** to your :oppo: oppo rolls."
    down: "Subtract **{amount}** from your :oppo: oppo rolls."
  oppo_guard:
    up: "Rivals subtract **{amount}** from their :oppo: oppo rolls against\_you."
    down: "Rivals add **{amount}** to their :oppo: oppo rolls against\_you."
