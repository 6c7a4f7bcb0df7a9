# The card that a spreadsheet gets. No text stands on the card's own colour, so any colour is legible.
# Its colours and type styles are in deck/theme.
format: 1
import: deck/theme
size: poker

values:
  heading-width: "{none}"  # For a heading that does not span the card.

components:
  # The title, after the cost.
  heading:
    row:
      height: "{band}"
      gap: 1mm
      items:
        - use: {component: coin, if: card.cost}
        - use: {component: ribbon, with: {span: "{(heading-width or page.width / zoom - 8.2mm) - (card.cost ? band + 1mm : 0mm)}"}, grow: true}

  # The title on a swallow-tailed ribbon that is `span` wide.
  ribbon:
    text:
      with: {half: "{band / 2}"}
      value: "{card.title}"
      style: title
      padding: [0.6mm, 2.8mm]
      align: centre
      valign: middle
      path: "M 0 0 h {span} l -2.2 {half} l 2.2 {half} H 0 l 2.2 -{half} Z"
      fill: ribbon
      stroke: ink
      stroke_width: 0.8pt

  coin:
    text:
      value: "{card.cost}"
      style: cost
      width: "{band}"
      height: "{band}"
      padding: ["{band / 5.5}", 1mm]
      align: centre
      valign: middle
      form: ellipse
      fill: coin
      stroke: ink
      stroke_width: 0.8pt

  # A `fit` column may say `cover`, to fill the window and crop what is left over. Others may zoom and pan it.
  picture:
    image:
      with: {fit: "{has(card, 'fit') and card.fit or 'contain'}"}
      source: "{card.art}"
      fit: "{fit}"
      zoom: "{has(card, 'art_zoom') ? card.art_zoom : none}"
      pan_x: "{has(card, 'art_pan_x') ? card.art_pan_x : none}"
      pan_y: "{has(card, 'art_pan_y') ? card.art_pan_y : none}"
      padding: "{fit == 'cover' ? 0mm : 1mm}"
      fill: window
      radius: 1.6mm
      clip: true

  type-label:
    row:
      align: centre
      items:
        - text: {value: "{card.type}", style: type, max_lines: 1, padding: [0.6mm, 2.2mm], radius: 2mm, fill: ink, colour: white}

  words:
    column:
      fill: panel
      radius: 1.6mm
      padding: [1.5mm, 2.1mm]
      gap: 0.8mm
      valign: middle
      items:
        - use: {component: type-label, if: card.type}
        - text: {if: card.text, value: "{card.text}", style: rules, grow: true}
        - text: {if: card.flavour, value: "{card.flavour}", style: flavour, max_lines: 4, padding: [0, 0, 0.5mm, 0]}

  # What lies under the heading when there is a picture. It takes more of the card if there are no rules.
  picture-above:
    column:
      gap: 1.3mm
      items:
        - use: {component: picture, grow: "{page.height / zoom > 75mm ? 0.78 : card.flavour ? 0.5 : 0.7}"}
        - use: {component: words, if: card.text, grow: 1}
        - use: {component: words, if: not card.text and (card.type or card.flavour)}

  picture-beside:
    row:
      gap: 1.3mm
      items:
        - use: {component: picture, grow: "{page.width < 55mm ? 0.4 : 0.7}"}
        - use: {component: words, grow: 1}

  # A card with only a name, and perhaps a cost and a type.
  name-only:
    column:
      fill: ribbon
      radius: 1.6mm
      padding: 2.1mm
      items:
        - row: {if: card.cost, items: [use: coin]}
        - text: {value: "{card.title}", style: lone-title, grow: true, align: centre, valign: middle, balance: true}
        - use: {component: type-label, if: card.type}

# The white border hides a cut that is a little off. Small cards scale less than they shrink, to stay legible.
stack:
  with:
    zoom: "{max(min(page.width, page.height) / 63.5mm, 0.86)}"
    band: "{page.height < 55mm ? 8.5mm : 11.5mm}"
    bare: "{not (card.text or card.art or card.flavour)}"
  scale: "{zoom}"
  padding: 2.8mm
  items:
    - column:
        fill: "{card.colour or 'frame'}"
        radius: 2.8mm
        padding: [2mm, 1.3mm, 1.3mm, 1.3mm]
        gap: 1.8mm
        items:
          - use: {component: heading, if: not bare}
          - use:
              component: "{bare ? 'name-only' : not card.art ? 'words' : card.text and (page.width > page.height or page.height < 55mm) ? 'picture-beside' : 'picture-above'}"
              grow: true
