# A plain rulebook, for a kit with a script: rulebook.md under the kit's title, with no cover.
format: 1
import: book
size: paper

colours:
  book-accent: blue

flow:
  style: book-margins
  columns: "{paper.folded ? 1 : 2}"
  gap: 7mm
  row_gap: 1.7mm
  size: "{paper.large_print ? 11.7pt : 11pt}"
  line_height: 1.27
  icon_colour: book-accent
  overlay:
    - use: book-footer
  items:
    - text: {value: "{kit.title}", read_as: heading-1, style: display, size: 32pt, min_size: 16pt, colour: book-accent, wide: true, after: 2mm}
    - markdown: {source: "{rulebook.blocks}", look: book}
