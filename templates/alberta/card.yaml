# The front of a card. Everything stays 3 mm inside the cut. The rules come last, so they still show when
# a staff card is tucked under a mat. Each part starts at the same height on every card, and all words share one margin.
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
  text-margin: 2.6mm
  picture-height: 24.6mm
  caption-height: 6.2mm  # Two lines of flavour.
  # Options that stand between ORs have no bullets, so gaps part the sentences and every line starts at its margin.
  flush: "{has(text.effects, 'or')}"
  teeth: 14
  tooth: "{inner / teeth}"

styles:
  # White paper over the tint. The stroke closes the seams between neighbours.
  bare: {fill: white, stroke: white}

components:
  band:
    column:
      height: "{band-height}"
      padding: [1.5mm, "{text-margin}", 0.5mm, "{text-margin}"]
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
        - row:
            grow: true
            gap: 1.2mm
            items:
              - text:
                  value: "{card.title}"
                  style: display
                  size: 14pt
                  min_size: "{card.parties ? 7.5pt : 9pt}"
                  line_height: 1
                  valign: middle
                  balance: true
                  grow: true
              - use: {component: named-parties, if: card.parties}

  # A white edge keeps a party's colour apart from the band's.
  named-parties:
    row:
      with: {side: "{min(6.2mm, 11mm / count(card.parties))}"}
      valign: middle
      items:
        - repeat:
            each: card.parties
            as: party
            items: [column: {padding: "{side * 0.07}", radius: "{side * 0.23}", fill: white, items: [use: party-badge]}]

  jagged-edge:
    repeat:
      each: range(0, teeth - 1)
      items:
        - shape: {path: "M {item * tooth} {band-height - 0.2mm} v 0.2 l {tooth / 2} 1.8 l {tooth / 2} -1.8 v -0.2 Z", fill: band-bozo}

  # The picture, with the flavour as its caption. A third line of flavour takes its room from the picture.
  scene:
    column:
      if: card.art or card.flavour
      padding: [2.2mm, "{text-margin}", 1.2mm, "{text-margin}"]
      gap: 1mm
      items:
        - image: {if: card.art, source: "{card.art}", grow: true}
        - row:
            if: card.flavour
            items:
              - space: {width: 0, height: "{caption-height}"}
              - text: {value: "{card.flavour}", size: 7.5pt, italic: true, line_height: 1.15, grow: true}

  # Holds seven lines before the type shrinks.
  rules:
    text:
      value: "{card.text}"
      style: bare
      padding: [2.2mm, 1.6mm, 1mm, "{text-margin}"]
      size: 9.5pt
      min_size: 8pt
      line_height: 1.15
      paragraph_gap: "{card.kind == 'staff' ? 1.2mm : flush ? 0.9mm : 0.5mm}"
      runover: "{card.kind == 'staff' or flush ? 0mm : 2mm}"

  salary-badge:
    row:
      style: bare
      height: "{6.4mm + text-margin}"
      padding: [0.4mm, "{text-margin}", "{text-margin}", "{text-margin}"]
      items:
        - row:
            padding: [0, 2.4mm]
            gap: 2mm
            radius: 1.2mm
            fill: gold
            stroke: ink
            stroke_width: 0.7pt
            valign: middle
            items:
              - text: {value: "{text.card.salary}", style: label}
              - text: {value: "{card.salary}", style: display, size: 11pt}

stack:
  padding: "{margin}"
  items:
    - column:
        direction: reading
        radius: 2.4mm
        clip: true
        fill: "panel-{card.kind}"
        items:
          - use: band
          - use: {component: scene, if: card.art, height: "{picture-height + 3.4mm + (card.flavour ? caption-height + 1mm : 0mm)}"}
          - use: {component: scene, if: not card.art}
          - use: {component: rules, grow: true}
          - use: {component: salary-badge, if: card.salary}
    - use: {component: jagged-edge, if: card.kind == 'bozo'}
    - shape: {radius: 2.4mm, stroke: ink, stroke_width: 0.9pt}
