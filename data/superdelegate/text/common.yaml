# The turn in brief, for the score sheet and the rulebook.
brief:
  title: Each turn
  steps:
    vote: "**Vote.** Drop one ballot in the box and hide the other."
    roll: >-
      **Roll.** Add the digits of each total, and roll that many dice: {dice.min} to {dice.max}.
    add: >-
      **Add** each roll to its candidate’s total.{race.bonus, plural, =0 {} other { The higher roll gets a bonus of #.}}
    count: "**Count.** Open the box and fill in a star for each ballot."
