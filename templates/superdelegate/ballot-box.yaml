# The sheet with the ballot box. The key, the steps and the counter's marker sit in the corners of its net.
format: 1
import: [superdelegate/theme, superdelegate/pieces, superdelegate/ballot-box-net]
size: paper

values:
  corner-width: 47mm
  corner-y: "{y2 + tab + 7mm}"
  marker-height: 40mm

styles:
  sketch: {stroke: ink, stroke_width: 0.7pt}

components:
  line-key:
    grid:
      columns: [11mm, 1]
      gap: 2.5mm
      size: 9pt
      line_height: 1.1
      valign: middle
      items:
        - shape: {style: box-cut, height: 4mm, path: M 0 2 H 11}
        - text: "{text.box.key.cut}"
        - shape: {style: fold, height: 4mm, path: M 0 2 H 11}
        - text: "{text.box.key.fold}"
        - image: {source: glue, height: 6mm, padding: 0.7mm, fill: wheat}
        - text: "{text.box.key.glue}"

  assembly:
    column:
      gap: 2.5mm
      size: 9.5pt
      min_size: 8pt
      line_height: 1.2
      items:
        - repeat: {each: text.box.steps, items: [use: {component: step, with: {number: "{loop.number}", words: "{item}"}}]}

  # The box with its lid up, to show where the tabs go.
  finished-box:
    stack:
      width: "{corner-width}"
      height: 62mm
      items:
        - shape: {style: sketch, fill: mist, path: "M 14 22 V 2 H 42 V 22 Z"}
        - shape: {style: sketch, fill: sky, path: "M 14 2 L 11 4 V 24 L 14 22 Z"}
        - shape: {style: sketch, fill: sky, path: "M 14 2 H 42 L 39 4 H 11 Z"}
        - shape: {style: sketch, fill: white, path: "M 18 11.5 h 19 v 2.2 h -19 Z"}
        - shape: {style: sketch, fill: hairline, path: "M 3 29.3 L 14 22 H 42 L 31 29.3 Z M 14 22 V 29.3"}
        - shape: {style: sketch, fill: wheat, path: "M 14 22 l 3.6 1.2 V 29.3 H 14 Z M 42 22 l -3.6 1.2 v 1.2 Z"}
        - shape: {style: sketch, fill: sky, path: "M 42 2 L 39 4 V 24 L 42 22 Z"}
        - shape: {style: sketch, fill: white, path: "M 3 29.3 H 31 V 55 H 3 Z M 31 29.3 L 42 22 V 47.7 L 31 55 Z"}
        - image: {source: rosette, anchor: centre, x: 17mm, y: 42mm, height: 18mm}
        - text: {value: "{text.box.finished}", style: box-motto, colour: slate, y: 56.5mm, max_lines: 1}

  # A tent: the fold is its ridge, so the upper face is upside down.
  marker:
    stack:
      style: box-cut
      height: "{marker-height * 2}"
      items:
        - use: {component: marker-face, y: 0, width: "{corner-width}", height: "{marker-height}", rotate: 180}
        - use: {component: marker-face, piece: "{text.marker.name}", y: "{marker-height}", height: "{marker-height}"}
        - shape: {style: fold, path: "M 0 {marker-height} H {corner-width}"}

column:
  style: sheet
  gap: 6mm
  valign: middle
  items:
    - use: {component: masthead, with: {title: "{text.box.title}"}}
    - stack:
        height: "{net-height}"
        items:
          - use: {component: box-net, anchor: top}
          - use: {component: line-key, x: 0, y: 10mm, width: "{corner-width}"}
          - use: {component: finished-box, anchor: top-right, y: -14mm}
          - use: {component: assembly, x: 0, y: "{corner-y}", width: "{corner-width}", height: "{net-height - corner-y}"}
          - use: {component: marker, anchor: top-right, y: "{corner-y}", width: "{corner-width}"}
