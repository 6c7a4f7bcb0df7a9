# The sheet with the ballot box. The key, the steps and the counter's marker sit in the corners of its net.
format: 1
import: [superdelegate/theme, superdelegate/pieces, superdelegate/ballot-box-net]
size: paper

values:
  corner-width: 47mm
  corner-y: "{y2 + tab + 7mm}"
  marker-height: 40mm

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

  # A tent: the fold is its ridge, so the upper face is upside down.
  marker:
    stack:
      style: box-cut
      height: "{marker-height * 2}"
      items:
        - use: {component: marker-face, y: 0, width: "{corner-width}", height: "{marker-height}", rotate: 180}
        - use: {component: marker-face, y: "{marker-height}", height: "{marker-height}"}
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
          - image: {source: ballot-box, anchor: top-right, x: "{sheet-width - 8mm}", y: 0, height: 42mm}
          - use: {component: assembly, x: 0, y: "{corner-y}", width: "{corner-width}", height: "{net-height - corner-y}"}
          - use: {component: marker, anchor: top-right, y: "{corner-y}", width: "{corner-width}"}
