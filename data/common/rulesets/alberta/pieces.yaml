# The words for the money on a party's mat.
mat:
  track:
    title: War chest
    notes: Keep your notes here.
    start: Start
    hint: >-
      **No notes?** Move a paper clip or a button round the edge. Past {money-top}, add a second and report neither.
