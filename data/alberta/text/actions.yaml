# The eight actions, as the board, the mats and the summary name them.
actions:
  doorknock:
    name: Doorknock
    brief: Roll the party die and take {doorknock.swing} from whoever it shows.
  dogwhistle:
    name: Dogwhistle
    brief: Take {dogwhistle.swing} from the undecided or from a rival you name.
  pamphlets:
    name: Mail pamphlets
    brief: Put {pamphlets.tokens, plural, one {one of your tokens} other {# of your tokens}} on the waffle.
  fundraise:
    name: Fundraise
    brief: >-
      Sole first {fundraise.first}, last {fundraise.last}, others {fundraise.middle}.
      Sole last by {fundraise.far_behind} or more: lose {fundraise.penalty} instead.
  advertise:
    name: Advertise
    brief: Attack one rival aloud. Each {money.coin} you spend takes {advertise.swing_per_coin} from them.
  oppo:
    name: Oppo
    brief: >-
      Name a rival and roll. On {oppo.hit_from} or more, take {oppo.swing}
      and they fall into the Lake.
  pray:
    name: Pray
    brief: Move oil up {oil.boom} (a boom) or down {oil.peace} (world peace).
  card:
    name: Draw a card
    brief: Read it aloud. Obey an event, or pay a salary to hire staff.
