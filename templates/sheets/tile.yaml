# What surrounds one tile of a page that needs several sheets: the cut line, glue flaps, join marks and a map.
format: 1
import: [theme, sheets/trim]
size: ["{sheet.paper_width}", "{sheet.paper_height}"]

values:
  flap: "{sheet.overlap - sheet.bleed}"
  flap-right: "{sheet.column + 1 < sheet.columns}"
  flap-below: "{sheet.row + 1 < sheet.rows}"
  # Upright joins are numbered first, in reading order, and then the level ones.
  join-right: "{sheet.row * (sheet.columns - 1) + sheet.column + 1}"
  join-below: "{sheet.rows * (sheet.columns - 1) + sheet.number}"

components:
  flap:
    row:
      style: label
      fill: mist
      colour: slate
      align: centre
      valign: middle
      gap: 2mm
      items:
        - image: {source: glue, height: 4mm}
        - text: "{text.tile.flap}"

  # A mark on a flap and its twin beside the neighbour's edge lie on one line when the join is true.
  join-mark:
    shape: {width: 3mm, height: 1.8mm, anchor: centre, path: "M 0 1.8 L 1.5 0 L 3 1.8 Z", fill: ink}

  edge:
    text: {value: "{text.tile.edge}", style: label, size: 6pt, colour: slate, anchor: centre}

  label:
    row:
      valign: middle
      gap: 3mm
      size: 7.5pt
      line_height: 1.1
      items:
        - grid:
            columns: "{sheet.columns}"
            width: "{sheet.columns * 8mm / sheet.rows}"
            row_height: "{5.2mm / sheet.rows}"
            items:
              - repeat:
                  each: range(1, sheet.count)
                  items:
                    - shape: {fill: "{item == sheet.number ? 'ink' : 'white'}", stroke: ink, stroke_width: 0.4pt}
        # A dot would look like the Arabic zero.
        - text: {value: "{kit.title} {language.script == 'Arab' ? '–' : '·'} {text.tile.label}", grow: true, align: left, min_size: 6pt}
        - text: {value: "{text.tile.steps}", colour: slate, grow: true, align: right, min_size: 6pt}

stack:
  items:
    - use:
        if: flap-below
        component: flap
        with: {join: "{join-below}"}
        x: "{sheet.x}"
        y: "{bottom - flap}"
        width: "{sheet.width}"
        height: "{flap}"
    - use:
        if: flap-right
        component: flap
        with: {join: "{join-right}"}
        rotate: -90
        x: "{right - flap}"
        y: "{sheet.y}"
        width: "{sheet.height}"
        height: "{flap}"
    - repeat:
        each: "[0.2, 0.8]"
        items:
          - use: {if: flap-below, component: join-mark, x: "{sheet.x + sheet.width * item}", y: "{bottom - flap + 0.9mm}"}
          - use: {if: sheet.row > 0, component: join-mark, rotate: 180, x: "{sheet.x + sheet.width * item}", y: "{sheet.y - 0.9mm}"}
          - use: {if: flap-right, component: join-mark, rotate: -90, x: "{right - flap + 0.9mm}", y: "{sheet.y + sheet.height * item}"}
          - use: {if: sheet.column > 0, component: join-mark, rotate: 90, x: "{sheet.x - 0.9mm}", y: "{sheet.y + sheet.height * item}"}
    - use:
        if: sheet.row > 0
        component: edge
        with: {join: "{join-below - sheet.columns}"}
        x: "{sheet.x + sheet.width / 2}"
        y: "{sheet.y - 1.4mm}"
    - use:
        if: sheet.column > 0
        component: edge
        with: {join: "{join-right - 1}"}
        rotate: -90
        x: "{sheet.x - 1.4mm}"
        y: "{sheet.y + sheet.height / 2}"
    - shape: {style: cut, x: "{sheet.x}", y: "{sheet.y}", width: "{sheet.width}", height: "{sheet.height}"}
    - use:
        if: sheet.label_below and sheet.paper_height - bottom > paper.margin + 6.55mm
        component: label
        x: "{sheet.x}"
        y: "{bottom + 0.7mm}"
        width: "{max(sheet.width, sheet.paper_width - 2 * sheet.x)}"
        height: 5.8mm
    - use:
        if: not sheet.label_below and sheet.paper_width - right > paper.margin + 6.55mm
        component: label
        rotate: -90
        x: "{right + 0.7mm}"
        y: "{sheet.y}"
        width: "{max(sheet.height, sheet.paper_height - 2 * sheet.y)}"
        height: 5.8mm
