# The rulebook's list of pieces, each with a small picture.
format: 1
import: superdelegate/theme

styles:
  miniature: {width: 11mm, height: 13mm, radius: 1mm, fill: white, stroke: ink}

components:
  figure-pieces:
    grid:
      with: {words: "{text.book.pieces}"}
      columns: [25mm, 1]
      gap: 3mm
      row_gap: 2mm
      valign: middle
      items:
        - row: {with: {player: 1}, read_as: decoration, gap: 1.5mm, align: centre, items: [repeat: {each: candidates, as: candidate, items: [use: small-ballot]}]}
        - text: {value: "{words.ballots}", read_as: item}
        - image: {source: ballot-box, read_as: decoration, height: 15mm}
        - text: {value: "{words.box}", read_as: item}
        - row: {read_as: decoration, align: centre, items: [use: small-marker]}
        - text: {value: "{words.marker}", read_as: item}
        - row: {read_as: decoration, align: centre, items: [use: small-sheet]}
        - text: {value: "{words.sheet}", read_as: item}
        - row: {read_as: decoration, align: centre, items: [use: small-track]}
        - text: {value: "{words.track}", read_as: item}

  # Takes `player` and `candidate`.
  small-ballot:
    column:
      style: miniature
      height: 14mm
      stroke: "player-{player}"
      stroke_width: 1pt
      align: centre
      valign: middle
      gap: 0.5mm
      items:
        - use: {component: player-shape, with: {side: 3.5mm}}
        - text: {value: "{text.candidate-letters[candidate]}", style: display, size: 20pt, min_size: 6pt, max_lines: 1, colour: "candidate-{candidate}"}

  small-marker:
    image: {source: counter, style: miniature, width: 13mm, height: 10mm, padding: 1.2mm, colour: red}

  small-sheet:
    grid:
      style: miniature
      columns: 2
      padding: 1.3mm
      gap: 0.7mm
      items:
        - repeat: {each: candidates, items: [shape: {height: 1.6mm, fill: "candidate-{item}"}]}
        - repeat: {each: "range(1, 14)", items: [shape: {height: 0.5mm, fill: hairline}]}

  small-track:
    grid:
      style: miniature
      columns: 4
      padding: 1.3mm
      gap: 0.3mm
      items:
        - repeat:
            each: range(0, 19)
            items: [shape: {height: 1.8mm, fill: "{['orange', 'gold', 'wheat', 'cream'][min(item % 4 + floor(item / 4) % 3, 3)]}"}]
