# The first page of any kit's single PDF: what to print on what, how, and a check of the scale.
format: 1
import: theme
size: paper

values:
  words: "{text.guide}"
  # A short list of parts leaves room for a picture and for taller rows.
  roomy: "{count(contents) <= 5}"

styles:
  heading: {font: "{display-font}", weight: bold, line_height: 1.05, size: 14pt, colour: blue}

components:
  # Takes `icon` and `point`.
  point:
    row:
      gap: 2.5mm
      valign: top
      items:
        - image: {source: "{icon}", width: 5mm, colour: blue}
        - text: {value: "{point}", size: 9.5pt, line_height: 1.25, padding: [0.4mm, 0, 0, 0], grow: true}

  # Takes `entry`. Its items are further cells.
  part-row:
    row:
      link: "{entry.id}"
      valign: middle
      items:
        - column:
            # Arabic letters hang further below the line.
            gap: "{language.script == 'Arab' ? 0.9mm : 0.3mm}"
            items:
              - text: {value: "{entry.title}", style: display, size: 11pt}
              - text: {if: entry.note, value: "{entry.note}", size: 8.5pt, line_height: 1.15, colour: slate}
        - text:
            value: "{entry.first_page == entry.last_page ? entry.first_page : words.contents.range}"
            style: display
            size: 11pt
            colour: blue
            align: right
        - text: {value: "{entry.sheets}", style: display, size: 11pt, align: right}
        - row:
            padding: [0, 0, 0, 4mm]
            gap: 2mm
            valign: middle
            items:
              # A long word widens the pill.
              - column:
                  height: 5mm
                  radius: 1mm
                  fill: "{entry.stock == 'card' ? 'gold' : 'none'}"
                  stroke: ink
                  valign: middle
                  items:
                    - space: {width: 16mm, height: 0}
                    - text: {value: "{words.contents.stock-name}", style: label, min_size: 6pt, padding: [0, 1.5mm], align: centre}
              - text: {value: "{words.contents.sides}", size: 9pt}
        - slot:

  # A chequered bar of `steps` blocks, each a `step` long. It has no stroke, which would add to its length.
  scale-bar:
    row:
      valign: middle
      items:
        - stack:
            width: "{steps * step}"
            after: "{106mm - steps * step}"
            height: 5mm
            items:
              - repeat:
                  each: range(0, steps - 1)
                  items:
                    - shape: {x: "{item * step}", y: "{item % 2 * 2.5mm}", width: "{step}", height: 2.5mm, fill: ink}
              - shape: {x: 0, width: 0.2mm, fill: ink}
              - shape: {x: 100%, anchor: top-right, y: 0, width: 0.2mm, height: 5mm, fill: ink}
        - text: {value: "{label}", style: display, size: 11pt}

  guide-advice:
    row:
      gap: 8mm
      items:
        - column:
            gap: 2mm
            grow: 3
            items:
              - text: {value: "{words.printing.title}", style: heading}
              - use: {component: point, with: {icon: check, point: "{words.printing.size}"}}
              - use: {component: point, with: {icon: fold, point: "{words.printing.sides}"}}
              - use:
                  if: has(words.printing.cards, printing.layout)
                  component: point
                  with: {icon: card, point: "{words.printing.cards[printing.layout]}"}
              - use: {component: point, with: {icon: printer, point: "{words.printing.one-sided}"}}
        - column:
            gap: 2mm
            grow: 2
            items:
              - text: {value: "{words.tools.title}", style: heading}
              - use: {component: point, with: {icon: scissors, point: "{words.tools.cut}"}}
              - use: {component: point, with: {icon: glue, point: "{words.tools.glue}"}}
              - use: {component: point, with: {icon: card, point: "{words.tools.stock}"}}

  guide-scale:
    column:
      padding: 4mm
      gap: 2.5mm
      radius: 2.4mm
      stroke: blue
      stroke_width: 0.9pt
      items:
        - text: {value: "{words.scale.title}", style: heading}
        - text: {value: "{words.scale.hint}", size: 9.5pt, line_height: 1.25}
        - use: {component: scale-bar, with: {steps: 10, step: 10mm, label: "{words.scale.metric}"}}
        - use: {component: scale-bar, with: {steps: 4, step: 1in, label: "{words.scale.imperial}"}}

column:
  direction: reading
  padding: [11mm, 15mm]
  gap: "{roomy ? 6mm : 4mm}"
  valign: spread
  items:
    - column:
        gap: 1.5mm
        items:
          - row:
              style: label
              size: 9pt
              align: spread
              items:
                - text: {value: ":printer: {part.title}", colour: red}
                - text: {value: "{words.paper}", colour: slate}
          - image: {source: bunting, height: 20mm, before: 4mm}
          - text: {value: "{kit.title}", style: display, size: 40pt, min_size: 16pt, max_lines: 1, align: centre}
          - text: {value: "{words.subtitle}", size: 11pt, italic: true, align: centre}

    - row:
        if: roomy
        grow: true
        padding: [1mm, 14mm]
        gap: 6mm
        items:
          - image: {source: ballot-box, width: 32mm, valign: bottom}
          - image: {source: lectern, grow: true, valign: bottom}
          - image: {source: rosette, width: 32mm, padding: [0, 3mm], valign: bottom}

    - column:
        gap: 1mm
        items:
          - text: {value: "{words.contents.title}", style: heading}
          - table:
              columns: [1, auto, auto, auto]
              cell_padding: ["{roomy ? 2mm : 1.3mm}", 2mm]
              rule: hairline
              items:
                - row:
                    style: label
                    fill: mist
                    items:
                      - text: "{words.contents.part}"
                      - text: {value: "{words.contents.pages}", align: right}
                      - text: {value: "{words.contents.sheets}", align: right}
                      - text: {value: "{words.contents.stock}", padding: [0, 0, 0, 4mm]}
                - repeat: {each: contents, as: entry, items: [{use: part-row}]}

    - use: guide-advice
    - use: guide-scale
