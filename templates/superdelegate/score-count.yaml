# The foot of the score sheet: the players' names, and a column for each one's final count.
format: 1
import: superdelegate/theme

colours:
  variant-tint: mist

values:
  # A player's boxes for stakes stand in lines. Past `most-stake-boxes`, they have one large box.
  most-stake-boxes: 18
  stake-boxes: "{stakes and stakes.each <= most-stake-boxes ? stakes.each : 1}"
  stake-lines: "{ceil(stake-boxes / 6)}"
  stakes-height: "{max(8.5mm, stake-lines * 5.5mm)}"

components:
  # Its steps share what the names and the score leave, which is enough for one step more.
  final-count:
    column:
      height: "{stakes ? 43.5mm + stakes-height : 45mm}"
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
        - use: {component: stake-results, if: stakes}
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
        - use: {component: stake-total, if: stakes}
        - row:
            height: 8.5mm
            fill: cream
            stroke: ink
            stroke_width: 1pt
            items:
              - use: {component: count-label, items: [text: {value: ":trophy: {text.sheet.count.score}", style: display, size: 12pt}]}
              - repeat: {each: seats, items: [use: count-cell]}

  # It is filled in during play, so its tint sets it apart from the steps that are added up.
  stake-results:
    row:
      height: "{stakes-height}"
      fill: variant-tint
      items:
        - use:
            component: count-label
            items:
              - column:
                  grow: true
                  line_height: 1.15
                  items:
                    - text: {value: "{text.sheet.stakes.results}", size: 8.5pt, max_lines: 1}
                    - text: {value: "{text.sheet.stakes.worth}", size: 8pt, max_lines: 1}
        - repeat: {each: seats, items: [use: stake-cell]}

  stake-cell:
    use:
      component: count-cell
      padding: [0, 0.7mm]
      items:
        - grid:
            grow: true
            columns: "{ceil(stake-boxes / stake-lines)}"
            row_height: "{(stakes-height - 1.8mm) / stake-lines}"
            radius: 0.8mm
            clip: true
            stroke: ink
            stroke_width: 0.7pt
            items:
              - repeat: {each: "range(1, stake-boxes)", items: [shape: {fill: white, stroke: grey, stroke_width: 0.4pt}]}

  stake-total:
    row:
      grow: true
      items:
        - use: {component: count-label, items: [text: {value: "{text.sheet.stakes.total}", grow: true, size: 8.5pt, max_lines: 1}]}
        - repeat: {each: seats, items: [use: count-cell]}

  count-label:
    row: {width: 52mm, padding: [0, 1.5mm], gap: 1mm, valign: middle, stroke: grey, stroke_width: 0.4pt, icon_colour: red, items: [slot: ]}

  count-cell:
    row: {grow: true, padding: [0, 1mm], valign: middle, stroke: grey, stroke_width: 0.4pt, items: [slot: ]}
