# The rulebook's small figures: spot pictures, the party die, the parties, a turn and the rulings.
format: 1
import: [alberta/theme, book, book-index]

values:
  sample-roll: "{min(2, board.debate)}"
  # The sections that state rulings, each with those that it states.
  ruling-places:
    - [setup, setup-repeat, flat-start, incumbent-six]
    - [turn, no-action]
    - [actions, doorknock-self, fundraise-all-tied, fundraise-broke, ad-overspend, oppo-immune, oil-range]
    - [floor, undecided-floor]
    - [deck, empty-deck]
    - [debate, debate-tie, lake-waiting]
    - [election-day, election-overshoot]
    - [night, oil-short, oil-self, lead-tie, short-seats, seat-total]

components:
  figure-legislature: {use: {component: book-spot, with: {art: legislature, tall: "{paper.large_print ? 50mm : paper.folded ? 70mm : 31mm}"}}}
  figure-lake: {use: {component: book-spot, with: {art: lake-of-fire, tall: 28mm}}}
  figure-debate: {use: {component: book-spot, with: {art: lectern, tall: 32mm}}}
  figure-waffle: {use: {component: book-spot, with: {art: art/waffle, tall: 24mm}}}
  figure-oil: {use: {component: book-spot, with: {art: pumpjack, tall: 30mm}}}
  figure-ballot: {use: {component: book-spot, with: {art: ballot-box, tall: 28mm}}}
  figure-cow: {use: {component: book-spot, with: {art: cow, tall: "{paper.folded ? 54mm : 38mm}"}}}
  figure-bus: {use: {component: book-spot, with: {art: campaign-bus, tall: "{paper.folded ? 30mm : 18mm}"}}}
  figure-rulings: {use: {component: book-rulings, with: {heads: "{text.book.rulings}"}}}
  figure-ruling-index: {use: {component: book-ruling-index, with: {places: "{ruling-places}"}}}

  figure-party-die:
    grid:
      columns: "{paper.folded ? 3 : 2}"
      gap: 3mm
      row_gap: 1.5mm
      before: 2.5mm
      after: 2.5mm
      items:
        - repeat:
            each: blocs
            as: party
            items:
              - row:
                  read_as: paragraph
                  gap: 1.5mm
                  valign: middle
                  items:
                    - image: {source: "die-{party.die}", width: 6mm}
                    - use: {component: party-badge, with: {side: 6mm}, read_as: decoration}
                    - text: {value: "{party.short}", style: display, grow: true}

  figure-parties:
    column:
      split: true
      gap: 5.5mm
      before: 4mm
      items:
        - repeat: {each: parties, as: party, items: [use: party-profile]}

  # Takes `party`.
  party-profile:
    row:
      gap: 3mm
      items:
        - image: {source: "{party.portrait}", read_as: decoration, width: "{paper.folded ? 21mm : 17mm}", valign: bottom, fill: mist, radius: 2mm, clip: true}
        - column:
            grow: true
            gap: 0.6mm
            size: "{book-small}"
            line_height: 1.2
            icon_colour: ink
            items:
              - row:
                  gap: 1.5mm
                  valign: middle
                  items:
                    - use: {component: party-badge, with: {side: 5mm}, read_as: decoration}
                    - text: {value: "{party.name}", read_as: heading-2, style: book-subtitle, size: "{paper.large_print ? 13pt : 11pt}", grow: true}
              - text: ":weakness:\t*{party.weakness.title}* – {party.weakness.text}"
              - text: ":strength:\t*{party.strength.title}* – {party.strength.text}"

  # The squares round the half-way mark, where a majority starts.
  figure-seats:
    column:
      gap: 1.5mm
      padding: [1mm, 0]
      items:
        - row:
            # The squares run as they do on the board, in any language.
            direction: fixed
            align: "{language.right_to_left ? 'right' : 'left'}"
            items:
              - repeat:
                  each: slice(track, 47, 54)
                  items:
                    - use: {component: small-square, with: {square: "{item}"}, read_as: paragraph}
        - text: {value: "{block.text}", style: book-caption}

  # Takes `square`, an item of `track`.
  small-square:
    column:
      width: 11.5mm
      padding: [2mm, 0.8mm, 0.5mm, 0]
      gap: 0.8mm
      fill: "{square.majority ? 'gold' : 'cream'}"
      stroke: ink
      icon_colour: ink
      items:
        - text: {value: "{number(square.percent)}", style: book-title, align: centre}
        - text: {value: ":seat: {square.seats}", style: display, size: "{book-small}", align: right}

  figure-turn:
    column:
      with: {roll: "{sample-roll}", from: "{board.spaces[0]}", to: "{board.spaces[sample-roll]}"}
      before: 2.5mm
      after: 2.5mm
      gap: 1.5mm
      items:
        - use: trail-sample
        - text: {value: "{text.book.turn}", style: book-caption}

  # The first spaces of the real trail, with a pawn about to move along them in the direction of reading.
  trail-sample:
    track:
      with: {length: "{paper.folded ? 116 : 84.5}"}
      height: 16mm
      each: slice(board.spaces, 0, sample-roll + 1)
      along: "M {language.right_to_left ? length + 3.5 : 0.5} 8 h {language.right_to_left ? 0 - length : length}"
      thickness: 15mm
      point: 3mm
      cell_size: ["{paper.folded ? 33mm : 25mm}", 15mm]
      items:
        - shape: {path: "{cell.outline}", fill: "{loop.last ? 'wheat' : 'cream'}", stroke: ink, stroke_width: 1pt}
        - column:
            read_as: paragraph
            direction: reading
            anchor: centre
            align: centre
            gap: 1mm
            items:
              - text: {value: "{item.name}", style: display, size: "{book-small}", align: centre}
              - row:
                  gap: 1mm
                  items:
                    - image: {source: pawn, if: loop.first, width: 6mm}
                    - image: {source: "die-{sample-roll}", if: loop.first, width: 6mm}
                    - repeat: {each: item.actions, as: action, items: [{use: {component: action-disc, with: {side: "{min(7mm, 24mm / count(item.actions) - 1mm)}"}, alt: "{action.name}"}}]}
