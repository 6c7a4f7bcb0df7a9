# The classroom sheet's charts. Votes are pale and seats are dark, so they need no colour.
format: 1
import: [alberta/theme, charts]

values:
  words: "{text.classroom}"
  # The leader's votes that the bonus chart covers. With less than an even share, no party can lead.
  least-lead: "{ceil(100 / party_count)}"
  most-lead: 55
  leads: "{slice(track, least-lead, most-lead + 1)}"

styles:
  vote-bar: {fill: sky, stroke: ink, stroke_width: 0.4pt}
  seat-bar: {fill: ink, stroke: ink, stroke_width: 0.4pt}
  bonus-bar: {fill: blue, stroke: ink, stroke_width: 0.4pt}
  figure: {font: "{display-font}", weight: bold, size: 8pt, line_height: 1}

components:
  # Takes `look`, a style, and `label`.
  swatch:
    row:
      gap: 1.2mm
      valign: middle
      items:
        - shape: {style: "{look}", width: 5mm, height: 2.6mm}
        - text: {value: "{label}", style: figure}

  # Takes `look`, `amount`, `label`, and `unit`, the length of one point.
  share-bar:
    row:
      gap: 1mm
      valign: middle
      items:
        - shape: {style: "{look}", width: "{unit * max(0, number(amount))}", height: 3.5mm}
        - text: {value: "{label}", style: figure, min_size: 6pt, max_lines: 1, grow: true}

  # A pair of bars for each party. Takes `night` and `unit`.
  night-bars:
    repeat:
      each: night.rows
      as: row
      items:
        - row:
            with: {party: "{row.party}", share: "{percent(round(100 * row.seats / seats.total))}"}
            gap: 1mm
            valign: middle
            items:
              - use: {component: party-badge, with: {side: 6.4mm}}
              - text: {value: "{party.code}", style: figure, width: 7mm, min_size: 6pt}
              - column:
                  grow: true
                  items:
                    - use: {component: share-bar, with: {look: vote-bar, amount: "{row.vote}", label: "{row.vote}"}}
                    - use: {component: share-bar, with: {look: seat-bar, amount: "{share}", label: "{words.nights.share}"}}

  # A flag over the first column that reaches a majority. Takes `label`, and the `top` of that column.
  threshold:
    stack:
      x: "{centre}"
      y: 0
      width: 0
      height: "{top}"
      items:
        - shape: {x: 0, y: "{drop}", anchor: top, width: 0.8pt, height: "{top - drop}", fill: red}
        - text: {value: "{label}", style: figure, colour: red, x: -1mm, y: "{drop}", width: 45mm, anchor: top-right, align: right}

  # A column for each vote: the track's seats, and the bonus on top. Takes the plot's `wide` and `tall`.
  bonus-chart:
    stack:
      with:
        step: "{wide / count(leads)}"
        most: "{min(seats.total, track[most-lead].seats + seats.bonus_total)}"
        rise: "{(tall - 4mm) / most}"
        line: "{tall - rise * seats.majority}"
      width: "{wide}"
      height: "{tall + 3.5mm}"
      items:
        - repeat:
            each: range(0, most, 10 * ceil(most / 80))
            items:
              - shape: {x: 0, y: "{tall - rise * item}", width: "{wide}", height: 0.3pt, fill: hairline}
              - text: {value: "{item}", style: tick, x: -1mm, y: "{tall - rise * item}", width: 8mm, anchor: right, align: right}
        - repeat:
            each: leads
            as: square
            items:
              - stack:
                  with:
                    centre: "{step * (loop.index + 0.5)}"
                    won: "{min(seats.total, square.seats + seats.bonus_total)}"
                    top: "{tall - rise * won}"
                    before: "{loop.first ? 0 : leads[loop.index - 1].seats + seats.bonus_total}"
                  items:
                    - shape: {style: bonus-bar, x: "{centre}", y: "{top}", anchor: top, width: "{step * 0.7}", height: "{rise * won}"}
                    - shape: {style: vote-bar, x: "{centre}", y: "{tall}", anchor: bottom, width: "{step * 0.7}", height: "{rise * square.seats}"}
                    - text: {if: number(square.percent) % 5 == 0, value: "{square.percent}", style: tick, x: "{centre}", y: "{tall + 1mm}", anchor: top}
                    - use:
                        if: seats.bonus_total and won >= seats.majority and before < seats.majority
                        component: threshold
                        with: {label: "{words.chart.with}", drop: 4mm}
                    - use: {if: square.majority, component: threshold, with: {label: "{words.chart.without}", drop: 0mm}}
        - shape: {path: "M 0 {line} H {wide}", stroke: white, stroke_width: 2.2pt}
        - shape: {path: "M 0 {line} H {wide}", stroke: red, stroke_width: 1pt, dash: [1.6mm, 0.8mm]}
        - text: {value: "{words.chart.majority}", style: figure, x: 0, y: "{line - 0.7mm}", anchor: bottom-left, fill: white}
