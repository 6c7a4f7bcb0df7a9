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
    steps:
      move: "**Roll and move** its pawn."
      action: "**Find its action** in its party’s table."
      details: "**For any choice,** use a lettered table."
      ties: "**Break a tie** between targets."
      resolve: "**Carry it out** by the usual rules."

  reading:
    title: The first match wins
    text: >-
      Read a table from the top. A row matches if **all its tests hold** and its answer is **open**: legal and,
      for an action, on the bot’s space. Never choose for a bot.
  ties:
    title: Targets and ties
    text: Compare only legal targets (see the fine print). If a table’s answer fits several, narrow them in this order.
    measure: "**{measure}**"
    die: >-
      Roll the party die **once**. Take the party shown if it is tied, or else the next tied one in die order, going round from :die-6: to :die-1:.

  terms:
    title: What the words mean
    items:
      track: "**Highest, lowest on the track.** Rivals only, never the undecided. By support; on election night, by seats."
      spaces: "**Spaces to go.** From its pawn to Election Day, after moving."
      exposed: "**Easiest to hit.** Lowest oppo roll needed, counting the target’s baggage and staff."
      waffle: >-
        **Waffle lead, deficit.** How many more tokens (lead) or fewer (deficit) the bot has on the waffle than the
        rival with the most. Never below zero.
      budget: >-
        **All it may.** {rulings.ad-overspend.value, select,
        allowed {Its money, but no more than it takes to buy all the target’s and the undecided’s support at the usual rate, without bonuses.}
        capped {Its money, but no more than it takes to buy all the target’s support at the usual rate, without bonuses.}
        other {All its money.}}
      options: >-
        **First, last option.** Read the card from the top, skipping options that the bot cannot pay for. Free ones count.

  fine-print:
    title: The fine print
    items:
      targets: >-
        **Legal targets.** No ads against a rival who is immune to them.{rulings.oppo-immune.value, select,
        illegal { No oppo on a leader who cannot fall: one who is immune, or whose token is in the Lake.} other {}}
        Court only a partner who brings a majority.
      ties: >-
        **Rivals on cards.** The tie list is only for a table’s target. Settle a card’s top-polling, lowest-polling or
        random rival by the rulebook, where ties go at random.
      limits: >-
        **Limits.** Bots obey cards and baggage like anyone, and discard staff they cannot afford. No answer spends
        more on ads than “all it may”.

  setup:
    title: Setting up
    text: >-
      Set up all {party_count, spellout} parties as usual, with oil at **{oil.start}**. Play in **die order**, incumbent first.
      Bots never speak. Pick a level. It changes every bot’s debate rolls and oppo gains, and its starting money and
      waffle tokens, which stop at zero.
  levels:
    name: "{level.id, select, easy {Easy} hard {Hard} other {Standard}}"
    money: Money
    waffle: Waffle
    debate: Debate
    oppo: Oppo
    wins: You win
    note: >-
      Standard has no handicap. Win rates are for a sensible player who looks only at this turn and values the
      waffle, oil and cash: {games, plural, one {# simulated game} other {# simulated games}} a level, averaged over the parties,
      coalition wins included.

  example:
    title: A worked turn
    move: >-
      With {turn.money.before}, the bot for {turn.party.mention} rolls a {turn.roll} and moves from {turn.from.name} to
      **{turn.to.name}**. The incumbent is {turn.incumbent.mention}, and oil is {turn.oil.before}.
    skipped: "{skip.on_offer, select, true {**{skip.row.label}** fails a test.} other {**{skip.row.label}** is not open.}}"
    tie-measure: "Tie-break {step.tie_breaks} decides: {measure}."
    tie-die: The party die breaks a tie.
    named: It picks {step.named.mention}.
    spent: It spends {step.spent}.
    polls: Polls
    waffle: Waffle
    change: "{value.changed, select, true {{value.before} :arrow: **{value.after}**} other {{value.before}}}"
    result: >-
      When the turn is over, the bot has {turn.money.after} and oil is {turn.oil.after}.

  debate:
    title: The debate
    text: >-
      When all have arrived, each rolls in die order, with baggage, staff and a bot’s level. The highest puts
      **{debate.prize, plural, one {# token} other {# tokens}}** on the waffle. {rulings.debate-tie.text}
      Whoever follows the last to arrive plays next.
    baggage: Baggage

  night:
    title: Election night
    steps:
      total: "**Total.** Adjust the undecided to make {everyone}."
      waffle: "**Waffle.** The biggest pile takes all the undecided. Break a tie at random."
      oil: >-
        **Oil.** Below {oil.bust_below}, a random rival takes {oil.swing} from the
        incumbent{rulings.oil-short.value, select, lose-what-it-has {, or all it has} other {}}. Above {oil.boom_above},
        the incumbent takes {oil.swing} from a random rival with support, and any shortfall from others.
      lead: "**Leader.** The largest vote leads.{rulings.lead-tie.value, select, random { Break a tie at random.} other {}}"
      seats: "**Seats.** Read the track’s small numbers."
      bonus: >-
        **First past the post.** The leader takes {seats.bonus_per_rival, plural, one {# seat} other {# seats}} from each
        rival.{rulings.short-seats.value, select, none {} other { {rulings.short-seats.text}}}
      correct: "**Make it {seats.total}.** {rulings.seat-total.text}"
      result: "**Result.** {seats.majority, plural, one {# seat wins} other {# seats win}}. Otherwise try a coalition."

  coalition:
    title: Coalitions
    text: >-
      The leader courts one partner who brings it to {seats.majority}. If the partner joins, both win; if not, nobody does.
      People decide for themselves. Bots ignore speeches.
