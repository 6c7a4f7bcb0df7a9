# The rulebook: its cover, the text of rulebook.md, and the summary.
format: 1
import:
  - superdelegate/theme
  - book
  - book-index
  - superdelegate/rules-pieces
  - superdelegate/rules-setup
  - superdelegate/rules-examples
  - superdelegate/rules-odds
  - superdelegate/rules-summary
size: paper

values:
  # A kit that has heads for a table of rulings is set more loosely, round that wide table.
  loose: "{has(text.book, 'rulings')}"
  book-wide-headings: "{has(text.book, 'rulings') ? ['setup', 'odds', 'rulings', 'credits'] : ['setup']}"
  book-folded-breaks: "{has(text.book, 'rulings') ? ['odds', 'rulings'] : []}"
  book-poster-height: "{paper.folded ? 117mm : 172mm}"

components:
  figure-lectern:
    use: {component: book-spot, with: {art: lectern, tall: 28mm}}

  figure-rosette:
    use: {component: book-spot, with: {art: rosette, tall: "{(paper.folded ? 30mm : 18mm) * (loose ? 2 : 1)}"}}

  figure-rulings:
    use: {component: book-rulings, with: {heads: "{text.book.rulings}"}}

  figure-ruling-index:
    use: {component: book-ruling-index, with: {places: [[turn, tied-primary], [end, tied-finish], [score, tied-score]]}}

pages:
  - use:
      component: book-cover
      with: {art: superdelegate-cover}
      items:
        - use: {component: book-entry, with: {mark: ":star:", title: "{text.book.summary.title}", to: summary}}
        - image: {source: bunting, read_as: decoration, wide: true, height: "{paper.folded ? 8mm : 11mm}", before: "{paper.folded ? 3mm : 5mm}"}
  - use:
      component: book-body
      size: "{paper.large_print ? 11.7pt : loose and not paper.folded ? 10.5pt : 10pt}"
      with:
        # A message can neither count nor compare, so it is told these.
        ballot_count: "{count(ballots)}"
        bot_count: "{referee ? count(referee.bots) : 0}"
        opening_dice: "{track[0].dice}"
        lead_hurts: "{examples.hundred.a.wins < examples.hundred.b.wins}"
      items:
        - image: {source: lectern, if: loose and paper.folded, read_as: decoration, height: 48mm, before: 12mm}
        - page_break: {if: paper.folded and not paper.large_print}
        - image: {source: bunting, if: paper.folded and not paper.large_print, read_as: decoration, height: 16mm}
        - use: summary
        - image: {source: ballot-box, if: paper.folded and not paper.large_print, read_as: decoration, height: 50mm, before: 10mm}
