# An index of a kit's rulings, for a rulebook whose text states each one where it applies.
format: 1
import: book

components:
  # Takes `places`: for each section, a list of its anchor and then the ids of the rulings that it states.
  book-ruling-index:
    column:
      split: true
      before: 2.5mm
      after: 2.5mm
      size: "{book-small}"
      line_height: 1.15
      items:
        - repeat:
            each: places
            as: place
            items:
              - repeat: {each: "slice(place, 1)", as: id, items: [use: {component: book-ruling-entry, with: {to: "{place[0]}"}}]}

  # Takes a ruling's `id`, and `to`, the anchor of its section.
  book-ruling-entry:
    column:
      read_as: item
      items:
        - row:
            padding: ["{paper.folded ? 0.5mm : 1mm}", 0]
            gap: 2mm
            valign: middle
            items:
              - text: {value: "{rulings[id].gap}", grow: true}
              - text: {value: "[:arrow: {section[to]}](#{to})", if: "has(section, to)", style: display, width: 10mm}
        - shape: {height: 0.5pt, fill: hairline}
