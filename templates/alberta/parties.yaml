format: 1
import: alberta/theme
size: paper

column:
  padding: 15mm
  items:
    - text: "{part.title}"
