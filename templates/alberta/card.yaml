# The front of a card. Everything stays 3 mm inside the cut. The rules come last, so they still show when
# a staff card is tucked under a mat.
format: 1
import: alberta/theme
size: poker

# In grey, an event's band is pale, a bozo eruption's is jagged, and a staff member's is black.
colours:
  band-event: sky
  band-bozo: red
  band-staff: ink
  on-band-event: ink
  on-band-bozo: white
  on-band-staff: gold
  panel-event: mist
  panel-bozo: blush
  panel-staff: cream

values:
  margin: 3.2mm
  inner: "{2.5in - 2 * margin}"
  band-height: 12.6mm
  teeth: 14
  tooth: "{inner / teeth}"

styles:
  # White paper over the tint. The stroke closes the seams between neighbours.
  bare: {fill: white, stroke: white}

components:
  band:
    column:
      height: "{band-height}"
      padding: [1.5mm, 2.2mm, 0.5mm, 2.2mm]
      fill: "band-{card.kind}"
      colour: "on-band-{card.kind}"
      items:
        - row:
            style: label
            size: 6pt
            align: spread
            items:
              - text: ":{card.kind}: {card.kind_name}"
              - text: "{card.number}"
        - text:
            value: "{card.title}"
            style: display
            size: 14pt
            min_size: 9pt
            line_height: 1
            align: centre
            valign: middle
            balance: true
            grow: true

  jagged-edge:
    repeat:
      each: range(0, teeth - 1)
      items:
        - shape: {path: "M {item * tooth} {band-height - 0.2mm} v 0.2 l {tooth / 2} 1.8 l {tooth / 2} -1.8 v -0.2 Z", fill: band-bozo}

  # The picture, with the flavour as its caption.
  scene:
    column:
      padding: [1.8mm, 1.6mm, 1.4mm, 1.6mm]
      gap: 0.8mm
      items:
        - image: {if: card.art, source: "{card.art}", height: 27mm}
        - text:
            if: card.flavour
            value: "{card.flavour}"
            size: 7.5pt
            italic: true
            line_height: 1.15
            align: centre
            balance: true

  # Lines start level with one another, and the block as a whole is centred.
  rules:
    row:
      style: bare
      padding: [1.6mm, 2.2mm]
      align: centre
      items:
        - text:
            value: "{card.text}"
            size: 10pt
            min_size: 8pt
            line_height: 1.15
            paragraph_gap: "{card.kind == 'staff' ? 1.2mm : 0.5mm}"
            runover: "{card.kind == 'staff' ? 0mm : 2mm}"

  salary-badge:
    row:
      style: bare
      height: 7.8mm
      padding: [0.3mm, 0, 0, 0]
      align: centre
      items:
        - row:
            height: 6mm
            padding: [0, 3mm]
            gap: 1.6mm
            radius: 3mm
            fill: gold
            stroke: ink
            stroke_width: 0.7pt
            valign: middle
            items:
              - text: {value: "{text.card.salary}", style: label}
              - text: {value: ":money: {card.salary}", style: display, size: 11pt}

stack:
  padding: "{margin}"
  items:
    # The room that short rules leave is shared between the picture and the rules.
    - column:
        radius: 2.4mm
        clip: true
        fill: "panel-{card.kind}"
        items:
          - use: band
          - space: {grow: 2}
          - use: scene
          - space: {grow: 2}
          - shape: {style: bare, grow: 3}
          - use: rules
          - shape: {style: bare, grow: 3}
          - use: {component: salary-badge, if: card.salary}
    - use: {component: jagged-edge, if: card.kind == 'bozo'}
    - shape: {radius: 2.4mm, stroke: ink, stroke_width: 0.9pt}
