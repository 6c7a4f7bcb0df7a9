# The front of a card. Everything stays 3 mm inside the cut.
format: 1
import: alberta/theme
size: poker

colours:
  band-event: blue
  band-bozo: red
  band-staff: gold
  on-band-event: white
  on-band-bozo: white
  on-band-staff: ink
  panel-event: mist
  panel-bozo: blush
  panel-staff: cream

stack:
  padding: 3.2mm
  items:
    - column:
        radius: 2.4mm
        clip: true
        stroke: ink
        stroke_width: 0.9pt
        items:
          - text:
              value: "{card.title}"
              style: display
              size: 13pt
              min_size: 9pt
              height: 9.6mm
              padding: [0.6mm, 2mm, 0.4mm, 2mm]
              align: centre
              valign: middle
              fill: "band-{card.kind}"
              colour: "on-band-{card.kind}"
          - image: {if: card.art, source: "{card.art}", height: 29mm, padding: 1mm, fill: "panel-{card.kind}"}
          - text:
              value: "{card.text}"
              size: 9.5pt
              min_size: 8pt
              line_height: 1.2
              paragraph_gap: 0.7mm
              padding: [1.5mm, 2.6mm]
              valign: middle
              grow: true
          - text:
              if: card.flavour
              value: "{card.flavour}"
              size: 7.5pt
              min_size: 7pt
              italic: true
              line_height: 1.15
              padding: [0, 2.6mm, 1mm, 2.6mm]
              align: centre
              balance: true
          - row:
              style: label
              size: 6pt
              padding: [0.5mm, 2.6mm, 1.5mm, 2.6mm]
              align: spread
              items:
                - text: ":{card.kind}: {card.kind_name}"
                - text: {if: card.salary, value: "{text.card.salary} {card.salary}"}
                - text: "{card.number}"
