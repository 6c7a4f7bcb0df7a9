# The box that ends the rulebook: the whole game in brief.
format: 1
import: [superdelegate/theme, book]

components:
  summary:
    column:
      with: {words: "{text.book.summary}"}
      wide: true
      before: 5mm
      padding: [3mm, 4mm]
      gap: 2.5mm
      radius: 3mm
      stroke: ink
      stroke_width: 1.6pt
      target: summary
      bookmark: "{words.title}"
      items:
        - use: {component: book-banner, with: {title: "{words.title}"}, read_as: heading-1, items: [image: {source: rosette, read_as: decoration, height: 8mm}]}
        - use: {component: turn-in-brief, if: not paper.folded}
        - repeat:
            if: paper.folded
            each: text.brief.steps
            items: [use: {component: step, with: {number: "{loop.number}", words: "{item}"}}]
        - grid:
            columns: "{paper.folded ? 1 : 2}"
            gap: "{paper.folded ? 2mm : 4mm}"
            padding: [2.5mm, 3mm]
            radius: 2mm
            fill: book-tint
            size: "{book-small}"
            items: [repeat: {each: words.notes, items: [text: "{item}"]}]
