# The poll track's squares, with their seats in a band, and their key, for the board and the track sheet.
format: 1
import: [alberta/board-poll, alberta/landscape/board-seats]

components:
  # Takes `square`, an item of `track`. The fills are pale, so that every party's token stands out on them.
  poll-square:
    stack:
      with:
        vote: "{number(square.percent)}"
        fifth: "{vote % 5 == 0}"
        wins: "{square.seats >= seats-to-lead}"
        first-win: "{wins and (vote == 0 or track[max(0, vote - 1)].seats < seats-to-lead)}"
        upright: "{seat-edge == 'left' or seat-edge == 'right'}"
      style: display
      items:
        - use:
            component: poll-plot
            with: {paint: "{first-win ? 'gold' : fifth ? (wins ? 'wheat' : 'sky') : wins ? 'cream' : 'white'}"}
            items:
              - text:
                  value: "{vote}"
                  size: "{fifth ? 20pt : 17pt}"
                  anchor: centre
                  x: 50%
                  y: "{first-win or square.start or square.undecided_start ? percent(33) : percent(50)}"
              - row:
                  anchor: bottom
                  padding: 0.8mm
                  valign: bottom
                  items:
                    - image: {if: square.start, source: star, height: 4.6mm}
                    - image: {if: square.undecided_start, source: "{undecided.emblem}", height: 4.6mm}
                    - image: {if: first-win, source: trophy, height: 6.4mm}
        - stack:
            anchor: "{seat-edge}"
            width: "{upright ? seat-band : percent(100)}"
            height: "{upright ? percent(100) : seat-band}"
            fill: "{square.majority ? 'ink' : first-win ? 'gold' : 'mist'}"
            colour: "{square.majority ? 'white' : 'ink'}"
            stroke: ink
            stroke_width: 0.4pt
            items:
              - image: {source: seat, height: 2.6mm, anchor: centre, x: "{upright ? percent(50) : percent(34)}", y: "{upright ? percent(38) : percent(50)}"}
              - text:
                  value: "{square.seats}"
                  size: 9pt
                  min_size: 6pt
                  max_lines: 1
                  align: centre
                  width: "{upright ? seat-band - 0.4mm : 6mm}"
                  anchor: centre
                  x: "{upright ? percent(50) : percent(60)}"
                  y: "{upright ? percent(61) : percent(50)}"

  # A square with words where its numbers would be.
  poll-sample:
    stack:
      with: {upright: "{seat-edge == 'left' or seat-edge == 'right'}"}
      style: display
      items:
        - use:
            component: poll-plot
            with: {paint: white}
            items:
              - text: {value: "{text.track.key.poll}", size: 12pt, min_size: 7pt, max_lines: 1, align: centre, width: 88%, anchor: centre}
        - text:
            value: ":seat: {text.track.key.seats}"
            size: 7.5pt
            min_size: 6pt
            max_lines: 1
            align: centre
            valign: middle
            anchor: "{seat-edge}"
            rotate: "{upright ? -90 : 0}"
            width: "{upright ? 16.4mm : percent(100)}"
            height: "{seat-band}"
            fill: mist
            stroke: ink
            stroke_width: 0.4pt

  # Three texts, for a row or a column.
  poll-key:
    repeat:
      each: "[['star', 'start'], [undecided.emblem, 'undecided'], ['seat', 'majority']]"
      items:
        - row:
            direction: reading
            gap: 1.2mm
            valign: middle
            items:
              - image:
                  source: "{item[0]}"
                  width: 4.2mm
                  height: 3.8mm
                  padding: "{item[1] == 'majority' ? 0.6mm : 0.2mm}"
                  fill: "{item[1] == 'majority' ? 'ink' : 'none'}"
                  colour: "{item[1] == 'majority' ? 'white' : 'ink'}"
              - text: {value: "{text.track.key[item[1]]}", max_lines: 1}
