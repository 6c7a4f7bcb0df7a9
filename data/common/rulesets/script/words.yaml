# The words that come with `ruleset: script`. A kit's own text files may replace any of them.

# What `play`, `replay` and worked examples tell, where the script says nothing itself.
told:
  roll: The die shows {option}.
  draw: Player {player} draws {option}.
  hidden-draw: Player {player} draws.
  open-draw: The draw is {option}.
  which-card: Which card does player {player} draw?
  choice: "Player {player} chooses {option} ({question})."
  hidden-choice: "Player {player} chooses in secret ({question})."
  question: "Player {player}: {question}"
  result: "{count, plural, =0 {Nobody wins.} one {Player {winners, list} wins.} other {Players {winners, list} win.}}"
  scores: "Scores: {scores, list}."
  # In a position.
  hidden: "{count, plural, one {# hidden} other {# hidden}}"
  empty: none
  yes: "yes"
  no: "no"

# For the bundled template `rulebook`.
book:
  title: Rulebook
  footer: "{kit.title} · {part.title}"
  bullet: •

referee-sheet:
  title: Referee sheet
  subtitle: Play alone. You are player 1, and these tables play everyone else.
  steps:
    find: "**Play a bot’s turn by the rules.** When it has a choice, find the table for it. If it has one option, it takes that."
    read: "**Read from the top.** Use the first row whose tests all hold, and whose answers the rules all allow."
    do: "**Do what the row says.** If it shows dice, roll one die. Never choose for a bot."
  footer: "{kit.title} · {part.title} · {page.number} of {page.count}"
  secrets: You will see what a bot hides, so make your own secret choices first, and play as if you had not looked.
  ties: "**Among options that tie,** take the lowest number. An option that lacks what is compared loses to any that has it."
  ties-by-order: >-
    **Among options that tie,** take the lowest number, or else the first of these: {referee.order, list, or}.
    An option that lacks what is compared loses to any that has it.
  row:
    tested: If {row.tests, list}
    possible: If it is allowed
    last: "{row.number, plural, =1 {Always} other {Otherwise}}"
  # A test or a preference, where the kit has no words of its own for it.
  fact:
    least: "{fact} is **{amount}** or more"
    most: "{fact} is **{amount}** or less"
    among: "{fact} is **{named, list, or}**"
    yes: "{fact}: **yes**"
    no: "{fact}: **no**"
    with-most: the one where {fact} is highest
    with-least: the one where {fact} is lowest
  option:
    least: "it is **{amount}** or more"
    most: "it is **{amount}** or less"
    among: "it is **{named, list, or}**"
    yes: it is **true**
    no: it is **false**
    with-most: the highest
    with-least: the lowest
  pick:
    any: the first option, as in a tie
    exists: there is an option where {tests, list}
    that: that one, or the first of them
    best-of-those: of those, {best}
    where: one where {tests, list}
    best-where: "{best}, of those where {tests, list}"
    then: "{first}, then {next}"
  rates:
    title: Win rates
    players: Players
    random: You play at random
    sheet: You follow the sheet
    note: >-
      Your share of {rate.games, plural, one {# simulated game} other {# simulated games}} as player 1, shared wins
      included. Beat the last column, and you play better than the bots.
  example:
    title: A worked turn
    option: "{option} ({reading})"
    decision: "{options}{facts}{answer}"
    options: "Player {event.player} may choose {event.options, list, or}. "
    facts: "Here {event.facts, list}. "
    row: "Row **{event.row.label}** answers: **{event.answer}**."
    rolled-row: "Row **{event.row.label}** answers, and the die shows {event.roll}: **{event.answer}**."
