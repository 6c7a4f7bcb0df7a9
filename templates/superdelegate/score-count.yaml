# The foot of the score sheet: the players' names, and a column for each one's final count.
format: 1
import: superdelegate/theme

components:
  # Its steps share what the names and the score leave, which is enough for one step more.
  final-count:
    column:
      height: 45mm
      stroke: ink
      stroke_width: 1pt
      size: 9pt
      min_size: 6pt
      items:
        - row:
            height: 9mm
            stroke: ink
            stroke_width: 1pt
            items:
              - use: {component: count-label, items: [text: {value: ":players: {text.sheet.count.players}", style: display, size: 12pt}]}
              - repeat:
                  each: seats
                  as: player
                  items: [use: {component: count-cell, items: [use: {component: player-shape, with: {side: 4.6mm}}]}]
        - repeat:
            each: text.sheet.count.steps
            as: line
            items:
              - row:
                  grow: true
                  items:
                    - use:
                        component: count-label
                        items:
                          - text: {value: "{line.name}", grow: true, size: 8.5pt, max_lines: 1}
                          - text: {value: "{line.worth}", weight: bold}
                    - repeat: {each: seats, items: [use: count-cell]}
        - row:
            height: 8.5mm
            fill: cream
            stroke: ink
            stroke_width: 1pt
            items:
              - use: {component: count-label, items: [text: {value: ":trophy: {text.sheet.count.score}", style: display, size: 12pt}]}
              - repeat: {each: seats, items: [use: count-cell]}

  count-label:
    row: {width: 52mm, padding: [0, 1.5mm], gap: 1mm, valign: middle, stroke: grey, stroke_width: 0.4pt, icon_colour: red, items: [slot: ]}

  count-cell:
    row: {grow: true, padding: [0, 1mm], valign: middle, stroke: grey, stroke_width: 0.4pt, items: [slot: ]}
