# The referee sheet. Its tables, win rates and worked turn are the values that the engine plays.
format: 1
import: superdelegate/theme
size: paper

colours:
  vote-leader: wheat
  vote-trailer: slate

values:
  words: "{text.referee-sheet}"

styles:
  subhead: {font: "{display-font}", weight: bold, line_height: 1.05, size: 11pt}

components:
  # Takes `title`.
  heading:
    row:
      gap: 2.5mm
      valign: middle
      items:
        - text: {value: "{title}", style: display, size: 15pt}
        - shape: {grow: true, height: 1mm, fill: gold}

  # The score sheet has shapes for only so many players. Takes `player` and `side`.
  bot-shape:
    use: {component: player-shape, if: player <= supply.players}

  # One answer of a row, under the faces that give it. Takes `row` and `answer`.
  answer:
    column:
      with: {lettered: "{has(candidates, answer.id)}", dark: "{answer.id == 'trailer'}"}
      padding: [0.9mm, 0.5mm, 0.5mm, 0.5mm]
      gap: 0.5mm
      align: centre
      valign: middle
      radius: 1.2mm
      stroke: ink
      fill: "{lettered ? 'tint' : 'vote'}-{answer.id}"
      colour: "{dark ? 'white' : 'ink'}"
      items:
        - row:
            if: row.rolls
            gap: 0.4mm
            items: [repeat: {each: "range(answer.low, answer.high)", items: [image: {source: "die-{item}", height: 4.6mm}]}]
        - text: {value: "{answer.text}", style: display, size: 9.5pt, align: centre}

  # Takes `row`.
  decision-row:
    row:
      padding: [1mm, 2mm]
      gap: 2.5mm
      valign: middle
      fill: "{row.number % 2 ? 'none' : 'cream'}"
      items:
        - text: {value: "{row.label}", style: subhead, colour: slate, width: 9mm, min_size: 9pt, max_lines: 1}
        - text: {value: "{row.tests ? words.row.tested : words.row.always}", balance: true, grow: true}
        - row:
            width: 72mm
            gap: 1mm
            items: [repeat: {each: row.answers, as: answer, items: [use: {component: answer, grow: "{answer.faces + 3}"}]}]

  # Takes `bot`.
  bot:
    column:
      radius: 2.5mm
      clip: true
      stroke: ink
      stroke_width: 1pt
      items:
        - row:
            padding: [1.3mm, 2mm]
            gap: 2.5mm
            valign: middle
            fill: mist
            items:
              - use: {component: bot-shape, with: {player: "{bot.player}", side: 6.5mm}}
              - text: {value: "{bot.title}", style: display, size: 15pt}
              - text: {if: bot.flavour, value: "{bot.flavour}", italic: true, size: 9pt, grow: true}
              - space: {if: not bot.flavour, grow: true}
              - text: {value: "{words.row.votes}", style: label, size: 9pt}
        - shape: {height: 0.3mm, fill: ink}
        - repeat: {each: bot.rows, as: row, items: [use: decision-row]}

  levels:
    column:
      gap: 1.5mm
      items:
        - use: {component: heading, with: {title: "{words.levels.title}"}}
        - text: "{words.levels.text}"
        - table:
            columns: [1, 1, 1]
            cell_padding: [0.6mm, 2mm]
            valign: middle
            rule: hairline
            items:
              - row:
                  style: display
                  fill: ink
                  colour: white
                  items:
                    - space:
                    - text: {value: "{words.levels.points}", align: centre}
                    - text: {value: "{words.levels.wins}", align: centre}
              - repeat:
                  each: referee.levels
                  as: level
                  items:
                    - row:
                        fill: "{loop.index % 2 ? 'cream' : 'none'}"
                        items:
                          - text: {value: "{words.levels.name}", style: subhead}
                          - text: {value: "{words.levels.change}", align: centre}
                          - text: {value: "{level.wins}", style: subhead, align: centre}
        - text: {value: "{words.levels.note}", with: {games: "{referee.levels[0].games}"}, size: 9pt, italic: true}

  worked-turn:
    column:
      with: {turn: "{referee.example}"}
      gap: 2mm
      items:
        - use: {component: heading, with: {title: "{words.example.title}"}}
        - grid:
            columns: 2
            gap: 2mm
            items:
              - repeat:
                  each: "[turn.leader, turn.trailer]"
                  as: side
                  items:
                    - row:
                        padding: 1.2mm
                        gap: 1.5mm
                        radius: 1.5mm
                        valign: middle
                        fill: "tint-{side.id}"
                        items:
                          - use: {component: candidate-badge, with: {candidate: "{side.id}", side: 6.5mm}}
                          - text: {value: "{words.example.side}", grow: true}
        - text: "{words.example.lead}"
        - repeat:
            each: turn.votes
            as: vote
            items:
              - row:
                  gap: 2mm
                  valign: top
                  items:
                    - use: {component: bot-shape, with: {player: "{vote.bot.player}", side: 4.5mm}}
                    - text: {value: "{words.example.vote}", grow: true}

flow:
  with: {bot_count: "{count(referee.bots)}"}
  style: sheet
  row_gap: 3.5mm
  size: 10pt
  line_height: 1.2
  items:
    - use:
        component: masthead
        with: {title: "{part.title}"}
        items: [text: {value: "{words.subtitle}", icon_colour: player-1, italic: true, align: right, balance: true, before: 10mm, grow: true}]
    - text: {value: "{words.setup}"}
    - grid:
        columns: "{count(words.turn.steps)}"
        gap: 3mm
        items:
          - repeat: {each: words.turn.steps, items: [use: {component: step, with: {number: "{loop.number}", words: "{item}"}}]}
    - text: {value: "{words.terms}", fill: cream, radius: 2mm, padding: [1.6mm, 3mm]}
    - text: {if: players.min > bot_count + 1, value: "{words.more-bots}"}
    - repeat: {each: referee.bots, as: bot, items: [use: bot]}
    - grid: {columns: 2, gap: 7mm, valign: top, items: [use: worked-turn, use: levels]}
