# What a screen reader says for the rulebook's icons and pictures.
alt-text:
  shape-1: star
  shape-2: circle
  shape-3: triangle
  shape-4: square
  shape-5: diamond
  shape-6: heart
  lectern: Three lecterns on a spotlit stage
  rosette: A campaign rosette
  superdelegate-cover: A grinning man in a straw hat wears both candidates’ rosettes, and gives each a thumbs-up
  table-set-up: A table, ready for play. Each player has two ballots and a pen. The score sheet, the ballot box, the marker and the dice are in the middle.
