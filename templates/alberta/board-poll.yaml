# The poll track's squares, their key and the party die, for the board and the track sheet.
format: 1
import: alberta/theme

styles:
  party-code: {font: "{display-font}", weight: bold, line_height: 1.05, size: 13pt, min_size: 7pt, max_lines: 1}

components:
  # Takes `square`, an item of `track`. The fills are pale, so that every party's token stands out on them.
  poll-square:
    stack:
      with:
        fifth: "{number(square.percent) % 5 == 0}"
        wins: "{square.seats >= seats.majority}"
      style: display
      fill: "{square.majority ? 'gold' : fifth ? (wins ? 'wheat' : 'sky') : wins ? 'cream' : 'white'}"
      stroke: ink
      stroke_width: 0.7pt
      items:
        - text: {value: "{number(square.percent)}", size: "{fifth ? 21pt : 17pt}", anchor: centre, x: 50%, y: 46%}
        - row:
            anchor: bottom-right
            padding: [0.7mm, 1mm]
            size: 7.5pt
            gap: 0.4mm
            valign: middle
            colour: "{fifth or square.majority ? 'ink' : 'slate'}"
            items:
              - image: {source: seat, height: 2.2mm}
              - text: "{square.seats}"
        - row:
            anchor: bottom-left
            padding: 0.7mm
            items:
              - image: {if: square.start, source: star, height: 4mm}
              - image: {if: square.undecided_start, source: "{undecided.emblem}", height: 4mm}
              - image: {if: square.majority, source: trophy, height: 4mm}

  # A square with words where its numbers would be.
  poll-sample:
    stack:
      style: display
      fill: mist
      stroke: ink
      stroke_width: 0.7pt
      items:
        - text: {value: "{text.track.key.poll}", size: 12pt, min_size: 7pt, max_lines: 1, align: centre, width: 88%, anchor: centre, x: 50%, y: 44%}
        - text: {value: ":seat: {text.track.key.seats}", size: 7.5pt, min_size: 6pt, max_lines: 1, align: right, width: 100%, padding: [0.7mm, 1mm], anchor: bottom-right}

  # Three texts, for a row or a column.
  poll-key:
    repeat:
      each: "[['star', 'start'], [undecided.emblem, 'undecided'], ['trophy', 'majority']]"
      items:
        - text: {value: ":{item[0]}: {text.track.key[item[1]]}", max_lines: 1}

  # One face of the party die. Takes `party` and `side`.
  party-face:
    row:
      direction: reading
      gap: "{side * 0.12}"
      valign: middle
      items:
        - image: {source: "die-{party.die}", height: "{side * 0.8}"}
        - use: party-badge
        - slot: {}
