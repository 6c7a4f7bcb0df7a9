# The words of the referee sheet that a kit's text/referee-sheet.yaml may leave out.
referee-sheet:
  start:
    title: Setup
    two: >-
      **Two people** vote in secret, as usual, and use only the first bot. It keeps its shape and votes last. The second person is :shape-3:.
  levels:
    no-change: None

  stakes:
    title: Stakes, our own variant
    text: >-
      Up to {stakes.each, plural, one {once} other {# times}} a game, once a turn, a voter may also stake on the ballot’s
      candidate winning that primary. That scores **{stakes.win}**, or **{stakes.upset}** if the candidate had fewer delegates
      before it. Otherwise, a tie included, it loses **{stakes.loss}**.
    bots: >-
      Decide your own stake with your vote, before the bots. A bot that stakes also votes for that candidate. Skip a **Stakes only** row in the usual game, or if the bot has no
      stake left.
    tag: Stakes only
    tested: If it has a stake left and {row.tests, list}
    always: If it has a stake left
    boxes: "**Stakes only:** tick off each one that it makes."
    wins: Points with Stakes
    change: "{level.points_with_stakes, number, signed}"
