# What `simulate --report` draws: a page on the players and the game, then the cards, if the game has any.
format: 1
import: charts
size: paper

values:
  words: "{text.simulation-report}"
  seats: "{count(simulation.players)}"
  even: "{percent(round(1000 / seats) / 10)}"
  # With more seats than this, their chart would not fit a page. The chart of wins shows the same.
  shows-factors: "{count(simulation.factors.rows) > 0 and count(simulation.factors.rows) <= 16}"
  # The height that the first page's two main charts share, after the title, the headings and the factors.
  room: "{paper.height - 142mm - (shows-factors ? 27mm + 9mm * count(simulation.factors.rows) : 0mm) - (simulation.unfinished ? 7mm : 0mm)}"
  player-height: "{max(3.3mm, min(14mm, room * 0.55 / seats))}"
  histogram-height: "{max(24mm, min(80mm, room - seats * player-height))}"

styles:
  heading: {font: "{display-font}", weight: bold, line_height: 1.05, size: 14pt, colour: blue}
  figure: {font: "{display-font}", weight: bold, line_height: 1, size: 9pt, features: tnum}
  hint: {size: 8.5pt, line_height: 1.2, italic: true, colour: slate}

components:
  # Takes `title`.
  heading:
    text: {value: "{title}", style: heading, bookmark: "{title}", keep: true, before: 6mm, after: 1.5mm}

  # Takes `icon`, `label`, `figure` and `note`.
  headline:
    row:
      grow: true
      padding: 3mm
      gap: 3mm
      radius: 2.4mm
      fill: cream
      valign: middle
      items:
        - image: {source: "{icon}", width: 9mm, colour: blue}
        - column:
            grow: true
            gap: 0.8mm
            items:
              - text: {value: "{label}", style: label}
              - text: {value: "{figure}", style: display, size: 20pt, min_size: 11pt, max_lines: 1}
              - text: {value: "{note}", size: 7.5pt, line_height: 1.1, colour: slate}

  # Takes `amount`, a percentage. `whole`, here and below, is for a kit that words these figures itself.
  share:
    text: {with: {whole: "{number(amount) % 1 == 0}"}, value: "{words.share}", style: figure, align: right}

  # Takes `amount`, in points.
  change:
    text: {with: {whole: "{amount % 1 == 0}"}, value: "{words.change}", style: figure, align: right}

  # The head of one of two charts that stand side by side. Takes `label` and `signed`.
  panel-head:
    use: {component: chart-axis-head, items: [use: tick-labels]}

  players:
    table:
      with:
        peak: "{max(number(simulation.highest), 100 / seats)}"
        step: "{peak <= 5 ? 1 : peak <= 10 ? 2 : peak <= 25 ? 5 : peak <= 50 ? 10 : 20}"
        from: 0
        to: "{ceil(peak / step) * step}"
        tall: "{player-height}"
        signed: false
      columns: [32mm, auto, 1, 14mm, 6mm, 1, 14mm]
      valign: middle
      split: true
      header: 1
      items:
        - row:
            valign: stretch
            items:
              - text: {value: "{words.players.player}", style: label, padding: [0, 2mm, 0, 0]}
              - use: {component: chart-column-head, with: {label: "{words.players.policy}", least: 15mm, margins: "{[0mm, 3mm, 0mm, 0mm]}", side: left}}
              - use: {component: panel-head, with: {label: "{words.first}"}}
              - space: {span: 2}
              - use: {component: panel-head, with: {label: "{words.wins}"}}
              - space: {}
        - repeat:
            each: simulation.players
            as: player
            items:
              - row:
                  size: "{tall < 5mm ? 8pt : 9.5pt}"
                  line_height: 1
                  items:
                    - text: {value: "{player.name ? player.name : words.players.unnamed}", padding: [0, 2mm, 0, 0]}
                    - text: {value: "{words.players.policy-name}", size: 8pt, colour: slate, padding: [0, 2mm, 0, 0]}
                    - use: {component: share-plot, with: {result: "{player.first}", paint: sky}}
                    - use: {component: share, with: {amount: "{player.first.share}"}}
                    - space: {}
                    - use: {component: share-plot, with: {result: "{player.wins}", paint: gold}}
                    - use: {component: share, with: {amount: "{player.wins.share}"}}

  # Takes `bins` and `bin`, the number of rounds in each.
  histogram:
    stack:
      with:
        peak: "{max(number(simulation.length.tallest), 1)}"
        step: "{peak <= 4 ? 1 : peak <= 8 ? 2 : peak <= 20 ? 5 : peak <= 40 ? 10 : 25}"
        to: "{ceil(peak / step) * step}"
        tall: "{histogram-height}"
        # Empty places on either side keep a few bars from growing into slabs.
        places: "{max(count(bins), 9)}"
        wide: "{(page.width - 40mm) / places}"
        left: "{10mm + wide * (places - count(bins)) / 2}"
        base: "{tall + 4mm}"
        mean: "{left + wide * ((simulation.length.mean - bins[0].rounds + 0.5) / bin)}"
      height: "{base + 4.5mm}"
      items:
        - repeat:
            each: range(0, to, step)
            items:
              - shape: {x: 10mm, y: "{base - tall * item / to}", width: "{wide * places}", height: 0.3pt, fill: hairline}
              - text: {value: "{percent(item)}", style: tick, x: 8.5mm, y: "{base - tall * item / to}", anchor: right}
        - repeat:
            each: bins
            items:
              - shape:
                  x: "{left + wide * (loop.index + 0.5)}"
                  y: "{base}"
                  anchor: bottom
                  width: "{wide * 0.86}"
                  height: "{tall * number(item.share) / to}"
                  fill: sky
              - text:
                  if: loop.count <= 28 or loop.index % 2 == 0
                  value: "{item.rounds}"
                  style: tick
                  x: "{left + wide * (loop.index + 0.5)}"
                  y: "{base + 1.5mm}"
                  anchor: top
        - shape: {x: 10mm, y: "{base}", width: "{wide * places}", height: 0.9pt, fill: ink}
        - shape:
            x: "{mean}"
            y: 3mm
            width: 0
            height: "{tall + 1mm}"
            path: "M0 0 V{number(tall) + 1}"
            stroke: red
            stroke_width: 0.8pt
            dash: [1.1mm, 0.7mm]
        - text: {value: "{words.length.mean}", style: label, colour: red, x: "{mean}", y: 0, anchor: top}

  factors:
    table:
      with:
        rows: "{simulation.factors.rows}"
        peak: "{max(simulation.factors.reach, 1)}"
        # With two rows at most, the first and last tell whether anything lies left of zero.
        last: "{reverse(rows)[0]}"
        positive: "{count(rows) <= 2 and min(min(rows[0].first.low, rows[0].wins.low), min(last.first.low, last.wins.low)) >= 0}"
        extent: "{positive ? peak : 2 * peak}"
        step: "{extent <= 6 ? 1 : extent <= 12 ? 2 : extent <= 30 ? 5 : extent <= 60 ? 10 : extent <= 120 ? 20 : 50}"
        to: "{ceil(peak / step) * step}"
        from: "{positive ? 0 : 0 - to}"
        tall: 9mm
        stem: true
        signed: true
      columns: [47mm, 1, 14mm, 6mm, 1, 14mm]
      valign: middle
      items:
        - row:
            valign: stretch
            items:
              - text: {value: "{words.factors.factor}", style: label, padding: [0, 2mm, 0, 0]}
              - use: {component: panel-head, with: {label: "{words.first}"}}
              - space: {span: 2}
              - use: {component: panel-head, with: {label: "{words.wins}"}}
              - space: {}
        - repeat:
            each: rows
            as: factor
            items:
              - row:
                  items:
                    - text:
                        value: "{factor.name or factor.id}"
                        size: 9.5pt
                        line_height: 1
                        padding: [0, 2mm, 0, 0]
                    - use: {component: effect-plot, with: {result: "{factor.first}"}}
                    - use: {component: change, with: {amount: "{factor.first.change}"}}
                    - space: {}
                    - use: {component: effect-plot, with: {result: "{factor.wins}"}}
                    - use: {component: change, with: {amount: "{factor.wins.change}"}}

  cards:
    table:
      with:
        peak: "{max(simulation.cards.reach_of_wins, 1)}"
        step: "{peak <= 6 ? 1 : peak <= 12 ? 2 : peak <= 30 ? 5 : peak <= 60 ? 10 : peak <= 100 ? 25 : 50}"
        to: "{ceil(peak / step) * step}"
        from: "{0 - to}"
        tall: 4mm
        stem: false
        signed: true
      columns: [8mm, 44mm, 1, auto, auto, auto]
      valign: middle
      split: true
      header: 1
      items:
        - row:
            valign: bottom
            items:
              - space: {}
              - text: {value: "{words.cards.card}", style: label, padding: [0, 2mm, 0.8mm, 0]}
              - column:
                  items:
                    # The axis runs from left to right in any language.
                    - grid:
                        direction: fixed
                        columns: 2
                        items:
                          - text: {value: "{words.cards.worse}", style: label, colour: red, padding: [0, 1mm], align: centre}
                          - text: {value: "{words.cards.better}", style: label, colour: blue, padding: [0, 1mm], align: centre}
                    - stack: {height: "{7.5mm - 7.7pt}", items: [use: tick-labels]}
              - use: {component: chart-column-head, with: {label: "{words.cards.change}", least: 18mm, margins: "{[0mm, 0mm, 0.8mm, 5mm]}", side: right}}
              - use: {component: chart-column-head, with: {label: "{words.cards.interval}", least: 25mm, margins: "{[0mm, 0mm, 0.8mm, 3mm]}", side: right}}
              - use: {component: chart-column-head, with: {label: "{words.cards.cases}", least: 15mm, margins: "{[0mm, 1mm, 0.8mm, 3mm]}", side: right}}
        - repeat:
            each: simulation.cards.rows
            as: card
            items:
              - row:
                  with: {result: "{card.wins}", amount: "{card.wins.change}"}
                  fill: "{loop.index % 2 == 0 ? 'cream' : 'none'}"
                  size: 8pt
                  line_height: 1
                  items:
                    - text: {value: "{loop.number}", style: tick, align: right, padding: [0, 2mm, 0, 0]}
                    - text: {value: "{card.name ? card.name : card.id}", padding: [0, 2mm, 0, 0]}
                    - use: effect-plot
                    - use: {component: change, size: 8pt}
                    - text:
                        with: {whole-low: "{result.low % 1 == 0}", whole-high: "{result.high % 1 == 0}"}
                        value: "{words.span}"
                        style: tick
                        padding: [0, 0, 0, 2mm]
                        align: right
                    - text: {value: "{card.cases}", style: tick, align: right, padding: [0, 1mm, 0, 0]}

flow:
  padding: [13mm, 15mm, 17mm, 15mm]
  # A word that is too long for its column shrinks.
  min_size: 6pt
  overlay:
    - row:
        direction: reading
        x: 15mm
        y: "{page.height - 12mm}"
        width: "{page.width - 30mm}"
        style: label
        colour: slate
        gap: 4mm
        align: spread
        items:
          - text: "{words.footer}"
          - text: "{words.page}"
  items:
    - row:
        gap: 6mm
        valign: middle
        items:
          - column:
              grow: true
              gap: 1.5mm
              items:
                - text: {value: ":poll: {words.title}", style: label, size: 9pt, colour: red}
                - text: {value: "{kit.title}", style: display, size: 28pt, min_size: 14pt, max_lines: 1}
                - text: "{words.run}"
                - text: {if: simulation.unfinished, value: "{words.unfinished}", colour: red}
          - image: {source: "{simulation.counts_steps ? 'trophy' : 'ballot-box'}", height: 22mm}

    - row:
        before: 4mm
        gap: 3mm
        items:
          - repeat:
              each: simulation.endings
              as: ending
              items:
                - use:
                    component: headline
                    with:
                      result: "{ending.result}"
                      icon: "{ending.icon}"
                      label: "{ending.label}"
                      figure: "{result.share}"
                      note: "{words.figures.interval}"
          - use:
              component: headline
              with:
                result: "{simulation.no_winner}"
                icon: cross
                label: "{words.figures.no-winner}"
                figure: "{result.share}"
                note: "{words.figures.interval}"
          - use:
              if: simulation.length.bins
              component: headline
              with:
                icon: hourglass
                label: "{words.figures.length}"
                figure: "{words.figures.rounds}"
                note: "{words.figures.round}"

    - use: {component: heading, with: {title: "{words.players.title}"}}
    - use: players
    - text: {value: "{words.players.hint}", style: hint, before: 2mm}

    - column:
        if: simulation.length.bins
        with:
          bins: "{simulation.length.bins}"
          bin: "{count(bins) > 1 ? bins[1].rounds - bins[0].rounds : 1}"
        before: 6mm
        items:
          - use: {component: heading, with: {title: "{words.length.title}"}}
          - use: histogram
          - text: {value: "{words.length.hint}", style: hint, before: 1mm}

    - column:
        if: shows-factors
        before: 6mm
        items:
          - use: {component: heading, with: {title: "{words.factors.title}"}}
          - use: factors
          - text: {value: "{words.factors.hint}", style: hint, before: 2mm}

    - page_break: {if: simulation.cards.rows}
    - column:
        if: simulation.cards.rows
        split: true
        items:
          - use: {component: heading, with: {title: "{words.cards.title}"}}
          - text: {value: "{words.cards.subtitle}", size: 9.5pt, after: 3mm}
          - use: cards
          - text: {value: "{words.cards.hint}", style: hint, before: 2mm}
