# The referee sheet's own words. Its tables are worded in referee.yaml.
referee-sheet:
  subtitle: Bots run the spare parties. They do as they are told, like any caucus.
  footer: "{kit.title} · {part.title} · Side {page.number} of {page.count}"
  modifier: "{amount, plural, =0 {#} other {{amount, number, signed}}}"

  row:
    always: "**{answer.text}**"
    tested: "**{answer.text}** if {row.tests, list}"
    roll: "{row.number, plural, =1 {Roll:} other {Otherwise, roll:}}"
    tested-roll: "If {row.tests, list}, roll:"
    faces: "{answer.faces, plural, =1 {:die: {answer.low}} other {:die: {answer.low}–{answer.high}}} **{answer.text}**"

  turn:
    title: A bot’s turn

  # Each is printed only if the tables have its term.
  terms:
    items:
      track: "**Highest** and **lowest** go by the polls."
      spaces: "**Spaces to go:** from its pawn to Election Day, after moving."
      exposed: "**Easiest to hit:** the lowest oppo roll needed, with baggage and staff."
      waffle: "**Ahead** or **behind** on the waffle: against the rival with the most tokens there."
      budget: >-
        **Ad money** {rulings.ad-overspend.value, select,
        allowed {stops at what buys all the target’s and the undecided’s support, before bonuses.}
        capped {stops at what buys all the target’s support, before bonuses.}
        other {has no limit.}}
      options: "**First** and **last option:** of those that the bot can pay for, free ones included."

  levels:
    name: "{level.id, select, easy {Easy} hard {Hard} other {Standard}}"
    note: >-
      Win rates are for a sensible player who looks only at this turn and values the waffle, oil and cash:
      {games, plural, one {# simulated game} other {# simulated games}} a level, averaged over the parties,
      coalition wins included.

  example:
    title: A worked turn
    move: >-
      With {turn.money.before}, the bot for {turn.party.mention} rolls a {turn.roll} and moves from {turn.from.name} to
      **{turn.to.name}**. The incumbent is {turn.incumbent.mention}, and oil is {turn.oil.before}.
    tie-die: The party die breaks a tie.
    named: It picks {step.named.mention}.
    spent: It spends {step.spent}.
    polls: Polls
    waffle: Waffle
    change: "{value.changed, select, true {{value.before} :arrow: **{value.after}**} other {{value.before}}}"
    result: >-
      When the turn is over, the bot has {turn.money.after} and oil is {turn.oil.after}.

  debate:
    baggage: Debate baggage
