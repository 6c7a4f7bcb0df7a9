# Each ruling's gap, and a sentence for each of its readings. Only the one in force is printed.
rulings:
  tied-primary:
    gap: The two rolls are equal
    no-bonus: If the rolls are equal, both candidates keep them and nobody gets the bonus.
    reroll: If the rolls are equal, both candidates roll again until they differ.
  tied-finish:
    gap: The delegates are level at the end
    extra-ballot: >-
      If the delegates are level at the end, play further turns, with votes, until they differ.
      The last of those is the last turn.
  tied-score:
    gap: Players share the top score
    shared: Players who share the top score share the win.
