# The turn in brief, for the score sheet and the rulebook.
brief:
  title: Each turn
  steps:
    vote: "**Vote.** Drop one ballot in the box and hide the other."
    roll: >-
      **Roll.** Sum a total’s digits. The counter rolls that many dice, {dice.min} to {dice.max}.
    add: >-
      **Add.** Each total grows by its roll.{race.bonus, plural, =0 {} other { The higher roll gets # more.}}
    count: "**Count.** Open the box and fill in a star for each ballot."
