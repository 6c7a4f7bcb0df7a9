# A mat for each leader, three to a sheet, and a briefing note in the spare place.
format: 1
import: alberta/theme
size: paper

values:
  mat-width: 196mm
  mat-height: 88.6mm

styles:
  rule: {size: 8pt, line_height: 1.15}
  flavour: {size: 8pt, min_size: 7pt, line_height: 1.15, italic: true, colour: slate}
  points: {paragraph_gap: 3.5mm, balance: true}
  subhead: {font: "{display-font}", weight: bold, line_height: 1.05, size: 12pt}

components:
  # The cut line, and a frame 3 mm inside it.
  mat:
    stack:
      style: cut
      width: "{mat-width}"
      height: "{mat-height}"
      padding: 3.2mm
      items:
        - column: {direction: reading, radius: 2.4mm, clip: true, stroke: ink, stroke_width: 0.9pt, items: [{slot: {}}]}

  banner:
    row:
      height: 9.8mm
      padding: [0, 3mm]
      gap: 2.2mm
      valign: middle
      fill: "party-{party.die}"
      colour: "on-party-{party.die}"
      items:
        - image: {source: "{party.emblem}", height: 7mm}
        - text: {value: "{party.name}", style: display, size: 19pt, min_size: 11pt, max_lines: 1, grow: true}
        - text: {value: "{party.code}", style: display, size: 12pt, after: 4mm}
        - text: {value: "{text.mat.die}", style: label}
        - image: {source: "die-{party.die}", height: 7mm}

  # Takes `side`: weakness or strength.
  baggage:
    column:
      with: {load: "{party[side]}"}
      padding: [2.2mm, 0, 0.6mm, 0]
      gap: 0.8mm
      items:
        - text: {value: ":{side}: {text.mat[side]}", style: label, colour: "{side == 'weakness' ? 'red' : 'blue'}"}
        - text: {value: "{load.title}", style: subhead, min_size: 9pt, max_lines: 1}
        - text: {value: "{load.text}", size: 10pt, min_size: 8pt, line_height: 1.15, max_lines: 2, balance: true}
        - text: {if: load.flavour, value: "{load.flavour}", style: flavour, balance: true, grow: true}

  purse:
    column:
      width: 24mm
      padding: [2mm, 0]
      gap: 1mm
      valign: middle
      items:
        - image: {source: money, height: 9mm}
        - text: {value: "{text.mat.money}", style: label, align: centre}
        - text: {value: "{party.traits.start_money}", style: display, size: 17pt, min_size: 9pt, max_lines: 1, align: centre}

  action:
    row:
      with:
        hampered: >-
          {action.id == 'dogwhistle' and not party.traits.can_dogwhistle
          or action.id == 'fundraise' and party.traits.fundraise_cap != none}
      gap: 1.4mm
      valign: top
      items:
        - use: {component: action-disc, with: {side: 6.6mm}}
        - column:
            grow: true
            items:
              - row:
                  gap: 1.5mm
                  valign: middle
                  items:
                    - text: {value: "{action.name}", style: display, size: 9pt}
                    - text: {if: hampered, value: "{text.mat.baggage-applies}", style: label, size: 6pt, tracking: 0, colour: red}
              - text: {value: "{action.brief}", style: rule, line_height: 1.1}

  staff-edge:
    row:
      height: 5.4mm
      padding: [0, 3mm]
      gap: 2.5mm
      valign: middle
      fill: cream
      items:
        - text: {value: "{text.mat.staff}", style: label, size: 8pt}
        - text: {value: "{text.mat.staff-hint}", style: rule, grow: true}
        - repeat: {each: "range(1, 3)", items: [{image: {source: chevron, height: 3mm, rotate: 90}}]}

  leader-mat:
    use:
      component: mat
      items:
        - use: banner
        - row:
            padding: [0, 2mm, 0, 3mm]
            gap: 4mm
            grow: true
            items:
              - image: {source: "{party.portrait}", width: 28mm, padding: [1.5mm, 0, 0, 0], valign: bottom}
              - use: {component: baggage, with: {side: weakness}, grow: true}
              - use: {component: baggage, with: {side: strength}, grow: true}
              - use: purse
        - shape: {height: 0.25mm, fill: ink}
        - grid:
            columns: [1, 1.04, 0.88, 1.12]
            padding: [2mm, 2mm, 1.6mm, 3mm]
            gap: 2mm
            row_gap: 1.5mm
            items:
              - repeat: {each: actions, as: action, items: [{use: action}]}
        - use: staff-edge

  die-key:
    grid:
      columns: 2
      gap: 2mm
      row_gap: 5mm
      items:
        - repeat:
            each: blocs
            as: party
            items:
              - row:
                  gap: 1.2mm
                  valign: middle
                  items:
                    - image: {source: "die-{party.die}", height: 8.5mm}
                    - use: {component: party-badge, with: {side: 7.5mm}}
                    - text: {value: "{party.short}", style: display, size: 9pt, min_size: 7pt, grow: true}

  briefing-note:
    use:
      component: mat
      with: {aid: "{text.mat.aid}"}
      items:
        - row:
            height: 9.8mm
            padding: [0, 3mm]
            align: spread
            valign: middle
            fill: wheat
            items:
              - text: {value: "{aid.title}", style: display, size: 19pt}
              - text: {value: "{aid.subtitle}", size: 9pt, italic: true}
        - row:
            padding: [5mm, 3.5mm, 2mm, 3.5mm]
            gap: 5mm
            size: 10pt
            min_size: 8pt
            line_height: 1.2
            grow: true
            items:
              - column:
                  width: 72mm
                  gap: 3mm
                  items:
                    - text: {value: "{aid.die}", style: subhead}
                    - use: die-key
                    - text: {value: "{aid.random}", balance: true, before: 6mm}
              - column:
                  gap: 3mm
                  grow: 1
                  items:
                    - text: {value: "{aid.turn}", style: subhead}
                    - text: {value: ":die:\t{aid.move}\n:pawn:\t{aid.act}\n:poll:\t{aid.floor}", style: points, grow: true}
              - column:
                  gap: 3mm
                  grow: 1.15
                  items:
                    - text: {value: "{aid.stops}", style: subhead}
                    - text: {value: ":debate:\t{aid.debate}\n:lake:\t{aid.lake}\n:ballot:\t{aid.election}", style: points, grow: true}

flow:
  padding: ["{(paper.height - 3 * mat-height) / 2 - 0.1mm}", "{(paper.width - mat-width) / 2}"]
  row_gap: 0
  items:
    - repeat: {each: parties, as: party, items: [{use: {component: leader-mat, piece: "{party.name}"}}]}
    - use: {component: briefing-note, piece: "{text.mat.aid.title}"}
