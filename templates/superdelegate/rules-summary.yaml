# The box that ends the rulebook: the whole game in brief.
format: 1
import: [superdelegate/theme, book]

components:
  summary:
    column:
      with: {words: "{text.book.summary}"}
      wide: true
      before: 6mm
      padding: 4mm
      gap: 3mm
      radius: 3mm
      stroke: ink
      stroke_width: 1.6pt
      target: summary
      bookmark: "{words.title}"
      items:
        - use: {component: book-banner, with: {title: "{words.title}"}, items: [image: {source: rosette, height: 10mm}]}
        - use: turn-in-brief
        - grid:
            columns: 2
            gap: 4mm
            padding: [2.5mm, 3mm]
            radius: 2mm
            fill: book-tint
            size: "{book-small}"
            items: [repeat: {each: words.notes, items: [text: "{item}"]}]
