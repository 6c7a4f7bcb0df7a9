# The quick game on the referee sheet: its rules, and the track of its stops.
format: 1
import: alberta/panels/tables

components:
  # The boxes of one half of the campaign.
  quick-stops:
    grid:
      with: {across: "{min(quick.stops, 8)}"}
      columns: "{across}"
      width: "{across * 6.6mm}"
      gap: 0.8mm
      items:
        - repeat:
            each: "range(1, quick.stops)"
            items:
              - text: {value: "{item}", style: row-label, height: 5.8mm, radius: 1mm, fill: white, stroke: ink, colour: slate, align: centre, valign: middle}

  quick-track:
    row:
      padding: [0.8mm, 2mm]
      gap: 1.8mm
      radius: 2mm
      fill: wheat
      valign: middle
      items:
        - text: {value: "**{words.quick.track}.** {words.quick.reminder}", grow: true}
        - use: quick-stops
        - image: {source: debate, height: 6mm}
        - use: quick-stops
        - image: {source: ballot, height: 6mm}

  # The bots as they first stand, for a player who has the first party.
  quick-line:
    column:
      with: {you: "{blocs[0]}"}
      gap: 1mm
      items:
        - text: {value: "{words.quick.line}", style: row-label, balance: true}
        - row:
            gap: 1mm
            valign: top
            items:
              - repeat:
                  each: "[slice(blocs, 1, quick.bots_per_stop + 1), slice(blocs, quick.bots_per_stop + 1, party_count)]"
                  as: group
                  items:
                    - row:
                        if: group
                        padding: 1.2mm
                        gap: 1.2mm
                        radius: 1.5mm
                        fill: "{loop.first ? 'gold' : 'none'}"
                        items: [repeat: {each: group, as: party, items: [use: {component: party-badge, with: {side: 8mm}}]}]
        - text: {value: "{words.quick.acts}", italic: true}

  quick-wins:
    column:
      gap: 1mm
      items:
        - text: {value: "{words.quick.wins}", style: row-label}
        - repeat:
            each: referee.levels
            as: level
            items:
              - row:
                  padding: [0.3mm, 1.5mm]
                  radius: 1mm
                  fill: "{loop.index % 2 ? 'none' : 'mist'}"
                  items:
                    - text: {value: "{words.levels.name}", grow: true}
                    - text: {value: "{level.variant_wins}", weight: bold}

  quick-game:
    row:
      gap: 5mm
      valign: top
      items:
        - column:
            grow: true
            gap: 1.3mm
            items:
              - text: "{words.quick.setup}"
              - column:
                  padding: 2mm
                  gap: 1mm
                  radius: 2mm
                  fill: cream
                  items:
                    - repeat: {each: words.quick.steps, items: [use: {component: step, with: {number: "{loop.number}", line: "{item}"}}]}
              - repeat: {each: words.quick.rules, items: [text: "{item}"]}
        - column:
            width: 52mm
            gap: 3mm
            items:
              - column:
                  gap: 1mm
                  items:
                    - text: {value: "{words.quick.badge}", style: subhead, colour: red}
                    - text: {value: "{words.quick.lead}", italic: true}
              - use: quick-line
              - use: quick-wins
