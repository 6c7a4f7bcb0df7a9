# The rulebook: its cover, the text of rulebook.md, and the summary.
format: 1
import:
  - alberta/theme
  - book
  - alberta/rules-figures
  - alberta/rules-pieces
  - alberta/rules-setup
  - alberta/rules-examples
  - alberta/rules-summary
size: paper

values:
  book-wide-headings: "{['setup', 'rulings']}"
  # A table of rulings, for which a kit gives the heads, needs a booklet's whole page.
  book-folded-breaks: "{has(text.book, 'rulings') ? ['pieces', 'baggage', 'setup', 'rulings'] : ['pieces', 'baggage', 'setup']}"

components:
  # A heading whose anchor is an action's id gets that action's disc.
  book-mark:
    use:
      component: action-disc
      if: has(actions, block.anchor)
      read_as: decoration
      with: {action: "{actions[block.anchor]}", side: "{paper.folded ? 6.8mm : 7.5mm}"}

pages:
  - use:
      component: book-cover
      with: {art: alberta-cover}
      items:
        - use: {component: book-entry, with: {mark: ":star:", title: "{text.book.summary.title}", to: summary}}
  - use:
      component: book-body
      with:
        # A message cannot compare numbers, so the worked example is told these.
        short_of_bonus: "{examples.night.leader_gain < seats.bonus_total}"
        too_many_seats: "{examples.night.correction < 0}"
      items:
        - page_break:
        - use: "{paper.folded ? 'folded-summary' : 'summary'}"
