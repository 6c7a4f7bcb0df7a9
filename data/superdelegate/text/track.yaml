# The words on the delegate track.
track:
  hint: >-
    Find a candidate’s total, and the small die says how many dice to roll. In pencil, circle A’s square
    and cross B’s. Erase old marks as you would old promises.
  key: Dice to roll
  key-note: The darker the square, the fewer the dice.
  finish: "{race.target} or more"
  finish-note: The race is over. Release the balloons.
