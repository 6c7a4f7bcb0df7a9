# What `play` and `replay` say of this game.
at-terminal:
  aim: Have the largest vote on election night, when the biggest pile on the waffle takes the undecided.
  # One line is a move, and what it changed.
  move: "{move}."
  move-and-changes: "{move}; {changes}."
  did:
    doorknock: "{party}: doorknocks"
    dogwhistle: "{party}: dogwhistles"
    pamphlets: "{party}: mails pamphlets"
    fundraise: "{party}: fundraises"
    advertise: "{party}: advertises"
    oppo: "{party}: digs for oppo"
    pray: "{party}: prays"
    card: "{party}: takes a card"
    draw: "{party}: draws {what}"
    name: "{party}: names {what}"
    spend: "{party}: spends {what}"
    option: "{party}: takes option {what}"
    move: "{party}: moves {what}"
    boom: "{party}: asks for a boom"
    peace: "{party}: asks for world peace"
    hire: "{party}: hires {what}"
    not-hire: "{party}: does not hire {what}"
    court: "{party}: courts {what}"
    court-nobody: "{party}: courts nobody"
    join: "{party}: joins the coalition"
    refuse: "{party}: refuses the coalition"
  rolled:
    polls: For the starting polls, the party die shows {shown}
    incumbent: For the incumbent, the party die shows {shown}
    move: "{party}: rolls {roll}"
    second-die: "{party}: rolls {roll} on the second die"
    doorknock: "{party}: the party die shows {shown}"
    rival: "{party}: the party die shows {shown}"
    oppo: "{party}: rolls {roll} for oppo"
    card: "{party}: rolls {roll} on the card"
    debate: "{party}: rolls {roll} in the debate"
    waffle-tie: Rolling to break the tie on the waffle, the party die shows {shown}
    oil-bust: Rolling to choose who gains from cheap oil, the party die shows {shown}
    oil-boom: Rolling to choose who pays for the oil boom, the party die shows {shown}
    lead-tie: Rolling to break the tie for the lead, the party die shows {shown}
    correction: Rolling to correct the seat total, the party die shows {shown}
  changed:
    space: on to {to}
    polls: "{party} {from} to {to}"
    money: "{party} {from} to {to}"
    waffle: "{party} {from} to {to} on the waffle"
    lake: "{party} into the Lake of Fire"
    to-miss: "{party} to miss {to}"
    missed: "a turn missed by {party}"
    undecided: undecided {from} to {to}
    oil: oil {from} to {to}
  card:
    flavour: “{flavour}”
    event: "{rules}"
    staff: Salary {salary}. {rules}
  night:
    title: Election night
    polls: "The polls close: {figures}, with {undecided} undecided."
    waffle: "The waffle: {party}, taking the undecided {undecided} and rising to {to}."
    waffle-empty: The waffle wins nothing, since nobody is undecided.
    oil-calm: Oil closes at {price}, and nothing moves.
    oil-boom: "Oil closes at {price}, a boom. The incumbent gains {swing}: {party}."
    oil-bust: "Oil closes at {price}, a bust. The incumbent loses {swing}: {party}."
    vote: "The vote: {figures}."
    leader: "The largest vote: {party}, with {vote}."
    seats: "Seats: {figures}; {total} in all."
    bonus: "First past the post: {gain, plural, one {# more seat} other {# more seats}} for {party}."
    corrected: The total is corrected.
    majority: "{party}: {won, plural, one {# seat} other {# seats}}, a majority."
    minority: "{party}: {won, plural, one {# seat} other {# seats}}, short of {needed}."
  won-by: "Won by: {winners, list}."
  nobody-wins: The government falls, and nobody wins.
  view:
    polls: Polls
    seats: Seats
    waffle: Waffle
    money: Money
    space: Space
    you: "{party} (you)"
    incumbent: incumbent
    in-lake: in the Lake
    misses: misses {turns}
    undecided-and-oil: "Undecided {undecided}. Oil {price} ({zone, select, bust {bust} boom {boom} other {calm}})."
    before-debate: The Debate is space {debate}, and Election Day is space {end}.
    after-debate: The Debate is over, and Election Day is space {end}.
    stops: "Stops on this side of it: {made} of {allowed}."
  ask:
    pace: "{party}, which die do you move by?"
    action: "{party}, which action?"
    spend: "{party}, how much do you spend?"
    prayer: "{party}, what do you pray for?"
    option: "{party}, which option?"
    hire: "{party}, do you hire?"
    target: "{party}, whom do you name?"
    court: "{party}, you have no majority. Whom do you court?"
    join: "{party}, do you join {suitor}?"
    card: "{party}: draw a card. What is its number or title?"
  offer:
    boom: "A boom: oil up {amount}"
    peace: "World peace: oil down {amount}"
    option: The card’s option {number}
    move: "{space} (a roll of {roll})"
    move-and-act: "{space} (a roll of {roll}): {actions, list, or}"
    accept: "Yes"
    decline: "No"
    nobody: Nobody
  # At a real table.
  roll-for:
    polls: Roll the party die for the starting polls.
    incumbent: Roll the party die for the incumbent.
    move: "{party}: roll to move."
    second-die: "{party}: roll the second die."
    doorknock: "{party}: roll the party die to doorknock."
    rival: "{party}: roll the party die for a rival."
    oppo: "{party}: roll for oppo."
    card: "{party}: roll on the card."
    debate: "{party}: roll in the debate, and give it without modifiers."
    waffle-tie: Roll the party die to break the tie on the waffle.
    oil-bust: Roll the party die for who gains from cheap oil.
    oil-boom: Roll the party die for who pays for the oil boom.
    lead-tie: Roll the party die to break the tie for the lead.
    correction: Roll the party die to correct the seat total.
