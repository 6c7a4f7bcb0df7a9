# The pieces of the setup diagram, as they stand at the start of a game.
format: 1
import: [alberta/theme, book, alberta/rules-pieces]

values:
  # The poll of each face of the party die. A rolled start is shown as if the parties had come up in order.
  start-polls: >-
    {setup.start == 'flat'
    ? [setup.flat, setup.flat, setup.flat, setup.flat, setup.flat, setup.flat_undecided]
    : [setup.polls[0], setup.polls[1], setup.polls[2], setup.polls[3], setup.polls[4], setup.undecided]}

components:
  # The tokens that start on `square`, with its number outside the ring. Tied ones fan inwards, to be seen.
  start-tokens:
    stack:
      with:
        vote: "{number(square.percent)}"
        # The way into the ring. From a corner it is diagonal.
        in-x: "{vote == 0 or vote >= 80 ? 1 : vote >= 29 and vote <= 51 ? -1 : 0}"
        in-y: "{vote <= 29 ? 1 : vote >= 51 and vote <= 80 ? -1 : 0}"
      anchor: centre
      width: 3.7mm
      height: 3.7mm
      items:
        - repeat:
            each: range(count(blocs) - 1, 0, -1)
            as: face
            items:
              - use:
                  component: party-badge
                  if: start-polls[face] == square.percent
                  with:
                    party: "{blocs[face]}"
                    side: 3.7mm
                    # How many tokens lie over this one.
                    depth: >-
                      {(face > 0 and start-polls[0] == square.percent ? 1 : 0) + (face > 1 and start-polls[1] == square.percent ? 1 : 0)
                      + (face > 2 and start-polls[2] == square.percent ? 1 : 0) + (face > 3 and start-polls[3] == square.percent ? 1 : 0)
                      + (face > 4 and start-polls[4] == square.percent ? 1 : 0)}
                  x: "{3.2mm * depth * in-x}"
                  y: "{3.2mm * depth * in-y}"
        - text:
            if: has(start-polls, square.percent)
            value: "{vote}"
            style: display
            size: "{book-small}"
            min_size: 9pt
            width: 9mm
            align: centre
            outline: white
            outline_width: 0.4mm
            anchor: centre
            # On the left, the oil gauge is outside the ring, so the number goes inside.
            x: "{1.85mm + (in-y ? 0mm : 5.4mm)}"
            y: "{1.85mm - 4.8mm * in-y}"

  small-pawns:
    row: {gap: 0.3mm, items: [repeat: {each: parties, as: party, items: [use: small-pawn]}]}

  clipped-oil:
    stack:
      width: 10mm
      height: 6mm
      items:
        - use: {component: small-oil, anchor: right}
        - image: {source: clip, anchor: left, height: 5mm, width: 5mm, colour: grey}
