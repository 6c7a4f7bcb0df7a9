format: 1
import: theme
size: mini

text: "{kit.title}"
