# Filled in once for each row of tokens.csv. Every column is a field of `card`, even one that you make up.
format: 1
import: theme
size: [18mm, 18mm]

stack:
  padding: 1.5mm
  items:
    - column:
        form: ellipse
        fill: "{card.mark ? card.colour : 'cream'}"
        colour: "{card.mark ? 'white' : card.colour}"  # What an SVG paints in currentColor takes this.
        stroke: ink
        padding: "{card.mark ? 1.2mm : 2.4mm}"
        items:
          - image: {source: "{card.art}", grow: true}
          # A letter tells the boats apart without colour.
          - text: {if: card.mark, value: "{card.mark}", style: display, size: 11pt, min_size: 6pt, max_lines: 1, align: centre}
