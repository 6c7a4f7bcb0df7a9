format: 1
import: theme
size: paper

column:
  padding: 15mm
  items:
    - text: "{part.title}"
