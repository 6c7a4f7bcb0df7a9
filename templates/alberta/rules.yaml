format: 1
import: alberta/theme
size: paper

components:
  book-heading:
    text: {value: "{block.number} {block.text}", style: display, size: 18pt, before: 6mm, keep: true, target: "{block.anchor}", bookmark: "{block.text}", bookmark_level: "{block.level}"}
  book-paragraph:
    text: "{block.text}"
  book-item:
    row:
      items:
        - text: {value: "{block.number ? block.number : '•'}", width: 5mm}
        - column: {grow: true, items: [{text: "{block.text}"}, {markdown: {source: "{block.blocks}", look: book}}]}
  book-quote:
    column: {fill: cream, padding: 3mm, items: [{markdown: {source: "{block.blocks}", look: book}}]}
  book-table:
    table:
      rule: hairline
      cell_padding: 1mm
      split: true
      header: 1
      items:
        - repeat: {each: block.rows, as: cells, items: [{row: {items: [{repeat: {each: cells, items: [{text: {value: "{item.text}", align: "{item.align}"}}]}}]}}]}
  book-figure:
    use: "figure-{block.source}"
  book-break:
    page_break:
  figure-trail:
    track:
      wide: true
      height: 90mm
      each: slice(board.spaces, 0, 12)
      along: M 10 20 H 130 A 25 25 0 0 1 130 70 H 10
      thickness: 24mm
      point: 4mm
      items:
        - shape: {path: "{cell.outline}", fill: cream, stroke: ink}
        - row: {anchor: centre, items: [{repeat: {each: item.actions, as: action, items: [{use: {component: action-disc, with: {side: 7mm}}}]}}]}

flow:
  padding: 18mm
  columns: 2
  gap: 8mm
  row_gap: 2mm
  overlay:
    - text: {value: "{page.number} / {page.count}", anchor: bottom, padding: 10mm}
  items:
    - markdown: {source: "{rulebook.blocks}", look: book}
