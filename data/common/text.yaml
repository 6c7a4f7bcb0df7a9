# Words that every kit can use. A kit's own texts may replace any of them.

as-written: The original rules do not say, and this kit makes no ruling.

tile:
  label: "**{part.title}**, sheet {sheet.number} of {sheet.count}"
  steps: Cut on the solid line. Glue each edge over the flap with the same number.
  flap: Glue under edge {join}
  edge: Edge {join}

cards:
  fold: Fold here, glue, then cut

# The first page of a kit's single PDF.
guide:
  subtitle: Read this page first. It is the only one that makes no promises.
  paper: "Laid out for {paper.id, select, letter {US Letter} a4 {A4} other {{paper.id}}} paper"
  contents:
    title: What to print on what
    part: Part
    pages: Pages
    sheets: Sheets
    stock: Print on
    range: "{entry.first_page}–{entry.last_page}"
    stock-name: "{entry.stock, select, card {Card} other {Paper}}"
    sides: "{entry.two_sided, select, true {both sides} other {one side}}"
  printing:
    title: How to print
    size: "**Choose actual size,** or 100%. “Fit to page” shrinks everything."
    sides: "**Print two-sided,** flipping on the {printing.flip, select, short {short} other {long}} edge. The blank backs are deliberate: they keep each part on its own sheets."
    one-sided: "**One-sided printer?** Use each part’s own PDF. Where it has backs, print the odd pages, turn the stack over and print the even ones."
    # By `--layout`. Two-sided cards need no line of their own.
    cards:
      gutter-fold: "**Cards print on one side.** Fold on the dashed line, print outwards, glue, and cut when dry."
      fronts: "**Cards have no backs.** Use opaque sleeves, or card that hides the print."
      shop: "**Cards are for a print shop,** one side to a page, with bleed."
  tools:
    title: What you need
    cut: Scissors or a craft knife, and a ruler
    glue: A glue stick
    stock: The heaviest card that your printer takes, or paper and a cereal box
  scale:
    title: Check the scale
    hint: Print this page alone and measure either bar. If it comes up short, your printer is spinning the numbers.
    metric: Exactly 100 mm
    imperial: Exactly 4 in

deck:
  title: Cards

large-print:
  title: Rulebook in large print

tuck-box:
  title: Tuck box
  count: "{held, plural, one {# card} other {# cards}}"
  contents: "{box.title} × {held}"
  spine: "{kit.title} · {box.title} × {held}"
  glue: Glue
  steps: Print on card at actual size, and join the sheets if there are several. **Cut** the solid lines. **Score** the dashed ones and fold them, print outwards. **Glue** the marked flap inside the far side. At each end, fold in the two small flaps, then tuck in the large one.

calibration:
  title: Calibration
  front: Front
  back: "Back: read this side"
  print: "**Print both pages on one sheet** of thin paper, at actual size, flipping on the **{printing.flip, select, short {short} other {long}} edge.** Use the tray and settings that you will use for the cards. Then turn the sheet over and hold it up to a light."
  x: X, in mm
  y: Y, in mm
  arrows: "**1. Check the arrows.** Against the light, the solid arrow must point the same way as the hollow one. If not, print again, flipping on the other edge."
  read: "**2. Read X and Y.** On each staircase, find the step that lies on the front’s long line, and note its number and sign. Each step is a quarter of a millimetre."
  add: "**3. Add your reading** to the offset that this sheet was built with."
  sum:
    flip: "Built to flip on the {printing.flip, select, short {short} other {long}} edge"
    built: This sheet’s offset
    reading: + Your reading
    total: = Your new offset
  example: "**4. Build with the new X,Y,** typed as here. A new sheet should then read zero."
  skew: "**Check the corners.** If the four crosses sit differently in their rings, the paper went in askew, which no offset can mend. Tighten the tray’s guides, or use the gutter-fold layout."

proof:
  title: Proof
  heading: "{kit.title} · {part.title}"
  page: "Page {sheet.number} of {sheet.count}"
  notes: Entries and notes
  status:
    missing: missing
    stale: stale
  more: "{rest, plural, one {and # more entry} other {and # more entries}}"

# What a screen reader says for an icon.
alt-text:
  arrow: arrow
  back: back
  forward: forward
  ballot: ballot
  card: card
  check: check mark
  clip: paper clip
  clock: clock
  cross: cross
  die: die
  die-1: die showing one
  die-2: die showing two
  die-3: die showing three
  die-4: die showing four
  die-5: die showing five
  die-6: die showing six
  handshake: handshake
  hourglass: hourglass
  minus: minus
  plus: plus
  money: money
  pawn: pawn
  pencil: pencil
  players: people
  scissors: scissors
  star: star
  token: token
  trophy: trophy

# The PDF that `simulate --report` draws.
simulation-report:
  title: Simulation report
  run: "**{simulation.games, plural, one {# game} other {# games}}** from seed {simulation.seed}{simulation.level, select, none {} easy {, with the referee’s bots at the easy level} hard {, with the referee’s bots at the hard level} other {, with the referee’s bots at the standard level}}."
  unfinished: "**{simulation.unfinished, plural, one {# game} other {# games}} did not finish.** Every rate here is of the others alone."
  footer: "{kit.title} · {simulation.games, plural, one {# game} other {# games}} · seed {simulation.seed}"
  page: "Page {page.number} of {page.count}"
  first: First places
  wins: Wins
  signed: "{amount, number, signed}"
  share: "{amount, number, tenths}"
  change: "{amount, number, signed-tenths}"
  span: "{result.low, number, signed-tenths} to {result.high, number, signed-tenths}"
  figures:
    no-winner: Won by nobody
    interval: "95% interval: {result.low} to {result.high}"
    length: Mean length
    rounds: "{simulation.counts_steps, select, true {{simulation.length.mean, plural, one {# step} other {# steps}}} other {{simulation.length.mean, plural, one {# round} other {# rounds}}}}"
    round: "{simulation.counts_steps, select, true {A step is one call of the script’s step} other {A round is once round the table}}"
  players:
    title: Who wins
    player: Player
    unnamed: "Player {player.id}"
    policy: Policy
    policy-name: "{player.policy, select, random {random} greedy {greedy} search {search} referee {referee} other {{player.policy}}}"
    hint: "Bars are shares of games, whiskers are 95% intervals, and the dashed line is an even share, {even}. A shared result counts for each player in it."
  length:
    title: "{simulation.counts_steps, select, true {How many steps a game takes} other {How many rounds a game takes}}"
    mean: "Mean {simulation.length.mean}"
    hint: "{bin, plural, =1 {Each bar is the share of games of that length.} other {Each bar is the share of games in a span of #, starting at its number.}} The dashed line is the mean."
  factors:
    title: "{simulation.factors_are_seats, select, true {What a seat is worth} other {What an advantage is worth}}"
    factor: "{simulation.factors_are_seats, select, true {Seat} other {Advantage}}"
    seat: Player {player}
    hint: "The change in percentage points for {simulation.factors_are_seats, select, true {the player in that seat, against the mean of all seats} other {a player who had it, against the same player without it}}. Whiskers are 95% intervals."
  cards:
    title: What each card is worth
    subtitle: "The change in a player’s chance of winning, in percentage points, from {simulation.cards_are_chosen, select, true {getting} other {drawing}} this card instead of another."
    card: Card
    worse: Hurts
    better: Helps
    change: Change
    interval: 95% interval
    cases: "{simulation.cards_are_chosen, select, true {Cases} other {Draws}}"
    hint: Dots right of zero help and dots left of it hurt. A hollow dot’s 95% interval reaches zero, so its effect may be chance.
  comparison:
    title: Variants compared
    run: "**{comparison.games, plural, one {# game} other {# games}}** for each value of **{comparison.keys}**, on the same luck from seed {comparison.seed}."
    hint: Whiskers are 95% intervals. A hollow dot’s interval reaches zero, so that change may be chance.
    footer: "{kit.title} · {comparison.games, plural, one {# game} other {# games}} each · seed {comparison.seed}"
    heading: "{figures.id, select, cards {What a card is worth} first {First places} wins {Wins} other {The length of a game}}"
    level: "{figures.id, select, cards {Points of first place} length {Mean} other {Share of games}}"
    value: Value
    moved: Change from the first value
    unnamed: "{series.id, select, rounds {Rounds} steps {Steps} other {Player {series.id}}}"
    share: "{amount, number, tenths}"
    length: "{amount, number, tenths}"
