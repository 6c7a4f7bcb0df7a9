# Crop marks and a faint outline round a page that is smaller than its sheet.
format: 1
import: theme
size: ["{sheet.paper_width}", "{sheet.paper_height}"]

values:
  right: "{sheet.x + sheet.width}"
  bottom: "{sheet.y + sheet.height}"
  reach: "{min(min(sheet.x, sheet.y) - 4.4mm, 5mm)}"

stack:
  items:
    - shape: {path: "M {sheet.x} {sheet.y} H {right} V {bottom} H {sheet.x} Z", stroke: hairline, stroke_width: 0.25pt}
    - repeat:
        each: "[sheet.x, right]"
        items:
          - shape: {style: cut, path: "M {item} {sheet.y - 1mm} v {-reach} M {item} {bottom + 1mm} v {reach}"}
    - repeat:
        each: "[sheet.y, bottom]"
        items:
          - shape: {style: cut, path: "M {sheet.x - 1mm} {item} h {-reach} M {right + 1mm} {item} h {reach}"}
