# The rulebook's worked examples. Every figure in them comes from the engine.
format: 1
import: [superdelegate/theme, book]

components:
  figure-turn:
    column:
      gap: 2.5mm
      items:
        - repeat:
            each: "[examples.turn.a, examples.turn.b]"
            as: side
            items:
              - row:
                  gap: 2.5mm
                  valign: top
                  items:
                    - use: {component: candidate-badge, with: {candidate: "{side.id}", side: 7.5mm}}
                    - column: {grow: true, gap: 1mm, items: [text: "{text.book.turn.has}", use: dice-faces, text: "{text.book.turn.sum}"]}

  # Takes `side`.
  dice-faces:
    grid:
      read_as: paragraph
      columns: 10
      gap: 0.8mm
      items:
        - repeat: {each: side.faces, items: [image: {source: "die-{item}", height: 6.4mm, colour: "candidate-{side.id}"}]}

  # The same turn as it is written on the score sheet. The odd players backed A.
  figure-turn-row:
    table:
      # The score sheet runs from the left in any language.
      direction: fixed
      header: 1
      columns: [7mm, auto, auto, auto, auto, 1]
      fill: white
      stroke: ink
      rule: hairline
      column_rule: hairline
      cell_padding: [1mm, 1.5mm]
      valign: middle
      items:
        - row:
            items:
              - space:
              - repeat:
                  each: "['dice', 'roll', 'bonus', 'total', 'stars']"
                  items: [text: {value: "{text.sheet[item]}", style: display, align: centre}]
        - repeat: {each: "[examples.turn.a, examples.turn.b]", as: side, items: [use: sheet-row]}

  # Takes `side`.
  sheet-row:
    row:
      items:
        - text: {value: "{text.candidate-letters[side.id]}", read_as: row-header, style: display, min_size: 6pt, max_lines: 1, colour: "candidate-{side.id}", align: centre}
        - text: {value: "{side.dice}", align: centre}
        - text: {value: "{side.total}", align: centre}
        - row:
            align: centre
            items:
              - text: {value: "{text.sheet.plus}", read_as: "{side.bonus ? 'none' : 'decoration'}", form: ellipse, padding: [0.4mm, 1.4mm], stroke: "{side.bonus ? 'ink' : 'none'}", stroke_width: 0.8pt, colour: slate}
        - text: {value: "{side.after}", weight: bold, align: centre}
        - row:
            gap: 0.6mm
            align: centre
            items:
              - repeat:
                  each: range(1, count(examples.count.rows))
                  as: player
                  items:
                    - stack:
                        with: {backed: "{(player % 2 == 1) == (side.id == 'A')}"}
                        width: 4.6mm
                        height: 4.6mm
                        items:
                          - image: {source: "shape-outline-{player}", read_as: decoration, colour: grey}
                          - use: {component: player-shape, if: backed, with: {side: 4.6mm}}

  figure-count:
    column:
      read_as: table
      items:
        - use:
            component: count-line
            with: {label: none}
            items: [row: {align: centre, items: [use: {component: player-shape, with: {player: "{row.number}", side: 5mm}}]}]
        - use: {component: count-line, with: {label: "{text.book.count.nominee}"}, items: [use: {component: count-product, with: {stars: "{row.on_nominee}", worth: "{points.nominee}"}}]}
        - use: {component: count-line, with: {label: "{text.book.count.other}"}, items: [use: {component: count-product, with: {stars: "{row.on_runner_up}", worth: "{points.runner_up}"}}]}
        - use: {component: count-line, with: {label: "{text.book.count.last}"}, items: [text: {value: "{text.book.count.bonus}", align: centre}]}
        - use:
            component: count-line
            with: {label: "{text.book.count.score}"}
            fill: wheat
            weight: bold
            items: [text: {value: "{text.book.count.points}", align: centre}]

  # Takes `stars` and `worth`.
  count-product:
    text: {value: "{text.book.count.product}", align: centre}

  # Takes `label`. The slot is filled in for each player, as `row`.
  count-line:
    row:
      padding: [0.7mm, 1.5mm]
      valign: middle
      items:
        - column: {read_as: "{label ? 'row-header' : 'none'}", width: 33mm, items: [text: {value: "{label}", if: label}]}
        - repeat: {each: examples.count.rows, as: row, items: [column: {read_as: "{label ? 'none' : 'column-header'}", grow: true, items: [slot: ]}]}
