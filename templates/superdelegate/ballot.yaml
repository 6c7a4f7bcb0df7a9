# The front of a ballot.
format: 1
import: [superdelegate/theme, superdelegate/pieces]
size: ["{ballot-width}", "{ballot-height}"]

use: {component: ballot-front, with: {player: "{card.player}", candidate: "{card.candidate}"}}
