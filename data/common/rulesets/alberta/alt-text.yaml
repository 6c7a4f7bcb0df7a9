# What a screen reader says for the rulebook's icons and pictures.
alt-text:
  advertise: advertising
  boom: oil boom
  bozo: bozo eruption
  bust: oil bust
  debate: debate
  dogwhistle: dogwhistle
  doorknock: doorknock
  event: event
  fundraise: fundraising
  lake: Lake of Fire
  oil: oil
  oppo: oppo
  pamphlets: pamphlets
  peace: dove
  pray: prayer
  seat: seats
  staff: staff
  strength: strength
  waffle: waffle
  weakness: weakness
  alberta-cover: A campaign bus drives along a prairie road, past a pumpjack and a grain elevator, towards the Legislature
  ballot-box: A ballot box
  board-set-up: The board, ready for play. The poll track runs round its edge and the trail winds inside it. The steps that follow say where each piece goes.
  campaign-bus: A campaign bus
  cow: A cow
  lake-of-fire: A burning lake, with a hat and a campaign sign afloat in it
  lectern: Three lecterns on a spotlit stage
  legislature: The Legislature, with its dome and columns
  pumpjack: A pumpjack
