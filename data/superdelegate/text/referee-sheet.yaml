# The referee sheet's own words. Its tables are worded in referee.yaml.
referee-sheet:
  subtitle: >-
    Play alone against {bot_count, plural, one {a bot} other {{bot_count, spellout} bots}}. You are :shape-1: on the
    score sheet and do all the counting. Nobody else can be trusted.
  more-bots: The game needs {players.min, spellout} players, so add bots that use these tables again, in order.

  setup: "**Alone,** you need only this sheet, the score sheet, a pencil and a die."
  turn:
    steps:
      vote: "**Vote first:** fill in your shape. Write in both candidates’ dice counts, capped at {dice.max}."
      read: "**Read one bot’s table** from the top. Use the first row whose tests all hold. Roll one die if it shows dice."
      mark: "**Fill in that bot’s shape** as its star, die or no die. Then do the next bot. Never choose for one."
      primary: "**Roll the primary** and add the delegates as usual. There is no second vote."
  terms: >-
    The **leader** has more delegates before this primary, the **trailer** has fewer, and the **lead** is the gap.
    If they are level, skip rows that vote for the leader or trailer.

  row:
    votes: Votes for
    tested: If {row.tests, list}
    always: "{row.number, plural, =1 {Always} other {Otherwise}}"

  levels:
    title: Levels
    text: Pick a level now. Bots score as you do, with the bonus for the final turn, and at the end each adds the level’s points.
    name: "{level.id, select, easy {Easy} hard {Hard} other {Standard}}"
    points: Points
    wins: You win
    change: "{level.points, number, signed}"
    note: >-
      Win rates are for a player who always backs whoever should lead after this turn’s dice, and keeps any stakes for the best odds:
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
