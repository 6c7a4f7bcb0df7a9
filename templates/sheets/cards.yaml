# Crop marks round a sheet of cards. Nine poker cards reach the edge of what a printer can ink, so the fronts
# also get faint guides. The backs get none, because they would show any drift between the sides.
format: 1
import: theme
size: ["{sheet.paper_width}", "{sheet.paper_height}"]

values:
  right: "{sheet.x + sheet.width}"
  bottom: "{sheet.y + sheet.height}"
  reach-x: "{max(min(sheet.x - 7mm, 5mm), 2.2mm)}"
  reach-y: "{max(min(sheet.y - 7mm, 5mm), 2.2mm)}"

stack:
  items:
    - repeat:
        each: range(0, sheet.columns)
        items:
          - stack:
              with: {at: "{sheet.x + item * sheet.width / sheet.columns}"}
              items:
                - shape: {if: not sheet.back, path: "M {at} {sheet.y} V {bottom}", stroke: hairline, stroke_width: 0.25pt}
                - shape:
                    style: cut
                    path: "M {at} {sheet.y - 0.6mm} v {-reach-y} M {at} {bottom + 0.6mm} v {reach-y}"
    - repeat:
        each: range(0, sheet.rows)
        items:
          - stack:
              with: {at: "{sheet.y + item * sheet.height / sheet.rows}"}
              items:
                - shape: {if: not sheet.back, path: "M {sheet.x} {at} H {right}", stroke: hairline, stroke_width: 0.25pt}
                - shape:
                    style: cut
                    path: "M {sheet.x - 0.6mm} {at} h {-reach-x} M {right + 0.6mm} {at} h {reach-x}"
