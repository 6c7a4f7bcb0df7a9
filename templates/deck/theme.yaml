# What the two sides of the default card share. To restyle one, import it and replace any of these by name.
format: 1
import: theme

colours:
  frame: blue  # For a card with no colour of its own.
  ribbon: cream
  coin: gold
  window: mist  # Behind the picture.
  panel: white
  # Never the card's own colour, which would give its front away.
  back-ground: blue
  # Names that a colour column is likely to hold, and that the theme lacks.
  black: ink
  gray: grey
  yellow: "#f5d133"
  purple: "#6b4a9b"
  pink: "#e583a8"
  teal: "#1f8a8a"

# Sizes are those of a poker card, and the whole card is scaled to suit others.
styles:
  title: {font: "{display-font}", weight: bold, line_height: 1.05, size: 13pt, min_size: 8pt}
  lone-title: {font: "{display-font}", weight: bold, line_height: 1.1, size: 24pt, min_size: 8pt}
  cost: {font: "{display-font}", weight: bold, line_height: 1, size: 16pt, min_size: 6pt}
  type: {font: "{display-font}", weight: bold, line_height: 1.1, size: 7.5pt, min_size: 6pt, case: upper, tracking: 0.08}
  rules: {size: 11pt, min_size: 8pt, line_height: 1.22, paragraph_gap: 1.2mm, align: centre, valign: middle}
  flavour: {size: 8pt, min_size: 7pt, line_height: 1.15, italic: true, colour: slate, align: centre}
