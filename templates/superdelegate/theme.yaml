# What the Superdelegate parts share.
format: 1
import: theme

colours:
  # A candidate always appears with its letter.
  candidate-A: blue
  candidate-B: red
  tint-A: mist
  tint-B: blush

  # A player always appears with the icon `shape-N`. The colours are those of a cheap pack of pens.
  player-1: "#d9690f"
  player-2: "#2e7d4f"
  player-3: "#7b3f9d"
  player-4: ink
  player-5: "#1f78c1"
  player-6: "#d1336f"

values:
  candidates: "{['A', 'B']}"
  seats: "{range(1, supply.players)}"
  # The width that both papers can print.
  sheet-width: 196mm

styles:
  sheet: {padding: [7mm, "{(page.width - sheet-width) / 2}"]}

components:
  # The top of a loose sheet. Takes `title`. The slot stands to its right.
  masthead:
    row:
      height: 13mm
      gap: 2.5mm
      valign: middle
      items:
        - image: {source: rosette, height: 13mm}
        - column:
            gap: 0.4mm
            items:
              - text: {value: "{kit.title}", style: label, size: 9pt, colour: red}
              - text: {value: "{title}", style: display, size: 22pt, max_lines: 1}
        - slot:

  # Takes `candidate` and `side`.
  candidate-badge:
    text:
      value: "{text.candidate-letters[candidate]}"
      style: display
      size: "{side * 0.68}"
      min_size: 6pt
      max_lines: 1
      width: "{side}"
      height: "{side}"
      form: ellipse
      fill: "candidate-{candidate}"
      colour: white
      align: centre
      valign: middle

  # Takes `player` and `side`.
  player-shape:
    image: {source: "shape-{player}", width: "{side}", height: "{side}", colour: "player-{player}"}

  # A numbered instruction. Takes `number` and `words`.
  step:
    row:
      read_as: numbered-item
      gap: 1.8mm
      valign: top
      items:
        - text: {value: "{number}", read_as: label, style: display, size: 9.5pt, width: 4.4mm, height: 4.4mm, radius: 1mm, fill: ink, colour: white, align: centre, valign: middle}
        - text: {value: "{words}", grow: true}

  # The steps of a turn, side by side.
  turn-in-brief:
    grid:
      columns: "{count(text.brief.steps)}"
      gap: 4mm
      size: 9.5pt
      line_height: 1.2
      items:
        - repeat: {each: text.brief.steps, items: [use: {component: step, with: {number: "{loop.number}", words: "{item}"}}]}
