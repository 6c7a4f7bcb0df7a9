# The referee sheet's setup, its panels and its quick game.
referee-sheet:
  start:
    title: Setup
    text: >-
      Set up all {party_count, spellout} parties as usual, with oil at **{oil.start}**. Play in **party-die order**, incumbent
      first. Pick a level. Each bot gets:
  handicap:
    money: "**{level.money, number, signed}** to start"
    waffle: ":waffle: **{level.waffle, number, signed}** to start"
    debate: ":debate: **{level.debate, number, signed}** in debate"
    none: No help and no handicap.
    wins: You win **{level.wins}** of full games
    floor: A level never takes a bot’s money or waffle tokens below zero.

  routine:
    move: "**Roll and move.**"
    read: "**Read down its panel** to the first legal row whose icon is on the space and whose *if* is true."
    act: "**Do that.** You never choose."

  condition: if {row.tests, list}

  targets:
    title: Targets
    legal: >-
      Aim only at legal rivals. No ads without money, or at one who is immune.{rulings.oppo-immune.value, select,
      illegal { No oppo on one whose token is in the Lake, or who cannot fall.} other {}} Break a **tie** in this order:
    measure: "{measure}"
    die: >-
      **one roll:** the party shown, or else the next tied one round the die

  # What all bots do. A table of one plain row is its sentence, and a longer one has its letter.
  habits:
    title: Cards
    hire: >-
      {choice, select, accept {A bot **hires** any staff it can afford.} decline {A bot **never hires** staff.}
      other {A bot hires by table **{table.code}**.}}
    option: >-
      {choice, select, none {It picks an option by table **{table.code}**.}
      other {It picks the **{answer.text}** it can pay for.}}
    card-gain: >-
      {choice, select, none {It picks whom to take support or money from, or delay, by table **{table.code}**.}
      other {It takes support or money from, or delays, **{answer.text}**.}}
    card-loss: >-
      {choice, select, none {It picks whom to give to by table **{table.code}**.} other {It gives to **{answer.text}**.}}
    ties: If the card says which rival, obey it, with ties at random.
    courtship: >-
      {choice, select, none {A bot that needs a partner courts by table **{table.code}**.}
      nobody {A bot that needs a partner courts **nobody**.}
      other {Of the partners who would bring it to {seats.majority} seats, a bot courts **{answer.text}**.}}
      On election night, rivals are ranked by seats.
    coalition: >-
      {choice, select, none {A bot that is courted answers by table **{table.code}**.}
      other {{row.rolls, select, true {A bot that is courted **rolls the die**:}
      other {A bot that is courted will always **{answer.text}**.}}}}

  lettered: In a lettered table too, the first row decides whose answer is legal and whose tests all hold.
  glosses:
    gap: "**Within** so many tokens: ahead or behind."
    staff: "**Staff** for an action: any hired who add to it (for oppo, to the bot’s own rolls)."
    incumbent: "If a panel aims at **the incumbent** and that is not legal, all legal rivals tie."

  finish:
    title: The debate and election night
    text: >-
      Follow the rulebook. A bot debates like anyone, with its baggage, its staff and its level. It makes no speeches and
      is not moved by yours.

  turn-shown:
    absent: "**{skip.row.label}**\_{answer.text}: not on offer here."
    failed: "**{skip.row.label}**\_{answer.text}: only if {skip.row.tests, list}."
    refused: "**{skip.row.label}** does not apply."
    immune: No ad can touch {party.mention}.
    tie: "Its legal targets tie, so it looks for {measure}."

  quick:
    title: The quick game
    badge: Our own variant
    lead: For one player. Only you travel, and the bots turn up wherever there is a camera.
    setup: >-
      **Set up** as usual, incumbent included, but only your pawn goes on the trail. Stand the bots’ pawns in a **line**
      beside the board, in party-die order, starting with the party after yours. You move first.
    steps:
      move: "**Roll the die twice** and move by **either** roll."
      stop: "That is a **stop**. Tick its box, and take one action there."
      bots: >-
        {quick.bots_per_stop, plural, one {The **first bot** in the line takes an action from that **same space** by its
        panel, without moving, and goes} other {The **first {quick.bots_per_stop, spellout} bots** in the line each take an action from that
        **same space** by their panels, without moving, and go}} to the back of the line.
    rules:
      missed: >-
        :hourglass: **Missed turns.** Whoever owes one pays it off in place of the action: you still move, and the bots still
        act. Waiting pays off none, since nobody waits.
      cards: ":card: **Cards never move a pawn.** Obey the rest of the card."
      debate: >-
        :debate: **The Debate** halts your pawn, but uses no box, and nobody acts there. If you are short of it after stop
        {quick.stops} and its bots, go straight there. All {party_count, spellout} debate as usual. Then you move, with the line as it stands.
      end: >-
        :ballot: **Election Day** is the same: no stop and no action. After the second stop {quick.stops} and its bots, go
        straight there.
    line: The line, if you lead {you.mention}
    acts: "{quick.bots_per_stop, plural, one {The first acts} other {The first {quick.bots_per_stop, spellout} act}} next."
    wins: You win the quick game
    track: Quick game
    reminder: >-
      Move by either of two rolls, tick a box and act. Then {quick.bots_per_stop, plural, one {the next bot acts} other {the next
      {quick.bots_per_stop, spellout} bots act}} there.

  cast:
    title: Know your opponents
