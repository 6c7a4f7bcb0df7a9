# The back of every ballot.
format: 1
import: [superdelegate/theme, superdelegate/pieces]
size: ["{ballot-width}", "{ballot-height}"]

use: ballot-back
