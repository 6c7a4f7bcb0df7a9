# The words on the rulebook's cover, in its figures and on its summary page.
book:
  tagline: "{party_count, spellout, capital} leaders. {seats.total} seats. One waffle."
  facts:
    players: ':players: \1 to {party_count} players'
    age: ':ballot: Ages \14 and up'
    time: ':clock: About \90 minutes, with recess'
  contents: Contents
  link-key: "In the text, an arrow :arrow: and a number point to that section. On a screen, click them."
  footer: "{kit.title} · {part.title}"
  bullet: •

  pieces:
    board: "**The board,** with the campaign trail inside the poll track"
    cards: "**{deck.total} cards:** {deck.event} events, {deck.bozo} bozo eruptions and {deck.staff} staff"
    tokens: "**{supply.tokens} tokens** for each party, and {supply.undecided_tokens} for the undecided"
    pawns: "**{party_count} pawns** to fold, and a **mat** for each party"
    markers: "**Two markers,** for the incumbent and for oil"
    money: "**{supply.money} in notes:**"
    note: "{note.count}\_×\_{note.value}"
    score-sheet: "**A score sheet,** a **briefing note** and a **referee sheet**"

  table:
    mat: Mat and tokens
    money: Money
    polls: Poll track
    oil: Oil gauge
    deck: Deck
    incumbent: Incumbent marker
    pawns: Pawns
    waffle: Waffle
    lake: Lake of Fire
    debate: Debate
    start: Writ Drop
    finish: Election Day

  turn: >-
    Roll a {roll} from {from.name} and you reach {to.name}, where you must pick one of the actions shown.

  fundraisers:
    polls: Polls
    takings: Takings

  night:
    polls: Final polls
    waffle: Tokens on the waffle
    after_waffle: With the undecided
    vote: After oil
    by_vote: Seats by vote
    after_bonus: First past the post
    seats: Final seats
    total: Total

  summary:
    title: The game on one page
    goal: Win **{seats.majority} of {seats.total} seats**, alone or with one partner.
    turn:
      title: Your turn
      text: >-
        **Roll and move,** then take **one action** from your space’s sign. Stop and wait at the Debate and at Election Day.
    random:
      title: At random
      text: Roll until an eligible party shows.
    trail:
      title: On the trail
      notes:
        floor: "[**The floor** (:arrow: {section.floor})](#floor). A party stops at zero, and the undecided pay the rest of its loss."
        lake: >-
          [**The Lake** (:arrow: {section.lake})](#lake). Miss {oppo.missed_turns, plural, =0 {no turns} one {# turn} other {# turns}}. You cannot fall
          again until someone replaces you.
        cards: "[**Cards** (:arrow: {section.deck})](#deck). Events go under the deck. Staff are paid once and stay."
        debate: >-
          [**The debate** (:arrow: {section.debate})](#debate). All roll, with modifiers. The highest puts
          {debate.prize, plural, one {# token} other {# tokens}} on the waffle.
    night:
      title: Election night
      steps:
        total: "**Total.** Adjust the undecided to make {everyone}."
        waffle: "**Waffle.** The most tokens take all the undecided. Break a tie at random."
        oil: >-
          **Oil.** Below {oil.bust_below}, the incumbent loses {oil.swing} to a random rival. Above {oil.boom_above}, it takes
          {oil.swing} from one, or from more if need be.
        lead: "**Leader.** The party with the largest vote."
        seats: "**Seats.** Read the small numbers on the track."
        bonus: "**First past the post.** The leader takes {seats.bonus_per_rival, plural, one {# seat} other {# seats}} from each rival."
        correct: "**Correct** the total to {seats.total}. Then take a {manners.recess_minutes}-minute **recess**."
        result: >-
          **Result.** {seats.majority} seats win. Otherwise the leader courts one partner: both win, or nobody does.
