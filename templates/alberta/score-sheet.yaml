# Election night as a form: a row for each step, and a column for each party.
format: 1
import: alberta/theme
size: paper

values:
  words: "{text.score-sheet}"
  box: 16mm

styles:
  rule: {size: 9pt, min_size: 7pt, line_height: 1.15}
  box: {width: "{box}", stroke: grey, stroke_width: 0.5pt}

components:
  tick:
    shape: {width: 4.2mm, height: 4.2mm, radius: 0.8mm, fill: white, stroke: ink, stroke_width: 0.7pt}

  # A line to write on. Takes `label`.
  blank:
    row:
      gap: 1.5mm
      valign: bottom
      items:
        - text: {value: "{label}", style: label}
        - shape: {height: 0.2mm, fill: ink, grow: true}

  # Takes `step`, and its `number` and `icon`.
  step:
    row:
      padding: [1.6mm, 2mm, 0.6mm, 0]
      gap: 2mm
      items:
        - column:
            items:
              - text:
                  value: "{number}"
                  style: display
                  width: 6mm
                  height: 6mm
                  form: ellipse
                  fill: blue
                  colour: white
                  align: centre
                  valign: middle
        - column:
            gap: 0.8mm
            grow: true
            items:
              - text: {value: "{step.title} :{icon}:", style: display, size: 10.5pt, icon_colour: blue}
              - text: {value: "{step.rule}", style: rule, balance: true, grow: true}

  # One box to fill in. Takes `mark`: name, tick, percent, seat or waffle.
  box:
    stack:
      with: {corner: "{language.right_to_left ? 'bottom-left' : 'bottom-right'}"}
      style: box
      padding: 1mm
      colour: slate
      items:
        - use: {component: tick, if: mark == 'tick', anchor: centre}
        - text: {if: mark == 'percent', value: "{language.script == 'Arab' ? replace(words.percent-sign, '%', '٪') : words.percent-sign}", style: display, size: 8pt, anchor: "{corner}"}
        - image: {if: "mark == 'seat' or mark == 'waffle'", source: "{mark}", width: 3mm, anchor: "{corner}"}

  # A box that stays empty.
  void:
    stack:
      style: box
      items:
        - shape: {anchor: centre, width: 3mm, height: 0.3mm, fill: grey}

  # A box for each party, the undecided and the total. Takes `mark`, `with-undecided` and `total`:
  # a number to print, none for a box to fill in, or false for no total.
  boxes:
    row:
      items:
        - repeat: {each: parties, items: [{use: box}]}
        - use: {component: box, if: with-undecided}
        - use: {component: void, if: not with-undecided}
        - use: {component: void, if: total == false}
        - use: {component: box, if: total == none, fill: cream}
        - text: {if: total, value: "{total}", style: [box, display], size: 12pt, fill: cream, align: centre, valign: middle}

  # A row of the form, with a rule along its top. Its items are a label and boxes.
  line:
    stack:
      items:
        - row: {direction: reading, items: [{slot: {}}]}
        - shape: {y: -0.1mm, height: 0.25mm, fill: ink}

  # Takes what `step` and `boxes` take.
  step-line:
    use:
      component: line
      items:
        - use: {component: step, grow: true}
        - use: boxes

  column-heads:
    row:
      height: 14mm
      items:
        - row:
            padding: [0, 4mm, 2.5mm, 0]
            gap: 3mm
            grow: true
            items:
              - use: {component: blank, with: {label: "{words.date}"}, grow: true}
              - use: {component: blank, with: {label: "{words.oil}"}, grow: true}
        - repeat:
            each: blocs
            as: party
            items:
              - column:
                  style: box
                  padding: [1.3mm, 0.5mm, 1mm, 0.5mm]
                  gap: 0.6mm
                  fill: "party-{party.die}"
                  colour: "on-party-{party.die}"
                  items:
                    - image: {source: "{party.emblem}", grow: true}
                    - text: {value: ":die-{party.die}: {party.code}", style: display, size: 9pt, min_size: 6pt, max_lines: 1, align: centre}
        - text: {value: "{words.total}", style: [box, display], min_size: 7pt, fill: cream, align: centre, valign: middle}

  outcome:
    column:
      width: "{7 * box}"
      padding: [2.4mm, 3mm, 2.6mm, 3mm]
      valign: spread
      fill: cream
      stroke: grey
      items:
        - row:
            align: spread
            items:
              - repeat:
                  each: "[words.majority, words.coalition, words.fall]"
                  items:
                    - row:
                        gap: 1.5mm
                        valign: middle
                        items:
                          - use: tick
                          - text: {value: "{item}", style: display}
        - row:
            gap: 4mm
            items:
              - use: {component: blank, with: {label: "{words.premier}"}, grow: true}
              - use: {component: blank, with: {label: "{words.partner}"}, grow: true}

  seat-table:
    grid:
      columns: 25
      items:
        - repeat:
            each: slice(track, 1)
            as: square
            items:
              - column:
                  padding: [0.7mm, 0, 0.4mm, 0]
                  stroke: grey
                  stroke_width: 0.3pt
                  fill: "{loop.number % 5 == 0 ? 'mist' : 'none'}"
                  items:
                    - text: {value: "{square.percent}", size: 6.5pt, line_height: 1, colour: slate, align: centre}
                    - text: {value: "{square.seats}", style: display, size: 9.5pt, align: centre}

column:
  direction: reading
  padding: 9mm
  with: {steps: "{words.steps}", with-undecided: false, total: "{none}"}
  items:
    - row:
        height: 14mm
        gap: 3mm
        after: 2mm
        valign: middle
        items:
          - image: {source: ballot-box, height: 14mm}
          - column:
              grow: true
              items:
                - text: {value: "{words.title}", style: display, size: 26pt}
                - text: {value: "{words.subtitle}", size: 9pt, italic: true}
          - text: {value: "{kit.title}", style: label, size: 9pt, colour: blue}
    - use: column-heads
    - repeat:
        each: "[['players', 'name'], ['incumbent', 'tick']]"
        items:
          - use:
              component: line
              height: "{item[1] == 'tick' ? 7.5mm : 10mm}"
              with: {mark: "{item[1]}", total: false}
              items:
                - text: {value: ":{item[0]}: {words[item[0]]}", style: display, size: 10.5pt, icon_colour: blue, padding: [0, 0, 0, 8mm], valign: middle, grow: true}
                - use: boxes

    # A step with a longer rule takes more of the page.
    - use:
        component: step-line
        with: {number: 1, step: "{steps.polls}", icon: poll, mark: percent, with-undecided: true, total: "{everyone}"}
        grow: 15
    - use:
        component: line
        grow: 19
        items:
          - use: {component: step, with: {number: 2, step: "{steps.waffle}", icon: waffle}, grow: true}
          - column:
              items:
                - use: {component: boxes, with: {mark: waffle, total: false}, grow: 2}
                - use: {component: boxes, with: {mark: percent, total: "{everyone}"}, grow: 3}
    - use:
        component: step-line
        with: {number: 3, step: "{steps.oil}", icon: oil, mark: percent, total: "{everyone}"}
        grow: 21
    - use:
        component: step-line
        with: {number: 4, step: "{steps.leader}", icon: star, mark: tick, total: false}
        grow: 12
    - use: {component: step-line, with: {number: 5, step: "{steps.seats}", icon: seat, mark: seat}, grow: 14}
    - use: {component: step-line, with: {number: 6, step: "{steps.bonus}", icon: trophy, mark: seat}, grow: 19}
    - use:
        component: step-line
        with: {number: 7, step: "{steps.correct}", icon: counter, mark: seat, total: "{seats.total}"}
        grow: 21
    - use:
        component: line
        grow: 22
        items:
          - use: {component: step, with: {number: 8, step: "{steps.result}", icon: handshake}, grow: true}
          - use: outcome

    - row:
        before: 3.5mm
        after: 1mm
        align: spread
        valign: bottom
        items:
          - text: {value: "{words.table}", style: display, size: 10.5pt}
          - text: {value: "{words.table-key}", size: 8pt, italic: true}
    - use: seat-table
