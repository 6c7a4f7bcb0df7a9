# A lesson on one page: votes against seats on three nights, the leader's bonus, a table to fill in, and questions.
format: 1
import: alberta/classroom-charts
size: paper

values:
  main-width: "{paper.width - 104mm}"

styles:
  heading: {font: "{display-font}", weight: bold, line_height: 1.05, size: 13pt, colour: blue}
  body: {size: 9.5pt, min_size: 7.5pt, line_height: 1.2}
  aside: {size: 8pt, min_size: 7pt, line_height: 1.15, italic: true, colour: slate}

components:
  # Takes `night`, its `number`, and `moral`, the key of its headline.
  night:
    column:
      with:
        a: "{night.rows[blocs[0].id]}"
        b: "{night.rows[blocs[1].id].vote < a.vote ? night.rows[blocs[1].id] : a}"
        c: "{night.rows[blocs[2].id].vote < b.vote ? night.rows[blocs[2].id] : b}"
        d: "{night.rows[blocs[3].id].vote < c.vote ? night.rows[blocs[3].id] : c}"
        smallest: "{night.rows[blocs[4].id].vote < d.vote ? night.rows[blocs[4].id] : d}"
        short: "{seats.majority - night.leader_seats}"
      radius: 2mm
      clip: true
      stroke: ink
      stroke_width: 0.7pt
      items:
        - column:
            height: 12mm
            padding: [1.8mm, 2.5mm, 0.6mm, 2.5mm]
            fill: wheat
            items:
              - text: {value: "{words.nights.label}", style: label}
              - text: {value: "{words.nights[moral]}", style: display, size: 11pt, min_size: 8pt, valign: middle, grow: true}
        - column:
            padding: [2.2mm, 1.5mm, 1.2mm, 2.5mm]
            gap: 2mm
            grow: true
            items:
              - use: night-bars
              - text: {value: "{words.nights.caption}", style: body, size: 8.5pt, min_size: 7pt, line_height: 1.1, grow: true}

  own-game:
    grid:
      columns: [1.7, 1, 1, 1, 1, 1]
      items:
        - space:
        - repeat:
            each: parties
            as: party
            items:
              - text:
                  value: ":{party.emblem}: {party.code}"
                  style: display
                  size: 9pt
                  min_size: 6pt
                  max_lines: 1
                  height: 7mm
                  fill: "party-{party.die}"
                  colour: "on-party-{party.die}"
                  stroke: ink
                  align: centre
                  valign: middle
        - repeat:
            each: "['vote', 'seats', 'share', 'gap']"
            as: key
            items:
              - text: {value: "{words.table[key]}", style: figure, size: 9pt, min_size: 7pt, height: 9.8mm, padding: [0, 1.5mm], fill: mist, stroke: ink, valign: middle}
              - repeat:
                  each: parties
                  items:
                    - text:
                        with: {sign: "{key == 'vote' or key == 'share' ? text.score-sheet.percent-sign : ''}"}
                        value: "{language.script == 'Arab' ? replace(sign, '%', '٪') : sign}"
                        style: figure
                        colour: slate
                        padding: 1mm
                        stroke: ink
                        align: right
                        valign: bottom

column:
  padding: [9mm, 10mm]
  direction: reading
  gap: 2mm
  with:
    nights: "{[examples.class-third, examples.class-shut-out, examples.class-close]}"
    # The three nights share one scale, set by the longest bar.
    longest: "{max(nights[0].leader_seats, max(nights[1].leader_seats, nights[2].leader_seats))}"
    unit: "{23mm / (100 * longest / seats.total)}"
  items:
    - row:
        gap: 3mm
        valign: middle
        items:
          - image: {source: legislature, height: 15mm}
          - column:
              grow: true
              gap: "{language.script == 'Arab' ? 1mm : 0mm}"
              items:
                - text: {value: "{words.title}", style: display, size: 26pt, min_size: 16pt, max_lines: 1}
                - text: {value: "{words.subtitle}", size: 9pt, min_size: 7pt, max_lines: 1, italic: true}
          - column:
              width: 62mm
              gap: 6mm
              items:
                # A dot would look like the Arabic zero.
                - text: {value: "{kit.title} {language.script == 'Arab' ? '–' : '·'} {part.title}", style: label, colour: blue, align: right}
                - row:
                    gap: 1.5mm
                    valign: bottom
                    items:
                      - text: {value: "{words.name}", style: label}
                      - shape: {height: 0.2mm, fill: ink, grow: true}
    - row:
        height: 12.5mm
        gap: 6mm
        items:
          - text: {value: "{words.intro}", style: body, grow: true}
          - column:
              gap: 1.5mm
              valign: middle
              items:
                - use: {component: swatch, with: {look: vote-bar, label: "{words.nights.votes}"}}
                - use: {component: swatch, with: {look: seat-bar, label: "{words.nights.seats}"}}
    - row:
        height: 71mm
        gap: 3mm
        items:
          - repeat:
              each: "['leader', 'smallest', 'result']"
              as: moral
              items:
                - use: {component: night, with: {night: "{nights[loop.index]}", number: "{loop.number}"}, grow: true}

    - row:
        before: 5mm
        gap: 6mm
        grow: true
        items:
          - column:
              width: "{main-width}"
              gap: 1.5mm
              valign: spread
              items:
                - row:
                    gap: 3mm
                    valign: middle
                    items:
                      - text: {value: "{words.chart.title}", style: heading, grow: true}
                      - use: {component: swatch, with: {look: vote-bar, label: "{words.chart.by-vote}"}}
                      - use: {component: swatch, with: {look: bonus-bar, label: "{words.chart.bonus}"}}
                - row:
                    direction: fixed
                    align: right
                    items:
                      - use: {component: bonus-chart, with: {wide: "{main-width - 6mm}", tall: "{paper.height - 220mm}"}}
                - text: {value: "{words.chart.across}", style: figure, align: centre}
                - text: {value: "{words.chart.note}", style: aside, max_lines: 1, align: centre}
          - column:
              padding: [3.5mm, 4mm, 2mm, 4mm]
              gap: 1.5mm
              radius: 2mm
              fill: cream
              grow: true
              items:
                - text: {value: "{words.real.title}", style: heading}
                - text: {value: "{words.real.ridings}\n{words.real.caricature}", style: body, size: 10pt, paragraph_gap: 2mm}
                - image: {source: lawn-signs, grow: true}

    - row:
        before: 5mm
        height: 65mm
        gap: 6mm
        items:
          - column:
              width: "{main-width}"
              gap: 2mm
              items:
                - text: {value: "{words.table.title}", style: heading}
                - text: {value: "{words.table.hint}", style: body, grow: true}
                - use: own-game
          - column:
              gap: 2mm
              grow: true
              items:
                - text: {value: "{words.questions.title}", style: heading}
                - column:
                    grow: true
                    items:
                      - repeat:
                          each: words.questions.list
                          items:
                            - row:
                                grow: true
                                gap: 2mm
                                items:
                                  - text: {value: "{loop.number}", style: display, size: 12pt, min_size: 8pt, width: 3mm, colour: red}
                                  - text: {value: "{item}", style: body, min_size: 7pt, line_height: 1.15, padding: [0, 0, "{loop.last ? 0mm : 1.6mm}", 0], grow: true}
