# The front of each card. It starts as the bundled default card; change or add to anything below.
# Each column is a field of `card`:
# FIELDS
# So is each role, whichever column has it: {card.title}, {card.text}, {card.type}, {card.cost}, {card.art} and so on.
format: 1
import: deck/default

colours:
  frame: blue  # For a card with no colour of its own. If there are types, for the first; `type-colours` lists them all.
  ribbon: cream  # Behind the title.
  tile: cream  # Behind a stat.
  coin: gold
  window: mist  # Behind the picture.
  panel: white

values:
  type-colours: [frame, red, green, purple, orange, teal, brown, slate, pink, gold]

styles:
  title: {font: "{display-font}", weight: bold, line_height: 1.05, size: 13pt, min_size: 8pt}
  rules: {size: 11pt, min_size: 8pt, line_height: 1.22, paragraph_gap: 1.2mm, align: centre, valign: middle}
  flavour: {size: 8pt, min_size: 7pt, line_height: 1.15, italic: true, colour: slate, align: centre}

# Any component of deck/default or deck/card can be replaced by name. This one draws the picture.
components:
  picture:
    image:
      with: {fit: "{card.fit or 'contain'}"}  # 'cover' fills the window, and crops what is left over.
      source: "{card.art}"
      fit: "{fit}"
      padding: "{fit == 'cover' ? 0mm : 1mm}"
      fill: window
      radius: 1.6mm
      clip: true

# For a layout that is all your own, give the file a page:
#
# column:
#   padding: 5mm
#   gap: 2mm
#   items:
#     - text: {value: "{card.title}", style: title}
#     - image: {if: card.art, source: "{card.art}", height: 30mm}
#     - text: {value: "{card.text}", style: rules, grow: true}
