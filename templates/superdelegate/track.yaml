# The delegate track: rows of squares that run on to further pages if the target needs them.
format: 1
import: superdelegate/theme
size: paper

# Most squares have the most dice, so those are the ones left white. The shades darken evenly in grey.
colours:
  shade-0: white
  shade-1: "#fdf0cc"
  shade-2: "#f8d57e"
  shade-3: "#f3a44a"

values:
  per-row: 20
  rows-per-page: 32
  aisle: 1.5mm
  square-width: "{(sheet-width - aisle) / per-row}"
  square-height: "{(paper.height - 40mm - 7 * aisle) / rows-per-page}"
  full-rows: "{floor(count(track) / per-row)}"
  left-over: "{count(track) % per-row}"
  # The finishing box shares the last row if that leaves it half the width.
  finish-beside: "{left-over > 0 and left-over <= per-row / 2}"

components:
  # A shaded box with a small die. Takes `rolled`, the number of dice, and `place`, the die's anchor.
  dice-square:
    stack:
      stroke: slate
      stroke_width: 0.4pt
      fill: "shade-{ceil(3 * (dice.max - rolled) / max(dice.max - dice.min, 1))}"
      padding: 0.5mm
      items:
        - slot:
        - text:
            value: "{rolled}"
            style: display
            anchor: "{place}"
            size: 6.5pt
            width: 3.6mm
            height: 3.4mm
            radius: 0.7mm
            fill: white
            stroke: "{rolled < dice.max ? 'blue' : 'sky'}"
            stroke_width: 0.4pt
            colour: blue
            align: centre
            valign: middle

  # Takes `from`, the first square's index. The slot follows the last square. A gap sets off each hundred.
  squares:
    row:
      height: "{square-height}"
      before: "{from % 100 ? 0mm : aisle}"
      items:
        - repeat:
            each: slice(track, from, min(from + per-row, count(track)))
            as: square
            items:
              - space: {width: "{aisle}", if: loop.index == per-row / 2}
              - use:
                  component: dice-square
                  with: {rolled: "{square.dice}", place: bottom-right}
                  width: "{square-width}"
                  items:
                    - text: {value: "{square.delegates}", anchor: top-left, size: 8pt, line_height: 1.05, weight: "{square.delegates % 10 ? 'regular' : 'bold'}"}
        - slot:

  finish:
    row:
      height: "{square-height}"
      padding: [0, 2.5mm]
      gap: 3mm
      valign: middle
      stroke: red
      stroke_width: 1.4pt
      items:
        - text: {value: ":trophy: {text.track.finish}", style: display, size: 12pt, colour: red}
        - text: {value: "{text.track.finish-note}", italic: true, size: 8.5pt, min_size: 6pt, max_lines: 1, grow: true}

  key:
    row:
      height: 6mm
      gap: 3mm
      valign: middle
      items:
        - text: {value: "{text.track.key}", style: label, size: 8pt}
        - row:
            with: {most: "{min(dice.max, dice.min + 14)}"}
            items:
              - repeat: {each: "range(dice.min, most)", as: rolled, items: [use: {component: dice-square, with: {place: centre}, width: 7mm, height: 5mm}]}
        - text: {value: "{text.track.key-note}", italic: true, size: 8.5pt, min_size: 6pt, line_height: 1, colour: slate, grow: true}

  # On every page.
  heading:
    column:
      style: sheet
      gap: 3mm
      items:
        - use:
            component: masthead
            with: {title: "{part.title}"}
            items:
              - text: {value: "{text.track.hint}", grow: true, padding: [0, 0, 0, 6mm], size: 9pt, min_size: 7pt, line_height: 1.2, max_lines: 3}
        - use: key

flow:
  padding: [32mm, "{(page.width - sheet-width) / 2}", 7mm, "{(page.width - sheet-width) / 2}"]
  overlay: [use: heading]
  items:
    - repeat:
        each: range(0, full-rows - 1)
        items: [use: {component: squares, with: {from: "{item * per-row}"}, keep: "{loop.last}"}]
    - use:
        component: squares
        if: left-over
        with: {from: "{full-rows * per-row}"}
        keep: "{not finish-beside}"
        items: [use: {component: finish, if: finish-beside, grow: true}]
    - use: {component: finish, if: not finish-beside}
