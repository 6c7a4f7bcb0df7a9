# The sections of the referee sheet that no turn needs.
format: 1
import: alberta/panels/tables

components:
  # Takes `title` and `icon`. The slot stands at the end of its rule.
  heading:
    row:
      gap: 1.8mm
      valign: middle
      items:
        - image: {source: "{icon}", height: 5mm, colour: red}
        - text: {value: "{title}", style: display, size: 14pt}
        - shape: {grow: true, height: 0.8mm, fill: gold}
        - slot:

  # A block across the sheet, which stays on one side. Takes `title` and `icon`.
  section:
    column: {wide: true, before: "{roomy ? 5mm : 3mm}", size: "{roomy ? 10pt : 9pt}", gap: 1.3mm, items: [use: heading, slot: ]}

  # What a bot does about a coalition, on one side of it. Takes `table`.
  courting:
    column:
      gap: 1mm
      items:
        - use: habit
        - repeat:
            if: table.plain and table.rows[0].rolls
            each: "table.rows[0].answers"
            as: answer
            items:
              - row:
                  gap: 0.6mm
                  valign: middle
                  items:
                    - repeat: {each: "range(answer.low, answer.high)", items: [image: {source: "die-{item}", height: 4.6mm}]}
                    - text: {value: "{words.row.always}", before: 1.5mm}
        - use: {component: shared-table, if: not table.plain, with: {icon: handshake}}

  # The characters' portraits and flavour.
  cast:
    grid:
      columns: "{party_count}"
      gap: "{gutter}"
      items:
        - repeat:
            each: referee.characters
            as: character
            items:
              - column:
                  gap: 0.8mm
                  items:
                    - row:
                        gap: 1.5mm
                        valign: middle
                        items:
                          - image: {source: "{character.party.portrait}", width: 12mm, height: 12mm, fit: cover, valign: top, form: ellipse, clip: true, fill: "party-{character.party.die}", stroke: ink}
                          - text: {value: "{character.title}", style: subhead, min_size: 9pt, grow: true}
                    - text: {if: character.flavour, value: "{character.flavour}", italic: true}

  # The parties that have a modifier of their own in the debate.
  debate-baggage:
    row:
      gap: 2.5mm
      valign: middle
      items:
        - text: {value: "{words.debate.baggage}", style: row-label}
        - repeat:
            each: parties
            as: party
            items:
              - row:
                  if: party.traits.debate_bonus
                  with: {amount: "{party.traits.debate_bonus}"}
                  gap: 1.2mm
                  valign: middle
                  items: [use: {component: party-badge, with: {side: 5mm}}, text: {value: "{words.modifier}", weight: bold}]
