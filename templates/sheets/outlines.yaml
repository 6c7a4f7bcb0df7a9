# The lines round shaped pieces. Each has a white edge, so that it shows on dark art. Backs get none, because they
# would show any drift between the sides.
format: 1
import: sheets/fold
size: ["{sheet.paper_width}", "{sheet.paper_height}"]

stack:
  items:
    - shape: {path: "{sheet.outlines}", stroke: white, stroke_width: 0.9pt}
    - shape: {path: "{sheet.outlines}", stroke: ink, stroke_width: 0.3pt}
    - use: {if: sheet.fold, component: fold-line}
