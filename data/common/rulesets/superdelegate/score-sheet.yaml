# The score sheet's words for the end of the race.
sheet:
  nominee: Nominee
  finish: >-
    **Stop** after the turn in which a total reaches {race.target}, and tick the nominee: whoever is ahead.
    {rulings.tied-finish.value, select, none {} other {If they are level, play another row.}}
