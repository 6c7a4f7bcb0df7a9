# What `play` says in any game. A kit's own text files may replace any of it.
at-terminal:
  greeting: "{title}, at level {level, select, easy {easy} hard {hard} other {standard}}, with {seed}. Answer with a number, or type help, undo or quit."
  stopped: "Stopped after {moves, plural, one {# move} other {# moves}}."
  replay: "To see it again: {command}"
  undone: Your last answer is undone, with all that followed it.
  nothing-to-undo: There is nothing to undo.
  # What may be typed, besides the English words.
  commands:
    help: help
    undo: undo
    quit: quit
  help:
    answers: Answer with an option’s number or its name.
    table: Report each roll and each card from the table. At a roll, press Enter alone to have it rolled for you.
    commands: Type undo to take back your last answer, as often as you like, or quit to stop.
  again:
    menu: Type a number from 1 to {most}, or help, undo or quit.
    dice: Type a number from {least} to {most}, nothing to have it rolled, or help, undo or quit.
    named: That is not one that can come now. Try again, or type help, undo or quit.
  table:
    roll: What does the die show?
    draw: Which card is drawn?
    sheet-roll: Roll for the referee sheet. What does the die show?
  # The row of the referee sheet behind a bot's move.
  sheet:
    forced: the only option
    row: "row {label}: {answer}"
    tested-row: "row {label}: if {tests, list}, {answer}"
    only-row: "the sheet: {answer}"
    tie-break: "{row}; tie-break {number}"
    rolled: "{row}; on a roll of {roll}"
