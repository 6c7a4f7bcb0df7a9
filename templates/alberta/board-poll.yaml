# The poll track's squares, their key and the party die, for the board and the track sheet.
format: 1
import: alberta/theme

components:
  # Takes `square`, an item of `track`.
  poll-square:
    stack:
      with:
        fifth: "{number(square.percent) % 5 == 0}"
        wins: "{square.seats >= seats.majority}"
        strong: "{fifth and not square.majority}"
      style: display
      fill: "{square.majority ? 'gold' : fifth ? (wins ? 'red' : 'blue') : wins ? 'cream' : 'white'}"
      colour: "{strong ? 'white' : 'ink'}"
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
            colour: "{strong ? 'white' : square.majority ? 'ink' : 'slate'}"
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

  # Takes `icon` and `words`.
  poll-mark:
    row:
      gap: 1.2mm
      valign: middle
      items:
        - image: {source: "{icon}", height: 4mm}
        - text: {value: "{words}", max_lines: 1}

  poll-key:
    row:
      gap: 5mm
      size: 9pt
      min_size: 7pt
      items:
        - use: {component: poll-mark, with: {icon: star, words: "{text.track.key.start}"}}
        - use: {component: poll-mark, with: {icon: "{undecided.emblem}", words: "{text.track.key.undecided}"}}
        - use: {component: poll-mark, with: {icon: trophy, words: "{text.track.key.majority}"}}

  # Takes `side`, the size of a badge.
  party-die:
    row:
      items:
        - repeat:
            each: blocs
            as: party
            items:
              - column:
                  grow: true
                  align: centre
                  gap: 1.2mm
                  items:
                    - row:
                        gap: 0.6mm
                        valign: middle
                        items:
                          - image: {source: "die-{party.die}", height: "{side * 0.75}"}
                          - use: party-badge
                    - text: {value: "{party.code}", style: display, size: 11pt, min_size: 7pt, max_lines: 1, align: centre}
                    - slot: {}
