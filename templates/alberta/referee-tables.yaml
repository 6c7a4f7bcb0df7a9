# The referee sheet's decision tables, printed from the values that the engine plays.
format: 1
import: alberta/theme

values:
  words: "{text.referee-sheet}"

styles:
  row-label: {font: "{display-font}", weight: bold, line_height: 1.15}
  subhead: {font: "{display-font}", weight: bold, line_height: 1.05, size: 10.5pt}

components:
  # Takes `row`.
  row-words:
    column:
      items:
        - text:
            if: not row.rolls
            with: {answer: "{row.answers[0]}"}
            value: "{row.tests ? words.row.tested : words.row.always}"
        - text:
            if: has(row, 'in_line') and row.in_line
            with: {answer: "{row.answers[0]}", aim: "{row.details[0]}", outlay: "{row.details[count(row.details) - 1]}"}
            value: "{words.plan[answer.id]}"
        - text: {if: row.rolls, value: "{row.tests ? words.row.tested-roll : words.row.roll}"}
        - grid:
            if: row.rolls
            columns: 2
            gap: 1mm
            row_gap: 0
            items: [repeat: {each: row.answers, as: answer, items: [text: "{words.row.faces}"]}]

  # Takes `rows`, and `actions-shown` for a table whose answers are actions.
  decision-rows:
    table:
      columns: "{actions-shown ? ['auto', 'auto', 1] : [6.3mm, 1]}"
      cell_padding: [0.3mm, 0, 0.3mm, 1.2mm]
      valign: middle
      items:
        - repeat:
            each: rows
            as: row
            items:
              - row:
                  fill: "{loop.index % 2 ? 'cream' : 'none'}"
                  items:
                    - text: {value: "{row.label}", style: row-label, colour: slate}
                    - row:
                        if: actions-shown
                        items: [use: {component: action-disc, with: {action: "{row.answers[0]}", side: 4.1mm}}]
                    - use: {component: row-words, padding: [0, 0.8mm, 0, 0]}

  # Takes `character`.
  character:
    column:
      with: {party: "{character.party}"}
      radius: 2mm
      clip: true
      stroke: ink
      stroke_width: 0.9pt
      items:
        - row:
            fill: "party-{party.die}"
            colour: "on-party-{party.die}"
            padding: [0, 1.5mm, 0, 0]
            gap: 1.8mm
            valign: middle
            items:
              - image: {source: "{party.portrait}", width: 10mm, height: 10mm, fit: cover, valign: top, fill: white, clip: true}
              - column:
                  grow: true
                  gap: 0.3mm
                  items:
                    - text: {value: "{character.title}", style: display, size: 12pt, min_size: 9pt, max_lines: 1}
                    - text: {value: ":{party.emblem}: {party.short}", style: display}
              - image: {source: "die-{party.die}", height: 5.5mm}
        - shape: {height: 0.25mm, fill: ink}
        - use: {component: decision-rows, with: {rows: "{character.rows}", actions-shown: true}}
        - text:
            if: character.flavour
            value: "{character.flavour}"
            italic: true
            colour: slate
            padding: [0.5mm, 1.2mm, 0.8mm, 1.2mm]
            valign: bottom
            grow: true

  # Takes `table` and `icon`.
  shared-table:
    column:
      items:
        - row:
            fill: mist
            radius: 1mm
            clip: true
            padding: [0, 1.2mm, 0, 0]
            gap: 1.5mm
            valign: middle
            items:
              - text: {value: "{table.code}", style: subhead, width: 4.8mm, height: 4.8mm, fill: blue, colour: white, align: centre, valign: middle}
              - text: {value: "{table.title}", style: subhead, min_size: 9pt, max_lines: 1, grow: true}
              - image: {source: "{icon}", height: 3.8mm}
        - use: {component: decision-rows, with: {rows: "{table.rows}", actions-shown: false}}
