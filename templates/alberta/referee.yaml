# The referee sheet as lettered tables, for a kit whose texts are written for it. alberta/panels/sheet is easier to play from.
# It is one flow, so that long tables or a long language run on to the back.
format: 1
import: [alberta/referee-tables, alberta/referee-example]
size: paper

values:
  # The same on every paper, so that the sides break in the same place.
  sheet-width: 197.3mm
  sheet-height: 261.4mm
  gutter: 3mm
  # The tables of a turn, each with its icon.
  turn-tables: >-
    {[['dogwhistle', 'dogwhistle'], ['ad-target', 'advertise'], ['ad-spend', 'money'], ['oppo', 'oppo'], ['prayer', 'pray'],
    ['hire', 'staff'], ['option', 'card'], ['card-gain', 'card'], ['card-loss', 'card']]}

components:
  # Takes `title` and `icon`. The slot stands at the end of its rule.
  heading:
    row:
      gap: 1.8mm
      valign: middle
      items:
        - image: {source: "{icon}", height: 5mm, colour: red}
        - text: {value: "{title}", style: display, size: 14pt}
        - shape: {grow: true, height: 0.8mm, fill: gold}
        - slot:

  # A block across the sheet, which stays on one side. Takes `title` and `icon`.
  section:
    column: {wide: true, before: 3mm, gap: 1.3mm, items: [use: heading, slot: ]}

  # Takes `number` and `line`.
  step:
    row:
      gap: 1.4mm
      valign: top
      items:
        - text: {value: "{number}", style: display, width: 3.8mm, height: 3.8mm, radius: 0.9mm, fill: ink, colour: white, align: centre, valign: middle}
        - text: {value: "{line}", grow: true}

  masthead:
    column:
      radius: 2.5mm
      clip: true
      stroke: ink
      stroke_width: 0.9pt
      items:
        - row:
            fill: ink
            colour: white
            padding: [2mm, 3mm, 1.6mm, 3mm]
            gap: 5mm
            valign: middle
            items:
              - text: {value: "{part.title}", style: display, case: upper, size: 22pt}
              - text: {value: "{words.subtitle}", italic: true, align: right, balance: true, grow: true}
        - row:
            padding: [1.5mm, 2mm, 1.3mm, 3mm]
            gap: 2mm
            valign: middle
            items:
              - text: {value: "{words.turn.title}", style: subhead, colour: red, width: 15mm}
              - grid:
                  grow: true
                  columns: "{count(words.turn.steps)}"
                  gap: 2.5mm
                  items:
                    - repeat: {each: words.turn.steps, items: [use: {component: step, with: {number: "{loop.number}", line: "{item}"}}]}

  # It fills the sixth place among the characters.
  how-to-read:
    column:
      padding: [2mm, 2mm, 1mm, 2mm]
      gap: 0.6mm
      radius: 2mm
      fill: cream
      items:
        - text: {value: "{words.reading.title}", style: subhead, colour: red}
        - text: "{words.reading.text}"
        - text: {value: "{words.ties.title}", style: subhead, colour: red, before: 1.8mm}
        - text: "{words.ties.text}"
        - repeat:
            each: referee.ties
            as: measure
            items: [use: {component: step, with: {number: "{loop.number}", line: "{words.ties.measure}"}}]
        - use: {component: step, with: {number: "{count(referee.ties) + 1}", line: "{words.ties.die}"}}

  # Each party's own modifier in the debate.
  debate-baggage:
    row:
      gap: 2.5mm
      valign: middle
      items:
        - text: {value: "{words.debate.baggage}", style: row-label}
        - repeat:
            each: parties
            as: party
            items:
              - row:
                  with: {amount: "{party.traits.debate_bonus}"}
                  gap: 1.2mm
                  valign: middle
                  items: [use: {component: party-badge, with: {side: 5mm}}, text: {value: "{words.modifier}", weight: bold}]

flow:
  padding:
    - "{(page.height - sheet-height) / 2 - 2mm}"
    - "{(page.width - sheet-width) / 2}"
    - "{(page.height - sheet-height) / 2 + 2mm}"
    - "{(page.width - sheet-width) / 2}"
  columns: 3
  gap: "{gutter}"
  row_gap: 1.1mm
  size: 9pt
  line_height: 1.15
  overlay:
    - text: {value: "{words.footer}", style: row-label, colour: slate, anchor: bottom, x: 50%, y: "{(page.height + sheet-height) / 2 + 2.6mm}"}
  items:
    - use: {component: masthead, wide: true}
    - grid:
        wide: true
        columns: 3
        gap: "{gutter}"
        row_gap: 2.5mm
        before: 2.5mm
        after: 2.5mm
        items:
          - repeat: {each: referee.characters, as: character, items: [use: character]}
          - use: how-to-read
    - repeat:
        each: turn-tables
        items: [use: {component: shared-table, with: {table: "{referee.tables[item[0]]}", icon: "{item[1]}"}}]

    - use:
        component: section
        with: {title: "{words.terms.title}", icon: pencil}
        before: 2.5mm
        items:
          - grid: {columns: 3, gap: "{gutter}", row_gap: 1mm, items: [repeat: {each: words.terms.items, items: [text: "{item}"]}]}
    - use:
        component: section
        with: {title: "{words.fine-print.title}", icon: card}
        items:
          - grid: {columns: 3, gap: "{gutter}", items: [repeat: {each: words.fine-print.items, items: [text: "{item}"]}]}
    - use:
        component: section
        with: {title: "{words.setup.title}", icon: writ}
        items:
          - row:
              gap: 4mm
              valign: top
              items:
                - text: {value: "{words.setup.text}", grow: true}
                - use: levels
          - text: {value: "{words.levels.note}", with: {games: "{referee.levels[0].games}"}, italic: true}
    - use: {component: section, with: {title: "{words.example.title}", icon: pawn}, items: [use: worked-turn]}
    - row:
        wide: true
        before: 3mm
        gap: 5mm
        items:
          - column:
              grow: true
              gap: 1.3mm
              items:
                - use: {component: heading, with: {title: "{words.debate.title}", icon: debate}, items: [use: debate-baggage]}
                - text: "{words.debate.text}"
          - image: {source: lectern, height: 17mm}
    - use: {component: heading, with: {title: "{words.night.title}", icon: ballot}, wide: true, keep: true, before: 3mm}
    - repeat: {each: words.night.steps, items: [use: {component: step, with: {number: "{loop.number}", line: "{item}"}}]}
    - use:
        component: section
        with: {title: "{words.coalition.title}", icon: handshake}
        items:
          - grid:
              columns: 3
              gap: "{gutter}"
              items:
                - text: "{words.coalition.text}"
                - use: {component: shared-table, with: {table: "{referee.tables.courtship}", icon: handshake}}
                - use: {component: shared-table, with: {table: "{referee.tables.coalition}", icon: handshake}}
