# The words on the rulebook's cover, in its figures and in its summary.
book:
  tagline: Stand firmly behind whoever is winning.
  facts:
    players: ':players: \1 to {supply.players} players, or more'
    age: ':ballot: Ages \10 and up'
    time: ':clock: About \40 minutes'
  contents: Contents
  link-key: "In the text, an arrow :arrow: and a number point to that section. On a screen, click them."
  footer: "{kit.title} · {part.title}"
  bullet: •

  pieces:
    ballots: "**{ballot_count} reusable ballots:** an A and a B for each player’s shape"
    box: "**A ballot box** to fold. A hat also works, and is harder to rig."
    marker: "**A marker** for the counter, who rolls and keeps score for a turn"
    sheet: "**A score sheet** for each game, and a **referee sheet** to run the bots"
    track: "**A delegate track,** optional, to look up the dice and mark in pencil"

  turn:
    has: >-
      Has **{side.before}** delegates. The digits add up to {side.digit_sum}, which means
      **{side.dice, plural, one {# die} other {# dice}}**.
    sum: >-
      Rolls **{side.total}**. New total: {side.before} + {side.total}{side.bonus, plural, =0 {} other { + #}} = **{side.after}**.

  count:
    nominee: Stars on A
    other: Stars on B
    product: "{stars} × {worth}"
    last: Backed A last turn
    bonus: "{row.backed_last, select, true {{points.last_turn, number, signed}} other {no}}"
    score: Score
    points: "{row.wins, select, true {:trophy: } other {}}{row.points}"

  hundred: "On **{side.delegates}**,\nwith {side.dice, plural, one {# die} other {# dice}}"

  summary:
    title: The game in brief
    notes:
      end: >-
        [**The end** (:arrow: {section.end})](#end). Stop after the turn in which a candidate reaches {race.target}, or after
        primary {race.primaries}. Whoever has more delegates is the nominee.
      score: >-
        [**The score** (:arrow: {section.score})](#score). Take {points.nominee} for each star on the nominee, {points.runner_up} for each
        on the other, and {points.last_turn} for backing the nominee on the last turn. The highest wins.
