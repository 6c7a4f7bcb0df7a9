# The referee sheet's decision tables, printed from the values that the engine plays.
format: 1
import: alberta/theme

values:
  words: "{text.referee-sheet}"
  shared: "{referee.tables}"
  has-letters: >-
    {(shared.dogwhistle.needed and not shared.dogwhistle.plain) or (shared.ad-target.needed and not shared.ad-target.plain) or
    (shared.ad-spend.needed and not shared.ad-spend.plain) or (shared.oppo.needed and not shared.oppo.plain) or
    (shared.prayer.needed and not shared.prayer.plain) or not (shared.hire.plain and shared.option.plain and
    shared.card-gain.plain and shared.card-loss.plain and shared.courtship.plain and shared.coalition.plain)}
  # English and Arabic are short. With no lettered table, they spend the spare room on air and larger type.
  roomy: "{has(['en', 'ar'], language.tag) and not has-letters}"

styles:
  row-label: {font: "{display-font}", weight: bold, line_height: 1.15}
  subhead: {font: "{display-font}", weight: bold, line_height: 1.05, size: 10.5pt}

components:
  # Takes `number` and `line`.
  step:
    row:
      gap: 1.4mm
      valign: top
      items:
        - text: {value: "{number}", style: display, width: 3.8mm, height: 3.8mm, radius: 0.9mm, fill: ink, colour: white, align: centre, valign: middle}
        - text: {value: "{line}", grow: true}

  # Takes `row`.
  row-words:
    column:
      items:
        - text:
            if: not row.rolls
            with: {answer: "{row.answers[0]}"}
            value: "{row.tests ? words.row.tested : words.row.always}"
        - text: {if: row.rolls, value: "{row.tests ? words.row.tested-roll : words.row.roll}"}
        - grid:
            if: row.rolls
            columns: 2
            gap: 1mm
            row_gap: 0
            items: [repeat: {each: row.answers, as: answer, items: [text: "{words.row.faces}"]}]

  # What a panel's row tells the bot to do, with its target. Takes `row`.
  plan-words:
    text:
      with:
        answer: "{row.answers[0]}"
        aim: "{row.details ? row.details[0] : none}"
        outlay: "{count(row.details) > 1 ? row.details[1] : none}"
      value: "{row.details ? words.plan[answer.id] : words.row.always}"
      balance: true

  # When that row applies. Takes `row`.
  plan-condition:
    text: {value: "{words.condition}", italic: true, colour: slate}

  # In Arabic script, a number that touches the code reads as one more letter.
  plan-label:
    text:
      with: {spaced: "{row.code}\_{row.number}"}
      value: "{language.script == 'Arab' ? spaced : row.label}"
      style: row-label
      colour: slate

  # A panel's row. Its label shares whichever line is likely to be shorter. Takes `row`.
  plan-row:
    row:
      with: {label-below: "{count(row.tests) == 1 or (row.tests and row.details)}"}
      padding: ["{roomy ? 0.45mm : 0.15mm}", 1mm]
      gap: 1.2mm
      valign: middle
      items:
        - use: {component: action-disc, with: {action: "{row.answers[0]}", side: 4.2mm}}
        - column:
            grow: true
            items:
              - row: {gap: 1mm, valign: bottom, items: [use: {component: plan-words, grow: true}, use: {component: plan-label, if: not label-below}]}
              - row:
                  if: row.tests
                  gap: 1mm
                  valign: bottom
                  items: [use: {component: plan-condition, grow: true}, use: {component: plan-label, if: label-below}]

  # Takes `rows`, and `actions-shown` for a table whose answers are actions.
  decision-rows:
    column:
      items:
        - repeat:
            each: rows
            as: row
            items:
              - use: {component: plan-row, if: actions-shown, fill: "{loop.index % 2 ? 'cream' : 'none'}"}
              - row:
                  if: not actions-shown
                  padding: [0.3mm, 1mm]
                  gap: 1mm
                  valign: middle
                  fill: "{loop.index % 2 ? 'cream' : 'none'}"
                  items: [use: {component: row-words, grow: true}, use: plan-label]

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
              - image: {source: "{party.portrait}", width: 9mm, height: 9mm, fit: cover, valign: top, fill: white, clip: true}
              - column:
                  grow: true
                  # Arabic letters reach further above and below the line.
                  padding: ["{language.script == 'Arab' ? 0.3mm : 0mm}", 0]
                  gap: "{language.script == 'Arab' ? 0.6mm : 0mm}"
                  items:
                    - text: {value: ":{party.emblem}: {party.short}", style: display, size: 12pt, min_size: 9pt, max_lines: 1}
                    - text: {value: "{character.title}", style: display}
              - image: {source: "die-{party.die}", height: 5.5mm}
        - shape: {height: 0.25mm, fill: ink}
        - use: {component: decision-rows, with: {rows: "{character.rows}", actions-shown: true}, padding: [0.3mm, 0, 0.6mm, 0]}

  # A shared table in a sentence: its answer if it is plain, or else its letter. Takes `table`.
  habit:
    text:
      with: {row: "{table.rows[0]}", answer: "{row.answers[0]}", choice: "{table.plain ? answer.id : none}"}
      value: "{words.habits[table.id]}"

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
              - text: {value: "{table.title}", style: subhead, min_size: 9pt, max_lines: 2, grow: true}
              - image: {source: "{icon}", height: 3.8mm}
        - use: {component: decision-rows, with: {rows: "{table.rows}", actions-shown: false}}
