# The words on the token sheets, the party mats and the score sheet.
# Between double quotes, \_ is a space that does not break.

tokens:
  tokens:
    title: Tokens and pawns
    hint: ":scissors: Cut the rows into strips, then snip. Lost tokens may be replaced with lentils."
    count: "{count, plural, one {# token} other {# tokens}}"
  pawns:
    title: Pawns and incumbent marker
    hint: >-
      Cut on the solid lines and fold on the dashed ones, faces out. Glue one flap over the other.
      Your leader now has two faces and a base.
    glue: Glue
  incumbent:
    name: Incumbent
  oil:
    name: Oil
    tab: Tab
    title: Oil marker
    hint: Slide the tab under the board’s edge, so that the arrow points at the price. Hold it with a paper clip.
  money:
    title: Money
    hint: ":scissors: Cut into strips, then snip. That is {supply.money, number, full}, and no receipts."
    bank: Bank of Next Year
    jokes:
      small: Not a bribe. A gesture.
      medium: Backed by oil, on a good day.
      large: You never saw this note.

mat:
  die: Party die
  money: Starts with
  weakness: Weakness
  strength: Strength
  baggage-applies: ":weakness: See above"
  staff: ":staff: War Room"
  staff-hint: Tuck your staff under this edge, rules showing. Keep the credit for yourself.
  aid:
    title: Briefing note
    subtitle: For the middle of the table. Deny having read it.
    die: The party die
    random: To choose at random, roll until an eligible party shows.
    turn: Your turn
    move: "**Roll and move.** Spaces can be shared, unlike power."
    act: "**Take one action** from those on the space that you reach."
    floor: "**No poll goes negative.** The undecided cover what a party cannot."
    stops: Along the trail
    debate: >-
      **The Debate.** Stop and wait for everyone, then all roll. The highest puts
      {debate.prize, plural, one {# token} other {# tokens}} on the waffle.
    lake: >-
      **The Lake of Fire.** Fall in and you miss {oppo.missed_turns, plural, one {# turn} other {# turns}}.
      You cannot fall again until someone replaces you.
    election: "**Election Day.** Wait for the rest. You can still be attacked."

score-sheet:
  title: Election night
  subtitle: Count in pencil. Recount in ink.
  date: Date
  oil: Price of oil
  players: Players
  incumbent: Incumbent
  total: Total
  percent-sign: "%"
  steps:
    polls:
      title: Final polls
      rule: Copy them from the track. If they do not total {everyone}, adjust the undecided.
    waffle:
      title: The waffle
      rule: >-
        Count its tokens. The party with the most takes all the undecided.
        Settle a tie, even at zero, at random. Write the new vote underneath.
    oil:
      title: Oil
      rule: >-
        Below {oil.bust_below}, the incumbent loses {oil.swing}{rulings.oil-short.value, select, lose-what-it-has {, or all it has,} other {}}
        to a random rival. Above {oil.boom_above}, it takes {oil.swing} from a random rival with support, and any shortfall from others.
    leader:
      title: The leader
      rule: Tick the largest vote. {rulings.lead-tie.value, select, random {Settle a tie at random.} other {}}
    seats:
      title: Seats
      rule: Look up each party’s vote in the table below.
    bonus:
      title: First past the post
      rule: >-
        The leader takes {seats.bonus_per_rival, plural, one {# seat} other {# seats}} from each rival.
        {rulings.short-seats.value, select, none {} other {{rulings.short-seats.text}}}
    correct:
      title: Make it {seats.total}
      rule: "{rulings.seat-total.text} Then take a **recess** of {manners.recess_minutes, plural, one {# minute} other {# minutes}}."
    result:
      title: The result
      rule: >-
        {seats.majority, plural, one {# seat wins} other {# seats win}}. Short of that, the leader may court one partner
        who brings them to {seats.majority}, by speaking for {manners.speech_minutes, plural, one {a minute} other {# minutes}}. If that fails, nobody wins.
  majority: Majority
  coalition: Coalition
  fall: Government falls
  premier: Premier
  partner: Partner
  table: Votes into seats
  table-key: Each square shows a share of the vote, and under it the seats that it earns.
