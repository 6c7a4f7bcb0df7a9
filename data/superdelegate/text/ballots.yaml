# The words on the ballots, the ballot box and the counter's marker.
ballot:
  pledge: I have always supported
  small-print: until further notice

box:
  title: Ballot box
  name: Ballots
  slot: Cut out
  finished: The finished box
  lid: Insert convictions here
  front: Every vote counts. Some count more.
  back: Tamper-proof, except for the lid
  bottom: If you can read this, there will be a recount.
  side:
    left: Loyalty, while supplies last
    right: Vote early. Regret often.
  key:
    cut: Cut
    fold: Fold back
    glue: Glue
  steps:
    cut: "**Cut out** the box, its slot and the marker, along their solid outlines."
    score: "**Score** the dashed lines with a dry pen, and fold with the print outside."
    walls: "**Glue** the long tabs inside the walls with rosettes."
    rim: "**Glue** the short tabs inside the lid’s rim."
    lid: "**Do not glue the lid shut.** It closes over the walls and opens every turn."
    marker: "**Fold** the marker and stand it up like a tent."

marker:
  name: Counter
  motto: Strictly neutral. Also voting.
