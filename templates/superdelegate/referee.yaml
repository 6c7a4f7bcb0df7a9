# The referee sheet. Its tables, win rates and worked turn are the values that the engine plays.
format: 1
import: superdelegate/theme
size: paper

colours:
  vote-leader: wheat
  vote-trailer: slate
  vote-stake-leader: white
  vote-stake-trailer: white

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
      padding: [0.7mm, 0.5mm, 0.4mm, 0.5mm]
      gap: 0.3mm
      align: centre
      valign: middle
      radius: 1.2mm
      stroke: ink
      dash: "{contains(answer.id, 'stake') ? [1.2mm, 0.8mm] : []}"
      fill: "{lettered ? 'tint' : 'vote'}-{answer.id}"
      colour: "{dark ? 'white' : 'ink'}"
      items:
        - row:
            if: row.rolls
            gap: 0.4mm
            items: [repeat: {each: "range(answer.low, answer.high)", items: [image: {source: "die-{item}", height: 4.2mm}]}]
        - text: {value: "{answer.text}", style: display, size: 9.5pt, align: centre}

  # Takes `row`.
  decision-row:
    row:
      with:
        # A row has an answer for each face at most.
        all: "{row.answers}"
        end: "{count(all) - 1}"
        ids: "{all[0].id} {all[min(1, end)].id} {all[min(2, end)].id} {all[min(3, end)].id} {all[min(4, end)].id} {all[end].id}"
        staked: "{contains(ids, 'stake')}"
      padding: [0.6mm, 2mm]
      gap: 2.5mm
      valign: middle
      fill: "{row.number % 2 ? 'none' : 'cream'}"
      items:
        - text: {value: "{row.label}", style: subhead, colour: slate, width: 9mm, min_size: 9pt, max_lines: 1}
        - text: {if: staked, value: "{words.stakes.tag}", style: display, size: 9pt, fill: red, colour: white, radius: 1mm, padding: [0.9mm, 1.2mm], align: centre}
        - text:
            value: "{staked ? words.stakes[row.tests ? 'tested' : 'always'] : words.row[row.tests ? 'tested' : 'always']}"
            balance: true
            grow: true
        - row:
            width: 72mm
            gap: 1mm
            items: [repeat: {each: row.answers, as: answer, items: [use: {component: answer, grow: "{answer.faces + 3}"}]}]

  # A box to tick for each of a bot's stakes.
  stake-boxes:
    row:
      with: {across: "{max(1, min(stakes.each, 12))}"}
      padding: [0.8mm, 2mm]
      gap: 2.5mm
      valign: middle
      fill: blush
      items:
        - text: {value: "{words.stakes.boxes}", size: 9pt, align: right, grow: true}
        - row:
            width: 72mm
            items:
              - grid:
                  columns: "{across}"
                  width: "{across * 5.4mm - 1mm}"
                  gap: 1mm
                  items: [repeat: {each: "range(1, stakes.each)", items: [shape: {height: 4.4mm, radius: 0.8mm, fill: white, stroke: ink}]}]

  # Takes `bot`.
  bot:
    column:
      radius: 2.5mm
      clip: true
      stroke: ink
      stroke_width: 1pt
      items:
        - row:
            padding: [0.8mm, 2mm]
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
        - use: {component: stake-boxes, if: stakes}

  levels:
    column:
      gap: 1.5mm
      items:
        - table:
            columns: "{stakes ? ['auto', 'auto', 1, 1.5, 1] : [1, 1, 1]}"
            cell_padding: [0.4mm, 1.2mm]
            valign: middle
            rule: hairline
            items:
              - row:
                  style: display
                  size: 9pt
                  fill: ink
                  colour: white
                  items:
                    - text: "{words.levels.title}"
                    - text: {value: "{words.levels.points}", align: centre}
                    - text: {value: "{words.levels.wins}", align: centre}
                    - text: {if: stakes, value: "{words.stakes.wins}", align: centre}
                    - text: {if: stakes, value: "{words.levels.wins}", align: centre}
              - repeat:
                  each: referee.levels
                  as: level
                  items:
                    - row:
                        fill: "{loop.index % 2 ? 'cream' : 'none'}"
                        items:
                          - text: {value: "{words.levels.name}", style: subhead}
                          - text: {value: "{level.points ? words.levels.change : words.levels.no-change}", align: centre}
                          - text: {value: "{level.wins}", style: subhead, align: centre}
                          - text: {if: stakes, value: "{level.points_with_stakes ? words.stakes.change : words.levels.no-change}", align: centre}
                          - text: {if: stakes, value: "{level.variant_wins}", style: subhead, align: centre}

  setup:
    row:
      gap: 4mm
      valign: middle
      items:
        - column:
            grow: true
            gap: 1mm
            items:
              - use: {component: heading, with: {title: "{words.start.title}"}}
              - text: "{words.setup}"
              - text: {if: players.min <= 3, value: "{words.start.two}", icon_colour: player-3}
              - text: "{words.levels.text}"
              - text: {if: players.min > bot_count + 1, value: "{words.more-bots}"}
        - use: {component: levels, width: 78mm}

  stakes-in-brief:
    column:
      gap: 1.5mm
      items:
        - use: {component: heading, with: {title: "{words.stakes.title}"}}
        - text: "{words.stakes.text}"
        - text: "{words.stakes.bots}"

  worked-turn:
    column:
      with: {turn: "{referee.example}"}
      gap: 1.2mm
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
                        padding: [0.5mm, 1.2mm]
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
  # English is short, and spends the room that other languages need on air and larger type.
  row_gap: "{language.tag == 'en' ? 3mm : 2mm}"
  size: "{language.tag == 'en' ? 9.5pt : 9pt}"
  line_height: 1.15
  items:
    - use:
        component: masthead
        with: {title: "{part.title}"}
        items: [text: {value: "{words.subtitle}", icon_colour: player-1, italic: true, align: right, balance: true, before: 10mm, grow: true}]
    - use: setup
    - column:
        padding: [1.4mm, 2mm, 1mm, 2mm]
        gap: 0.8mm
        radius: 2mm
        fill: cream
        items:
          - grid:
              columns: "{count(words.turn.steps) == 4 ? [8, 10, 9, 7.8] : count(words.turn.steps)}"
              gap: 2.5mm
              items:
                - repeat: {each: words.turn.steps, items: [use: {component: step, with: {number: "{loop.number}", words: "{item}"}}]}
          - text: "{words.terms}"
    - repeat: {each: referee.bots, as: bot, items: [use: bot]}
    - grid: {columns: "{stakes ? 2 : 1}", gap: 6mm, valign: top, items: [use: worked-turn, use: {component: stakes-in-brief, if: stakes}]}
    - text: {value: "{words.levels.note}", with: {games: "{referee.levels[0].games}"}, size: 9pt, colour: slate}
