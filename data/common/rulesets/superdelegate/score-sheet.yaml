# The score sheet's words for the end of the race, and for stakes.
sheet:
  nominee: Nominee
  finish: >-
    **Stop** after the turn in which a total reaches {race.target}, and tick the nominee: whoever is ahead.
    {rulings.tied-finish.value, select, none {} other {If they are level, play another row.}}
  stakes:
    results: "**Stakes** *(variant)*: a box for each"
    worth: "Win {stakes.win, number, signed}, upset {stakes.upset, number, signed}, otherwise −{stakes.loss}"
    total: Total of stakes *(variant)*
