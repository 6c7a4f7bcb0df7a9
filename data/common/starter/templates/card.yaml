# To extend a template, import it and replace some of its colours, styles or components by name.
format: 1
import: deck/card

colours:
  coin: wheat

components:
  # These pictures have backgrounds of their own, so they fill the window.
  picture:
    image: {source: "{card.art}", fit: cover, radius: 1.6mm, clip: true}
