# The print guide's quick build.
quick-build:
  title: Quick build
  cuts: About {knife-cuts} straight cuts with a knife and ruler, or {scissor-cuts} with scissors.
  promise: The whole game, after cutbacks.
  skip: Skip
  sides: "{both-sides, select, true {both sides} other {{too-many, select, true {odd pages, one side} other {one side}}}}{entry.id, select, referee {, for bots} other {}}"
  print: >-
    **Print** only the pages in the last column.{printing.layout, select, gutter-fold {} other { The cards get no backs,
    so use stock that hides the print.}}
  cut: >-
    **Cut out** the cards, the pawns and the first column of tokens, for the polls and the Lake. Trim the board only where
    it covers a flap. Leave the mats whole.
  buttons: >-
    **Use buttons,** beans or coins, one kind to a party, on the waffle and for missed turns.
    Another marks the price of oil. Bring a die and a pencil.
  money: "**Keep money** with a button on the mat’s track. Lay staff beside the mat. Tick the incumbent on the score sheet."
