# Each ruling's gap, and a sentence for each of its readings. Only the one in force is printed.
rulings:
  tied-primary:
    gap: The two rolls are equal
    no-bonus: If the rolls are equal, both candidates keep them and nobody gets the bonus.
    reroll: If the rolls are equal, both candidates roll again until they differ.
  tied-finish:
    gap: The delegates are level at the end
    extra-ballot: >-
      Finishing level on delegates forces an **extra ballot**: another whole turn, voting included. Repeat until a candidate leads.
      Only the deciding one counts as the last turn.
  tied-score:
    gap: Players share the top score
    shared: Players who share the top score share the win.
