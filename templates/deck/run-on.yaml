# The back of a card whose text has run on. It gets the `rest` of the text, the `card` and its `title`.
format: 1
import: deck/theme
size: poker

stack:
  with:
    is-shaped: "{page.shape != 'rectangle' and page.shape != 'rounded'}"
    zoom: "{max(min(page.inner.width, page.inner.height) / 63.5mm, 1)}"
    margin: "{is-shaped ? 2.5mm : 4.5mm}"
  items:
    - shape: {path: "{inset(page.outline, 3mm)}", stroke: hairline, stroke_width: 0.6pt}
    - column:
        x: "{page.inner.x + margin}"
        y: "{page.inner.y + margin}"
        width: "{(page.inner.width - 2 * margin) / zoom}"
        height: "{(page.inner.height - 2 * margin) / zoom}"
        scale: "{zoom}"
        padding: 0.8mm
        gap: 1.2mm
        italic_font: Noto Sans
        items:
          - text: {if: title, value: "{title} …", style: title, size: 11pt, max_lines: 2, align: centre}
          - shape: {if: title, height: 0.15mm, fill: hairline}
          - text: {value: "{rest}", size: 9.5pt, min_size: 6.5pt, line_height: 1.2, paragraph_gap: 1.2mm, grow: true}
