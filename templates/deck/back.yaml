# The back of a lone spreadsheet's card: a picture, a line of text, or nothing. Its plain border hides drift.
format: 1
import: deck/theme
size: poker

stack:
  padding: 5mm
  items:
    - image: {if: card.back_art, source: "{card.back_art}"}
    - text:
        if: card.back
        value: "{card.back}"
        style: display
        size: 22pt
        min_size: 9pt
        padding: 5mm
        align: centre
        valign: middle
        radius: 3mm
        stroke: "{accent}"
        stroke_width: 3pt
