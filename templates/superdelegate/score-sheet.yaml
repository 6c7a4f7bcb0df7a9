# The score sheet: a row for each primary, then blank rows to fill the last page.
format: 1
import: [superdelegate/theme, superdelegate/score-rows, superdelegate/score-count]
size: paper

values:
  rows-per-page: 26
  last-sheet: "{ceil((count(calendar) + supply.extra_rows) / rows-per-page) - 1}"

components:
  # Takes `sheet-index`, from 0.
  score-page:
    column:
      style: sheet
      gap: 2mm
      items:
        - use:
            component: masthead
            with: {title: "{part.title}"}
            height: 15mm
            items:
              - text:
                  value: "{sheet-index == 0 ? text.sheet.hint : text.sheet.overleaf}"
                  grow: true
                  padding: [0, 0, 0, 5mm]
                  size: 8.5pt
                  min_size: 6pt
                  line_height: 1.2
                  max_lines: 4
        - use: {component: primaries, with: {first: "{sheet-index * rows-per-page}", rows: "{rows-per-page}"}, grow: true}
        - text: {value: "{text.sheet.finish}", if: sheet-index == 0, size: 8.5pt, min_size: 6pt, line_height: 1, max_lines: 1, align: centre}
        - use: {component: final-count, if: sheet-index == 0}
        - use: {component: reminder, if: sheet-index > 0, before: 3mm}

  # Later pages have this in place of the final count.
  reminder:
    column:
      height: 38mm
      padding: [2mm, 4mm]
      radius: 2mm
      stroke: ink
      stroke_width: 1pt
      valign: spread
      items:
        - text: {value: "{text.brief.title}", style: display, size: 13pt, padding: [1.5mm, 0, 0, 0]}
        - use: turn-in-brief
        - text: {value: "{text.sheet.back}", italic: true, size: 9.5pt, colour: slate, align: centre}

pages:
  - repeat: {each: "range(0, last-sheet)", as: sheet-index, items: [use: score-page]}
