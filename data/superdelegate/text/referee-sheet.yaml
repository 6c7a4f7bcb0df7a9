# The referee sheet's own words. Its tables are worded in referee.yaml.
referee-sheet:
  subtitle: >-
    Play alone against {bot_count, plural, one {a bot} other {{bot_count, spellout} bots}}. You are :shape-1: on the
    score sheet and do all the counting. Nobody else can be trusted.
  more-bots: The game needs {players.min, spellout} players, so add bots that use these tables again, in order.

  turn:
    steps:
      vote: "**Vote first.** Mark your star before any die is rolled."
      read: "**Read each bot’s table** from the top. Use the first row whose tests all hold."
      roll: "**Roll one die** for that bot if the row shows dice, and mark its star."
      primary: "**Hold the primary** as usual. Never choose for a bot."
  terms: >-
    The **leader** has more delegates before this primary, the **trailer** has fewer, and the **lead** is the gap.
    While they are level, only a row that votes for A or B can apply.

  row:
    votes: Votes for
    tested: If {row.tests, list}
    always: "{row.number, plural, =1 {Always} other {Otherwise}}"

  levels:
    title: Levels
    text: Pick one before you start. Add its points to each bot’s final score. Standard has no handicap.
    name: "{level.id, select, easy {Easy} hard {Hard} other {Standard}}"
    points: Points
    wins: You win
    change: "{level.points, plural, =0 {#} other {{level.points, number, signed}}}"
    note: >-
      Win rates are for a player who always backs whoever should lead after this turn’s dice:
      {games, plural, one {# simulated game} other {# simulated games}} a level, shared wins included.

  example:
    title: A worked turn
    side: "{side.delegates, plural, one {**#** delegate} other {**#** delegates}}\n{side.dice, plural, one {# die} other {# dice}}"
    lead: >-
      {turn.lead, plural, =0 {The candidates are level.} other {{turn.leader.id} is the leader, and the lead is #.}}
      You vote first.
    vote: >-
      **{vote.bot.title}** first matches row **{vote.row.label}**.
      {vote.row.rolls, select, true {It rolls a {vote.roll} and backs **{vote.candidate}**.} other {It backs **{vote.candidate}** with no roll.}}
