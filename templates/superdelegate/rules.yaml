# The rulebook: its cover, the text of rulebook.md, and the summary.
format: 1
import:
  - superdelegate/theme
  - book
  - superdelegate/rules-pieces
  - superdelegate/rules-setup
  - superdelegate/rules-examples
  - superdelegate/rules-odds
  - superdelegate/rules-summary
size: paper

values:
  book-wide-headings: "{['setup', 'odds', 'rulings', 'credits']}"

components:
  figure-lectern:
    use: {component: book-spot, with: {art: lectern, tall: 28mm}}

  figure-rosette:
    use: {component: book-spot, with: {art: rosette, tall: 34mm}, before: 6mm}

  figure-rulings:
    use: {component: book-rulings, with: {heads: "{text.book.rulings}"}}

pages:
  - use:
      component: book-cover
      with: {art: superdelegate-cover}
      items:
        - use: {component: book-entry, with: {mark: ":star:", title: "{text.book.summary.title}", to: summary}}
        - image: {source: bunting, wide: true, height: 11mm, before: 5mm}
  - use:
      component: book-body
      size: 10.5pt
      with:
        # A message can neither count nor compare, so it is told these.
        ballot_count: "{count(ballots)}"
        opening_dice: "{track[0].dice}"
        lead_hurts: "{examples.hundred.a.wins < examples.hundred.b.wins}"
      items:
        - use: summary
