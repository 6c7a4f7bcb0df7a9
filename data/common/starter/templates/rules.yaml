# The bundled `book` sets rulebook.md. For a folded one, run: hustings build . --only booklet
format: 1
import: book
size: paper

colours:
  book-accent: blue

values:
  book-poster-height: "{paper.folded ? 135mm : 200mm}"

pages:
  - use: {component: book-cover, with: {art: stream.svg}}
  - use: {component: book-body, size: "{paper.large_print ? 11.7pt : paper.folded ? 10pt : 11.5pt}"}
