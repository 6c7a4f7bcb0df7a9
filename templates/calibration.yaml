# A two-sided sheet from which to read `--back-offset`. It is read from the back, against a light.
#
# The front has one straight line for each axis, and the back a staircase whose step for v lies v mm right of that
# line, or below it. A printer that puts the back e mm too far right or down brings step -e on to the line, and -e is
# the correction. An error on one axis only slides the other's staircase along its line.
format: 1
import: theme
size: ["{paper.width}", "{paper.height}"]

values:
  words: "{text.calibration}"
  # The panel is centred, and fits either paper either way up. Places in it are as the back is read.
  panel-width: 180mm
  panel-height: 184mm
  steps: 20  # Quarters of a millimetre, to each side of zero.
  tread: 3.2mm
  run: "{(2 * steps + 1) * tread}"
  x-line: 21mm
  x-start: 44mm
  y-line: 56mm
  y-start: 46mm
  corner: 19mm
  # Numbers to be typed, which must not take the language's digits or decimal comma.
  digits: "{['0', '1', '2', '3', '4', '5']}"

styles:
  heading: {font: "{display-font}", weight: bold, line_height: 1.05, size: 11pt, min_size: 7pt, max_lines: 1, colour: blue}
  step-label: {size: 7.5pt, line_height: 1}
  cell: {size: 9.5pt, min_size: 7pt, line_height: 1, valign: middle}

components:
  # Takes `back`.
  side:
    stack:
      items:
        - repeat:
            each: "[[corner, corner], [page.width - corner, corner], [corner, page.height - corner], [page.width - corner, page.height - corner]]"
            items:
              - stack:
                  anchor: centre
                  x: "{item[0]}"
                  y: "{item[1]}"
                  width: 14mm
                  height: 14mm
                  items:
                    - shape: {if: not back, path: "M 0 7 H 14 M 7 0 V 14", stroke: ink, stroke_width: 0.8pt}
                    - repeat:
                        if: back
                        each: "[2mm, 6mm, 10mm]"
                        items:
                          - shape: {form: ellipse, anchor: centre, width: "{item}", height: "{item}", stroke: ink}
        - stack:
            anchor: centre
            width: "{panel-width}"
            height: "{panel-height}"
            items:
              - shape:
                  anchor: top
                  width: 18mm
                  height: 22mm
                  path: "{back ? 'M 9 0 L 18 11 H 13.5 V 22 H 4.5 V 11 H 0 Z' : 'M 9 3.2 L 13.8 9 H 11.5 V 20 H 6.5 V 9 H 4.2 Z'}"
                  fill: "{back ? 'none' : 'ink'}"
                  stroke: ink
                  stroke_width: 1pt
              # Both headings are on the left, so that neither shows through the other.
              - column:
                  x: 0
                  y: 2mm
                  width: 76mm
                  gap: 1.5mm
                  items:
                    - text: {value: "{words.title}", style: display, size: 26pt, min_size: 12pt, max_lines: 1}
                    - text: {value: "{back ? words.back : words.front}", style: label, size: 9pt, colour: red}
              - slot: {}

  # Takes `quarters`.
  step-label:
    text:
      with:
        sign: "{quarters < 0 ? '−' : quarters > 0 ? '+' : ''}"
        whole: "{abs(quarters) % 4 == 0}"
        typed: "{digits[floor(abs(quarters) / 4)]}{whole ? '' : '.5'}"
        # Arabic script gets its own digits whatever is typed, and among them a full stop looks like a zero.
        figure: "{language.script == 'Arab' ? abs(quarters) / 4 : typed}"
      # The left-to-right mark keeps the sign in front in any language.
      value: "\u200E{sign}{figure}"
      style: step-label
      weight: "{whole ? 'bold' : 'regular'}"
      colour: "{whole ? 'ink' : 'slate'}"

  staircases:
    repeat:
      each: range(-steps, steps)
      as: quarters
      items:
        - stack:
            with:
              shift: "{quarters * 0.25mm}"
              x-at: "{x-start + (loop.index + 0.5) * tread}"
              y-at: "{y-start + (loop.index + 0.5) * tread}"
              rise: "{abs(quarters) % 4 == 0 ? 10.5mm : 7mm}"
              named: "{abs(quarters) % 2 == 0}"
            items:
              - shape:
                  if: named
                  path: "M {x-line - 8mm} {x-at} H {x-line + shift} M {y-at} {y-line - rise} V {y-line + shift}"
                  stroke: grey
                  stroke_width: 0.25pt
              - shape:
                  path: "M {x-line + shift} {x-at - 1.3mm} v 2.6 M {y-at - 1.3mm} {y-line + shift} h 2.6"
                  stroke: ink
                  stroke_width: 0.25mm
              - use: {if: named, component: step-label, anchor: right, x: "{x-line - 9mm}", y: "{x-at}"}
              - use: {if: named, component: step-label, anchor: bottom, x: "{y-at}", y: "{y-line - rise - 0.5mm}"}

  # Takes `label`, `across` and `down`.
  sum-row:
    row:
      items:
        - text: {value: "{label}", style: cell}
        - text: {value: "{across}", style: cell, weight: bold, align: centre}
        - text: {value: "{down}", style: cell, weight: bold, align: centre}

pages:
  - use:
      component: side
      with: {back: false}
      items:
        - shape:
            path: "M {panel-width - x-line} {x-start - 6mm} v {run + 12mm} M {panel-width - y-start + 6mm} {y-line} h {-run - 12mm}"
            stroke: ink
            stroke_width: 0.25mm
        # Behind the end of the back's instructions, which is blank in most languages.
        - text: {value: "{words.print}", x: 0, y: 158mm, width: 134mm, height: 26mm, size: 11pt, min_size: 8pt, valign: bottom}

  - use:
      component: side
      with: {back: true}
      items:
        - use: staircases
        # The scales are never mirrored, and each name stands where its scale starts.
        - text: {value: "{words.x}", style: heading, x: 0, y: 33mm, width: 42mm, align: left}
        - text: {value: "{words.y}", style: heading, x: "{y-start}", y: 33mm, width: 100mm, align: left}
        - column:
            direction: reading
            x: "{y-start}"
            y: 68mm
            width: "{panel-width - y-start}"
            height: "{panel-height - 68mm}"
            gap: 2.6mm
            size: 9.5pt
            line_height: 1.22
            items:
              - text: "{words.arrows}"
              - text: "{words.read}"
              - text: "{words.add}"
              - table:
                  columns: [1, 26mm, 26mm]
                  row_height: 7mm
                  cell_padding: [0, 2mm]
                  rule: grey
                  column_rule: grey
                  items:
                    - row:
                        fill: mist
                        items:
                          - text: {value: "{words.sum.flip}", style: cell}
                          - text: {value: X, style: cell, weight: bold, align: centre}
                          - text: {value: Y, style: cell, weight: bold, align: centre}
                    - use: {component: sum-row, with: {label: "{words.sum.built}", across: "{printing.offset_x}", down: "{printing.offset_y}"}}
                    - use: {component: sum-row, with: {label: "{words.sum.reading}", across: "", down: ""}}
                    - use: {component: sum-row, with: {label: "{words.sum.total}", across: "", down: ""}}
              - row:
                  gap: 3mm
                  valign: middle
                  items:
                    - text: {value: "{words.example}", grow: true}
                    - text: {value: "--back-offset 1.5,-0.75", font: Noto Sans, weight: bold, tracking: 0.04, fill: cream, radius: 1mm, padding: 2mm}
              - text: "{words.skew}"
