# The card that a lone spreadsheet gets. No text stands on the card's own colour, so any colour is legible.
format: 1
import: deck/theme
size: poker

stack:
  padding: 3.2mm
  items:
    - column:
        radius: 2.6mm
        clip: true
        stroke: ink
        stroke_width: 0.9pt
        items:
          - shape: {height: 4.5mm, fill: "{accent}"}
          - row:
              height: 14mm
              padding: [1.2mm, 3mm]
              gap: 2mm
              valign: middle
              items:
                - text: {value: "{card.title}", style: display, size: 15pt, min_size: 8pt, grow: true, align: "{card.cost ? 'left' : 'centre'}"}
                - text:
                    if: card.cost
                    value: "{card.cost}"
                    style: display
                    size: 14pt
                    min_size: 6pt
                    width: 10.5mm
                    height: 10.5mm
                    padding: 0.8mm
                    align: centre
                    valign: middle
                    form: ellipse
                    fill: cream
                    stroke: ink
                    stroke_width: 0.9pt
          - image: {if: card.art, source: "{card.art}", height: 27mm, padding: 1mm, fill: mist, after: 1.5mm}
          - row:
              padding: [0, 3mm]
              gap: "{card.type ? 1.5mm : 0mm}"
              valign: middle
              items:
                - shape: {grow: true, height: 0.9pt, fill: "{accent}", if: card.type or not card.art}
                - text: {if: card.type, value: "{card.type}", style: label, min_size: 6pt, max_lines: 1}
                - shape: {grow: true, height: 0.9pt, fill: "{accent}", if: card.type}
          - text:
              value: "{card.text}"
              size: 11pt
              min_size: 8pt
              line_height: 1.22
              paragraph_gap: 1.2mm
              padding: [1.5mm, 3mm]
              align: centre
              valign: middle
              grow: true
          - text:
              if: card.flavour
              value: "{card.flavour}"
              height: 14mm
              size: 8pt
              min_size: 7pt
              italic: true
              colour: slate
              line_height: 1.15
              padding: [0, 3mm, 2mm, 3mm]
              align: centre
              valign: bottom
          - shape: {height: 2mm, fill: "{accent}"}
