# The ballots and the counter's marker, for their sheets and for the rulebook.
format: 1
import: superdelegate/theme

values:
  ballot-width: 42mm
  # Any shorter, and A4 takes another row, which pushes the crop marks out of a printer's reach.
  ballot-height: 58mm

styles:
  ballot-words: {italic: true, size: 8pt, min_size: 6pt, line_height: 1.1, max_lines: 1, align: centre}

components:
  # Takes `player` and `candidate`. Only the letter differs within a pair, and it lies behind the back's pattern.
  ballot-front:
    stack:
      padding: 3mm
      items:
        - column:
            radius: 2.5mm
            stroke: "player-{player}"
            stroke_width: 2pt
            padding: [2.5mm, 1.5mm]
            valign: spread
            items:
              - use: ballot-shapes
              - text: {value: "{text.ballot.pledge}", style: ballot-words}
              - text: {value: "{text.candidate-letters[candidate]}", style: display, size: 76pt, min_size: 20pt, line_height: 0.8, height: 22mm, max_lines: 1, colour: "candidate-{candidate}", align: centre, valign: middle}
              - text: {value: "{text.ballot.small-print}", style: ballot-words}

  ballot-shapes:
    row:
      align: centre
      valign: middle
      gap: 1.5mm
      items:
        - repeat: {each: "[4.5mm, 11mm, 4.5mm]", as: side, items: [use: player-shape]}

  # The plain border hides drift between the two sides, and the pattern hides the front.
  ballot-back:
    stack:
      padding: 4mm
      items:
        - image: {source: ballot-pattern, fit: cover, radius: 2mm, clip: true}
        - shape: {radius: 2mm, stroke: blue, stroke_width: 1.4pt}

  marker-face:
    column:
      padding: 3mm
      gap: 1mm
      valign: middle
      items:
        - image: {source: counter, height: 15mm, colour: red}
        - text: {value: "{text.marker.name}", style: display, case: upper, size: 18pt, min_size: 10pt, max_lines: 1, align: centre}
        - text: {value: "{text.marker.motto}", style: ballot-words, max_lines: 2}
