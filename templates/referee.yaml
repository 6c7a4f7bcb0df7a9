# The referee sheet of a kit with a script. Its tables, win rates and worked turn are the values that the engine plays.
format: 1
import: theme
size: paper

colours:
  referee-accent: blue
  referee-answer: wheat

values:
  words: "{text.referee-sheet}"

styles:
  subhead: {font: "{display-font}", weight: bold, line_height: 1.05, size: 11pt}

components:
  masthead:
    row:
      gap: 2.5mm
      valign: middle
      items:
        - image: {source: die-5, height: 12mm, colour: referee-accent}
        - column:
            grow: 3
            gap: 0.6mm
            items:
              - text: {value: "{kit.title}", style: label, size: 9pt, colour: referee-accent}
              - text: {value: "{part.title}", style: display, size: 22pt}
        - text: {value: "{words.subtitle}", italic: true, align: right, balance: true, grow: 2}

  # Takes `title`.
  heading:
    row:
      gap: 2.5mm
      valign: middle
      items:
        - text: {value: "{title}", style: display, size: 15pt}
        - shape: {grow: true, height: 1mm, fill: gold}

  # Takes `mark`.
  badge:
    text: {value: "{mark}", style: display, size: 9.5pt, width: 4.6mm, height: 4.6mm, min_size: 6pt, max_lines: 1, radius: 1mm,
           fill: ink, colour: white, align: centre, valign: middle}

  # One answer of a row, beside the faces that give it. Takes `row` and `answer`.
  answer:
    row:
      padding: [0.8mm, 2mm]
      gap: 2mm
      valign: middle
      radius: 1.2mm
      fill: referee-answer
      items:
        - row:
            if: row.rolls
            gap: 0.4mm
            items: [repeat: {each: "range(answer.low, answer.high)", items: [image: {source: "die-{item}", height: 4.4mm}]}]
        - text: {value: "{answer.text}", balance: true, grow: true}

  # Takes `table` and `row`.
  decision-row:
    row:
      padding: [0.7mm, 0.7mm, 0.7mm, 2.5mm]
      gap: 2.5mm
      valign: middle
      fill: "{row.number % 2 ? 'none' : 'cream'}"
      items:
        - text: {value: "{row.label}", style: subhead, colour: slate, width: 8mm, min_size: 7pt, max_lines: 1}
        - text: {value: "{row.tests ? words.row.tested : row.number == count(table.rows) ? words.row.last : words.row.possible}", balance: true, grow: true}
        - image: {source: arrow, height: 3mm, colour: slate, mirror: "{language.right_to_left}"}
        - column:
            width: 45%
            gap: 0.8mm
            items: [repeat: {each: row.answers, as: answer, items: [use: answer]}]

  # Takes `table`.
  table-head:
    row:
      padding: [1.2mm, 2.5mm]
      gap: 2.5mm
      valign: middle
      radius: 1.5mm
      fill: referee-accent
      colour: white
      items:
        - text: {value: "{table.code}", style: display, size: 13pt, width: 8mm, min_size: 8pt, max_lines: 1}
        - text: {value: "{table.title}", style: display, size: 13pt, grow: true}

  worked-turn:
    column:
      gap: 1.6mm
      items:
        - use: {component: heading, with: {title: "{words.example.title}"}}
        - repeat:
            each: referee.example.events
            as: event
            items:
              - row:
                  gap: 1.8mm
                  valign: top
                  items:
                    - use: {component: badge, with: {mark: "{loop.number}"}}
                    - text: {if: not event.row, value: "{event.text}", grow: true}
                    - text:
                        if: event.row
                        with:
                          facts: "{event.facts ? words.example.facts : ''}"
                          options: "{event.options ? words.example.options : ''}"
                          answer: "{event.row.rolls ? words.example.rolled-row : words.example.row}"
                        value: "{words.example.decision}"
                        grow: true

  win-rates:
    column:
      gap: 1.6mm
      items:
        - use: {component: heading, with: {title: "{words.rates.title}"}}
        - table:
            columns: [2, 3, 3]
            cell_padding: [0.9mm, 1.5mm]
            valign: middle
            rule: hairline
            items:
              - row:
                  style: display
                  size: 9.5pt
                  min_size: 6pt
                  fill: ink
                  colour: white
                  items:
                    - text: {value: "{words.rates.players}", align: centre}
                    - text: {value: "{words.rates.random}", align: centre, balance: true}
                    - text: {value: "{words.rates.sheet}", align: centre, balance: true}
              - repeat:
                  each: referee.rates
                  as: rate
                  items:
                    - row:
                        fill: "{loop.index % 2 ? 'cream' : 'none'}"
                        items:
                          - text: {value: "{rate.players}", align: centre}
                          - text: {value: "{rate.random}", style: subhead, align: centre}
                          - text: {value: "{rate.seats[0]}", style: subhead, align: centre}
        - text: {value: "{words.rates.note}", with: {rate: "{referee.rates[0]}"}, size: 9pt, italic: true}

flow:
  padding: [12mm, 14mm, 14mm, 14mm]
  overlay:
    - text: {if: page.count > 1, value: "{words.footer}", y: "{page.height - 11mm}", size: 8pt, colour: slate, align: centre}
  size: 10pt
  line_height: 1.2
  items:
    - use: {component: masthead, after: 4mm}
    - grid:
        columns: "{count(words.steps)}"
        gap: 4mm
        after: 3mm
        items:
          - repeat:
              each: words.steps
              items:
                - row:
                    gap: 1.8mm
                    valign: top
                    items: [use: {component: badge, with: {mark: "{loop.number}"}}, text: {value: "{item}", grow: true}]
    - text: {if: referee.setup, value: "{referee.setup}", after: 2mm}
    - column:
        if: referee.terms or referee.can_tie or referee.has_secrets
        fill: mist
        radius: 2mm
        padding: [1.8mm, 3mm]
        gap: 0.6mm
        size: 9.5pt
        items:
          - text: {if: referee.terms, value: "{referee.terms}"}
          - text: {if: referee.has_secrets, value: "{words.secrets}"}
          - text: {if: referee.can_tie, value: "{referee.order ? words.ties-by-order : words.ties}"}
    - repeat:
        each: referee.tables
        as: table
        items:
          - use: {component: table-head, before: 3mm, after: 0.5mm, keep: true}
          - repeat: {each: table.rows, as: row, items: [use: decision-row]}
          - shape: {height: 0.3mm, fill: hairline, before: 0.5mm}
    - grid:
        columns: "{referee.example ? [3, 2] : 1}"
        before: 5mm
        gap: 7mm
        valign: top
        items: [use: {component: worked-turn, if: referee.example}, use: win-rates]
