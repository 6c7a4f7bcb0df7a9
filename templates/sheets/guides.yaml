# What `--guides` lays over a card: the bleed dotted, the trim solid and the safe zone dashed. Each line has a white
# edge, so that it shows on dark art.
format: 1
import: theme
size: ["{sheet.width}", "{sheet.height}"]

components:
  # Takes `edge`, `tone`, `pen` and `dashes`.
  outline:
    stack:
      items:
        - shape: {path: "{edge}", stroke: white, stroke_width: "{pen + 0.5pt}"}
        - shape: {path: "{edge}", stroke: "{tone}", stroke_width: "{pen}", dash: "{dashes}"}

stack:
  items:
    - use: {component: outline, with: {edge: "{sheet.bleed_outline}", tone: ink, pen: 0.9pt, dashes: "{[0mm, 0.8mm]}"}}
    - use: {component: outline, with: {edge: "{sheet.outline}", tone: red, pen: 0.7pt, dashes: "{[5000mm, 0mm]}"}}
    - use: {component: outline, with: {edge: "{sheet.safe_outline}", tone: blue, pen: 0.5pt, dashes: "{[1.6mm, 1mm]}"}}
