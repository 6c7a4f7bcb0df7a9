# One sheet. Make `size` larger than the paper, and the board is cut into tiles to glue together.
format: 1
import: theme
size: [190mm, 250mm]

values:
  river: "{numbers.river}"
  # The middle of the river, as SVG path data in mm.
  course: M 42 62 H 143 A 23 23 0 0 1 143 108 H 47 A 23 23 0 0 0 47 154 H 143 A 23 23 0 0 1 143 200 H 62

components:
  # The two ends of the race. `use` gives it `name`, `icon`, a place and a colour.
  harbour:
    column:
      anchor: centre
      height: 36mm
      radius: 8mm
      padding: [5mm, 2mm]
      stroke: ink
      stroke_width: 1.2pt
      colour: white
      items:
        - image: {source: "{icon}", grow: true}
        - text: {value: "{name}", style: display, size: 16pt, min_size: 8pt, max_lines: 1, align: centre, before: 2mm}

# A stack places its items by x and y, from back to front.
stack:
  fill: cream
  radius: 5mm
  stroke: ink
  items:
    - text: {value: "{kit.title}", style: display, case: upper, size: 46pt, min_size: 20pt, max_lines: 1, colour: blue,
             y: 15mm, padding: [0, 12mm], align: centre}
    - shape: {path: "{course}", stroke: green, stroke_width: 30mm}
    - repeat:
        each: "[[24mm, 94mm], [135mm, 85mm], [55mm, 131mm], [172mm, 131mm], [135mm, 177mm]]"
        items:
          - image: {source: reeds, x: "{item[0]}", y: "{item[1]}", anchor: centre, width: 12mm, colour: green}
    # A track shares a path out among a list. Change the river's length in kit.yaml, and the spaces follow.
    - track:
        each: range(1, river.length)
        as: space
        along: "{course}"
        thickness: 25mm
        point: 2.5mm
        items:
          - shape:
              path: "{cell.outline}"
              fill: "{has(river.beaches, space) ? 'wheat' : has(river.rapids, space) ? 'sky' : has(river.reeds, space) ? 'sage' : 'mist'}"
              stroke: ink
              stroke_width: 1pt
          - column:
              anchor: centre
              align: centre
              gap: 1mm
              items:
                - image: {if: "has(river.beaches, space)", source: shell, height: 10mm, colour: brown}
                - image: {if: "has(river.rapids, space)", source: rapids, height: 10mm, colour: blue, rotate: "{cell.angle}"}
                - image: {if: "has(river.reeds, space)", source: reeds, height: 10mm}
                - text: {value: "{space}", style: display, size: 13pt}
    - use: {component: harbour, with: {name: "{text.board.start}", icon: boat}, x: 27mm, y: 62mm, width: 36mm, fill: brown}
    - use: {component: harbour, with: {name: "{text.board.finish}", icon: waves}, x: 37mm, y: 200mm, width: 56mm, fill: blue}
    - row:
        y: 230mm
        padding: [0, 10mm]
        gap: 4mm
        size: 11pt
        items:
          - text: {value: ":shell: {text.board.beach}", grow: true, align: centre}
          - text: {value: ":rapids: {text.board.rapids}", grow: true, align: centre}
          - text: {value: ":reeds: {text.board.reeds}", grow: true, align: centre}
