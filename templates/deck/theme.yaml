# What the two sides of the default card share. It is for anyone's text, so its fonts cover more scripts.
format: 1
import: theme

values:
  display-font: [League Spartan, Noto Sans, Noto Sans Arabic, Noto Sans Hebrew, Noto Sans Gurmukhi, Noto Sans Devanagari,
                 Noto Sans Thai, Noto Sans Canadian Aboriginal, Noto Sans Symbols, Noto Sans Symbols2, Noto Sans Math]
  text-font: [Charis SIL, Noto Serif, Noto Naskh Arabic, Noto Serif Hebrew, Noto Serif Gurmukhi, Noto Serif Devanagari,
              Noto Serif Thai, Noto Sans Canadian Aboriginal, Noto Sans Symbols, Noto Sans Symbols2, Noto Sans Math]
  accent: "{card.colour or 'blue'}"
