# The score sheet's table of primaries.
format: 1
import: superdelegate/theme

colours:
  stripe: "#f4f5f7"

values:
  number-width: 6mm
  date-width: 11mm
  candidate-width: 77mm
  # The columns under a candidate. The stars take the rest, which leaves room to circle each.
  entry-widths: {dice: 7.5mm, roll: 8.5mm, bonus: 8.5mm, total: 11.5mm}
  entries: "{['dice', 'roll', 'bonus', 'total']}"

styles:
  column-head: {font: "{display-font}", weight: bold, size: 7.5pt, min_size: 6pt, line_height: 0.9, valign: middle}

components:
  # Takes `first`, the index in the calendar of its first row, and `rows`.
  primaries:
    column:
      items:
        - use: candidate-names
        - use: column-heads
        - column:
            grow: true
            stroke: ink
            stroke_width: 1pt
            items:
              - repeat: {each: "range(first, first + rows - 1)", as: index, items: [use: primary-row]}

  candidate-names:
    row:
      height: 10mm
      items:
        - text: {value: ":delegate: {text.sheet.target}", grow: true, size: 12pt, min_size: 8pt, max_lines: 1, icon_colour: red, valign: middle}
        - repeat:
            each: candidates
            as: candidate
            items:
              - row:
                  width: "{candidate-width}"
                  padding: [0, 1.5mm]
                  gap: 2mm
                  valign: middle
                  stroke: ink
                  stroke_width: 1pt
                  items:
                    - use: {component: candidate-badge, with: {side: 7.5mm}}
                    - text: {value: "{text.sheet.candidate}", style: label, size: 6pt, colour: slate, height: 8mm, grow: true}
                    - use: nominee-box

  nominee-box:
    column:
      height: 8mm
      gap: 0.8mm
      align: centre
      items:
        - text: {value: "{text.sheet.nominee}", style: label, size: 6pt, colour: slate}
        - shape: {width: 4.4mm, height: 4.4mm, radius: 0.6mm, stroke: ink}

  column-heads:
    row:
      height: 5.5mm
      stroke: ink
      stroke_width: 1pt
      items:
        - space: {width: "{number-width}"}
        - text: {value: "{text.sheet.state}", style: column-head, grow: true}
        - text: {value: "{text.sheet.date}", style: column-head, width: "{date-width}"}
        - repeat:
            each: candidates
            as: candidate
            items:
              - row:
                  width: "{candidate-width}"
                  fill: "tint-{candidate}"
                  stroke: ink
                  stroke_width: 1pt
                  items:
                    - repeat:
                        each: entries
                        items: [text: {value: "{text.sheet[item]}", style: column-head, width: "{entry-widths[item]}", padding: [0, 0.7mm], align: centre}]
                    - text: {value: "{text.sheet.stars}", style: column-head, grow: true, align: centre}

  # Takes `index`. Past the end of the calendar it is a row for an extra ballot.
  primary-row:
    stack:
      with: {primary: "{index < count(calendar) ? calendar[index] : none}"}
      grow: true
      items:
        - row:
            size: 9pt
            min_size: 6pt
            fill: "{index % 2 ? 'stripe' : 'none'}"
            items:
              - text: {value: "{index + 1}", style: display, size: 8.5pt, width: "{number-width}", align: centre, valign: middle}
              - text: {value: "{primary.name}", if: primary, grow: true, padding: [0, 2mm, 0, 0], max_lines: 1, valign: middle}
              - text: {value: "{text.sheet.day}", if: primary, width: "{date-width}", size: 7.5pt, line_height: 1, colour: slate, valign: middle}
              - text: {value: "{text.sheet.extra}", if: not primary, grow: true, italic: true, colour: slate, valign: middle}
              - repeat: {each: candidates, as: candidate, items: [use: candidate-entries]}
        - shape: {path: "M 0 0 H {sheet-width}", stroke: grey, stroke_width: 0.4pt}

  # One candidate's half of a row. Takes `candidate`.
  candidate-entries:
    row:
      width: "{candidate-width}"
      items:
        - repeat:
            each: entries
            items:
              - stack:
                  width: "{entry-widths[item]}"
                  items:
                    - shape: {x: 0, width: "{loop.first ? 1pt : 0.4pt}", anchor: top, height: 100%, fill: "{loop.first ? 'ink' : 'grey'}"}
                    - text: {value: "{text.sheet.plus}", if: "item == 'bonus'", size: 7.5pt, colour: slate, align: centre, valign: middle}
                    # The first row has no total above it to take its dice from.
                    - text: {value: "{track[0].dice}", if: "item == 'dice' and index == 0", size: 11pt, align: centre, valign: middle}
        - shape: {width: 0.4pt, fill: grey}
        - row:
            grow: true
            padding: [0, 0.3mm]
            valign: middle
            items:
              - repeat: {each: seats, items: [image: {source: "shape-outline-{item}", grow: true, height: 4.4mm, colour: grey}]}
