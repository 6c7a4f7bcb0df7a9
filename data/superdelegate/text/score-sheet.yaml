# The words on the score sheet.
sheet:
  hint: |-
    **Vote.** Everyone drops one ballot in the box and hides the other.
    **Roll.** Add up each total’s digits. The counter rolls that many dice, from {dice.min} to {dice.max}.
    **Add.** Circle the higher roll’s bonus. New total = last total + roll + any bonus.
    **Count.** Fill in each player’s shape under the candidate they backed. Pass the sheet left.
  target: "Race to **{race.target}**"
  candidate: Candidate
  state: State
  date: Date
  dice: Dice
  roll: Roll
  bonus: Bonus
  total: Total
  stars: Stars
  day: "{primary.date, date}"
  plus: "{race.bonus, number, signed}"
  extra: Extra ballot

  count:
    players: Players’ names
    steps:
      nominee: {name: Stars on the nominee, worth: "× {points.nominee}"}
      other: {name: Stars on the other, worth: "× {points.runner_up}"}
      last: {name: Backed the nominee last turn, worth: "{points.last_turn, number, signed}"}
    score: Final score

  overleaf: |-
    Still going? The party is now “energized by a vigorous contest.”
    Carry the totals over from the page before.
  back: The final count is on the first page. Include the stars from this one.
