# The colours, fonts and type scale that every bundled template shares.
format: 1

colours:
  ink: "#1d2433"
  white: "#ffffff"
  red: "#c8372d"
  orange: "#ee7f2d"
  gold: "#f2b632"
  wheat: "#f8dc94"
  cream: "#fdf4dd"
  blush: "#fbe3dc"
  brown: "#9a5b2e"
  green: "#3d8b5f"
  sage: "#b5d3a0"
  blue: "#23558c"
  sky: "#8ec9df"
  mist: "#dcedf3"
  slate: "#565d6b"  # The palest colour for text on white.
  grey: "#8b919c"
  hairline: "#c9ccd2"

values:
  # Chinese, Japanese and Korean draw the same characters differently. A font with a ? need not be installed.
  han: "{language.script == 'Jpan' ? 'JP' : language.script == 'Kore' ? 'KR' : language.script == 'Hant' ? 'TC' : 'SC'}"
  display-font: [League Spartan, Noto Sans, Noto Sans Arabic, Noto Sans Hebrew, Noto Sans Gurmukhi, Noto Sans Devanagari,
                 Noto Sans Thai, Noto Sans Canadian Aboriginal, "Noto Sans CJK {han}?",
                 "Noto Sans {language.script_name}?", Noto Sans Symbols, Noto Sans Symbols2, Noto Sans Math]
  text-font: [Charis SIL, Noto Serif, Noto Naskh Arabic, Noto Serif Hebrew, Noto Serif Gurmukhi, Noto Serif Devanagari,
              Noto Serif Thai, Noto Sans Canadian Aboriginal, "Noto Serif CJK {han}?",
              "Noto Serif {language.script_name}?", "Noto Sans {language.script_name}?", Noto Sans Symbols,
              Noto Sans Symbols2, Noto Sans Math]

styles:
  default: {font: "{text-font}", size: 10pt, line_height: 1.3, colour: ink}
  display: {font: "{display-font}", weight: bold, line_height: 1.05}
  label: {font: "{display-font}", weight: bold, line_height: 1.1, case: upper, tracking: 0.06, size: 7pt}
  cut: {stroke: ink, stroke_width: 0.3pt}
  fold: {stroke: slate, stroke_width: 0.4pt, dash: [1.4mm, 1mm]}
