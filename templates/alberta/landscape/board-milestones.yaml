# The trail's three large spaces. Everyone waits on them, so each has a stall for every pawn below its words.
format: 1
import: alberta/board-trail

components:
  # Takes `words` and `paint`.
  trail-cue:
    text:
      value: "{words}"
      style: label
      size: 13pt
      min_size: 7pt
      max_lines: 1
      align: centre
      valign: middle
      width: 22mm
      height: 7mm
      radius: 3.5mm
      fill: "{paint}"
      colour: white
      anchor: centre
      x: 50%

  # Takes `space`, its `wording` and the colour `paint`. Its items are the picture that stands on it.
  trail-milestone:
    stack:
      width: 80mm
      height: 38mm
      items:
        - slot: {}
        - shape: {radius: 4mm, fill: "{paint}", stroke: ink, stroke_width: 1pt}
        - shape: {width: 77mm, height: 35mm, anchor: centre, radius: 2.6mm, fill: white, stroke: ink, stroke_width: 0.6pt}
        - text: {value: "{space.name}", style: milestone-name, direction: reading, align: left, width: 48mm, x: "{language.right_to_left ? 51.5mm : 28.5mm}", y: 7mm}
        - use: {component: trail-cue, with: {words: "{wording.cue}"}, x: "{language.right_to_left ? 15mm : 65mm}", y: 7mm}
        - text: {value: "{wording.note}", style: milestone-note, direction: reading, align: left, balance: false, width: 71mm, height: 10mm, valign: middle, y: 11mm}
        - row:
            anchor: bottom
            y: 35.2mm
            width: 75mm
            height: 13.5mm
            gap: 0.6mm
            items:
              - repeat:
                  each: parties
                  items:
                    - image: {source: pawn, grow: true, height: 13.5mm, padding: 3.5mm, radius: 1.5mm, fill: cream, colour: gold}

  trail-writ-drop:
    use:
      component: trail-milestone
      with: {space: "{board.spaces[0]}", wording: "{text.board.writ-drop}", paint: blue}
      items:
        - image: {source: campaign-bus, width: 45mm, anchor: bottom, x: 40mm, y: 1mm}

  trail-debate:
    use:
      component: trail-milestone
      with: {space: "{board.spaces[board.debate]}", wording: "{text.board.debate}", paint: red}
      items:
        - image: {source: lectern, width: 38mm, anchor: bottom, x: 56mm, y: 0.6mm}

  trail-election-day:
    use:
      component: trail-milestone
      with: {space: "{reverse(board.spaces)[0]}", wording: "{text.board.election-day}", paint: red}
      items:
        - image: {source: legislature, width: 57mm, anchor: bottom, x: 47mm, y: 1.5mm}
