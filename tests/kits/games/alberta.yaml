# Played by a model from the printed kit alone, with a list of dice.
format: 1
players: 5
referee:
  level: standard
  bots: [alberta-party, green, liberal, ucp]
moves:
  - roll 4
  - roll 6
  - roll 1
  - roll 3
  - roll 2
  - roll 3
  - pamphlets
  - roll 2
  - card
  - draw magpie
  - roll 6
  - card
  - draw carbon-neutral-tour
  - roll 1
  - doorknock
  - roll 3
  - roll 5
  - fundraise
  - roll 3
  - oppo
  - name ucp
  - roll 6
  - roll 1
  - pamphlets
  - roll 4
  - advertise
  - name alberta-party
  - spend 2
  - roll 4
  - fundraise
  - roll 4
  - pamphlets
  - roll 1
  - card
  - draw modest-workspace
  - roll 2
  - card
  - draw lifeguard
  - accept
  - roll 5
  - pamphlets
  - roll 6
  - pamphlets
  - roll 2
  - card
  - draw name-recognition
  - roll 5
  - doorknock
  - roll 2
  - roll 3
  - card
  - draw own-research
  - roll 4
  - card
  - draw floor-crossing
  - option 1
  - roll 6
  - roll 3
  - fundraise
  - roll 4
  - roll 2
  - card
  - draw pothole
  - option 1
  - roll 4
  - roll 1
  - pamphlets
  - roll 5
  - doorknock
  - roll 2
  - roll 4
  - pamphlets
  - roll 2
  - card
  - draw tree-hugger
  - roll 5
  - fundraise
  - roll 3
  - pamphlets
  - roll 6
  - roll 4
  - roll 5
  - roll 5
  - roll 3
  - roll 2
  - roll 1
  - roll 4
  - pamphlets
  - roll 1
  - card
  - draw firm-maybe
  - name ndp
  - roll 1
  - card
  - draw bagman
  - accept
  - roll 6
  - card
  - draw speechwriter
  - decline
  - roll 3
  - card
  - draw ominous-narrator
  - accept
  - roll 5
  - advertise
  - name ndp
  - spend 7
  - roll 3
  - pamphlets
  - roll 2
  - card
  - draw sales-tax
  - roll 5
  - card
  - draw rail-study
  - roll 1
  - doorknock
  - roll 3
  - roll 6
  - oppo
  - name green
  - roll 6
  - roll 3
  - card
  - draw oppo-researcher
  - accept
  - roll 2
  - pamphlets
  - roll 3
  - card
  - draw old-blog
  - name alberta-party
  - roll 4
  - roll 3
  - advertise
  - name alberta-party
  - spend 5
  - roll 3
  - roll 2
  - advertise
  - name alberta-party
  - spend 8
  - roll 2
  - pamphlets
  - roll 1
  - oppo
  - name ucp
  - roll 6
  - roll 5
  - advertise
  - name alberta-party
  - spend 5
  - roll 3
  - card
  - draw orphan-well
  - option 2
  - roll 5
  - pamphlets
  - roll 1
  - dogwhistle
  - name undecided
  - roll 3
  - dogwhistle
  - name undecided
  - roll 4
  - roll 5
  - roll 5
  - card
  - draw middle-of-the-road
  - name liberal
  - roll 6
  - roll 6
  - roll 5
  - name ucp
  - sheet roll 6
  - accept
files:
  rules:
    ruleset: alberta
    seats: {total: 87, majority: 44, bonus_per_rival: 4}
    setup:
      start: rolled
      polls: [25, 20, 15, 10, 10]
      undecided: 20
      flat: 15
    money: {coin: 100000, start: 5}
    doorknock: {swing: 1}
    dogwhistle: {swing: 1}
    pamphlets: {tokens: 1}
    advertise: {swing_per_coin: 1}
    fundraise: {first: 3, middle: 2, last: 1, far_behind: 5, penalty: 1}
    oppo: {hit_from: 6, swing: 6, missed_turns: 2}
    oil:
      min: 20
      max: 100
      step: 10
      start: 60
      boom: 30
      peace: 10
      bust_below: 40
      boom_above: 80
      swing: 15
    debate: {prize: 4}
    manners: {speech_minutes: 1, recess_minutes: 15}
    supply:
      tokens: 22
      undecided_tokens: 3
      notes: {1: 30, 2: 10, 5: 10}
    balance:
      helps: {min: 70, max: 80}
      unluckiest: ndp
      worth:
        waffle: 1.9
        missed_turn: 0
        space: -0.42
        oil_step: 3.3
        can_dogwhistle: -0.37
        fundraise_cap: 0
        ad_immune: 1.2
        lake_immune: 1.3
        bozo_immune: 0.28
        debate_bonus: 1.5
        doorknock_bonus: 1.0
        dogwhistle_bonus: 1.2
        pamphlet_bonus: 1.6
        fundraise_bonus: 0
        ad_bonus: 0.31
        oppo_bonus: 0.93
        oppo_guard: 0.53
    rulings:
      setup-repeat: reroll
      incumbent-six: reroll
      flat-start: undecided-takes-rest
      no-action: pass
      doorknock-self: no-change
      undecided-floor: gain-what-exists
      ad-overspend: allowed
      fundraise-all-tied: middle
      fundraise-broke: stay-at-zero
      oil-range: clamp
      oppo-immune: illegal
      lake-waiting: waiting-counts
      debate-tie: tied
      election-overshoot: stop
      empty-deck: reshuffle
      oil-self: reroll
      oil-short: lose-what-it-has
      lead-tie: random
      short-seats: give-what-they-have
      seat-total: random
    parties:
      alberta-party:
        name: Alberta Party
        short: Alberta Party
        mention: the Alberta Party
        code: AP
        emblem: party-alberta-party
        portrait: leader-1
        weakness:
          title: Values Pending
          traits: {can_dogwhistle: false}
          flavour: You would signal your beliefs in code, but the committee has yet to report on what they are.
        strength:
          title: Born in the Middle
          traits: {start_waffle: 1}
          flavour: Other parties have to drive to the centre. You have been parked there for years.
      green:
        name: Greens
        short: Greens
        mention: the Greens
        code: GRN
        emblem: party-green
        portrait: leader-2
        weakness:
          title: Not Invited
          traits: {debate_bonus: -2}
          flavour: You will be answering the same questions, live, from a kitchen.
        strength:
          title: Who?
          traits: {ad_immune: true}
          flavour: An attack ad would first have to introduce you, and airtime is expensive.
      liberal:
        name: Liberals
        short: Liberals
        mention: the Liberals
        code: LIB
        emblem: party-liberal
        portrait: leader-3
        weakness:
          title: Intimate Galas
          traits: {fundraise_cap: 2}
          flavour: Your donors are loyal, generous and able to share a taxi.
        strength:
          title: Silver Tongue
          traits: {debate_bonus: +1}
          flavour: A century of concession speeches is wonderful training.
      ndp:
        name: New Democratic Party
        short: NDP
        mention: the NDP
        code: NDP
        emblem: party-ndp
        portrait: leader-4
        weakness:
          title: Young Once
          text: Some cards hurt you more than anyone else.
          flavour: Your candidates were all students quite recently, and the internet took notes.
        strength:
          title: Sensitivity Trained
          traits: {lake_immune: true}
          flavour: Every remark goes to a subcommittee before it is allowed near a mouth.
      ucp:
        name: United Conservative Party
        short: UCP
        mention: the UCP
        code: UCP
        emblem: party-ucp
        portrait: leader-5
        weakness:
          title: A Very Big Tent
          traits: {oppo_hit_from: 5}
          flavour: There is room in it for everyone, and nobody has checked the corners.
        strength:
          title: Friends in PACs
          traits: {start_money: 10}
          flavour: A wholly independent group has left a bag on your porch.
    undecided:
      name: Undecided voters
      short: Undecided
      mention: the undecided
      code: UND
      emblem: party-undecided
  board:
    - {id: writ-drop, name: Writ Drop, kind: writ-drop}
    - id: leduc
      name: Leduc
      actions: [doorknock, advertise, pray]
    - id: camrose
      name: Camrose
      actions: [doorknock, advertise, card]
    - id: wainwright
      name: Wainwright
      actions: [dogwhistle, pamphlets, card]
    - id: stettler
      name: Stettler
      actions: [advertise, oppo, card]
    - id: hanna
      name: Hanna
      actions: [doorknock, fundraise, advertise]
    - id: drumheller
      name: Drumheller
      actions: [advertise, oppo, card]
    - id: brooks
      name: Brooks
      actions: [dogwhistle, pamphlets, advertise]
    - id: medicine-hat
      name: Medicine Hat
      actions: [advertise, card]
    - id: taber
      name: Taber
      actions: [doorknock, fundraise, advertise]
    - id: lethbridge
      name: Lethbridge
      actions: [pamphlets, advertise, card]
    - id: cardston
      name: Cardston
      actions: [doorknock, advertise, pray]
    - id: pincher-creek
      name: Pincher Creek
      actions: [dogwhistle, advertise, card]
    - id: vulcan
      name: Vulcan
      actions: [dogwhistle, fundraise, card]
    - id: high-river
      name: High River
      actions: [doorknock, pamphlets]
    - id: okotoks
      name: Okotoks
      actions: [dogwhistle, pamphlets, oppo]
    - id: banff
      name: Banff
      actions: [pamphlets, fundraise, card]
    - id: canmore
      name: Canmore
      actions: [doorknock, pamphlets, card]
    - id: cochrane
      name: Cochrane
      actions: [dogwhistle, card]
    - id: calgary
      name: Calgary
      actions: [doorknock, fundraise]
    - {id: debate, name: The Debate, kind: debate}
    - id: airdrie
      name: Airdrie
      actions: [doorknock, pamphlets, card]
    - id: olds
      name: Olds
      actions: [dogwhistle, pamphlets, oppo]
    - id: red-deer
      name: Red Deer
      actions: [doorknock, oppo, card]
    - id: ponoka
      name: Ponoka
      actions: [doorknock, pamphlets, oppo]
    - id: edson
      name: Edson
      actions: [dogwhistle, card]
    - id: jasper
      name: Jasper
      actions: [pamphlets, card]
    - id: grande-prairie
      name: Grande Prairie
      actions: [dogwhistle, card]
    - id: peace-river
      name: Peace River
      actions: [doorknock, pray]
    - id: high-level
      name: High Level
      actions: [pamphlets, advertise, oppo]
    - id: slave-lake
      name: Slave Lake
      actions: [doorknock, dogwhistle, oppo]
    - id: athabasca
      name: Athabasca
      actions: [advertise, oppo, card]
    - id: fort-mcmurray
      name: Fort McMurray
      actions: [doorknock, dogwhistle, pray]
    - id: cold-lake
      name: Cold Lake
      actions: [doorknock, oppo, card]
    - id: st-paul
      name: St. Paul
      actions: [doorknock, dogwhistle, pray]
    - id: vegreville
      name: Vegreville
      actions: [doorknock, dogwhistle, oppo]
    - id: morinville
      name: Morinville
      actions: [dogwhistle, pamphlets, card]
    - id: st-albert
      name: St. Albert
      actions: [doorknock, card]
    - id: edmonton
      name: Edmonton
      actions: [dogwhistle, pamphlets, oppo]
    - {id: election-day, name: Election Day, kind: election-day}
  cards:
    - id: rat-patrol
      title: Rat Patrol
      art: cards/rat-patrol
      flavour: Alberta has no rats. You vow to keep it that way, caucus excepted.
      effect:
        - {gain: 4, from: strongest}
    - id: humble-pickup
      title: The Humble Pickup
      art: cards/humble-pickup
      flavour: You tour the province in your own old truck. Your chauffeur says it handles well.
      effect:
        - if: {party: ucp}
          then:
            - {gain: 8, from: chosen}
          else:
            - {gain: 3, from: undecided}
            - {move: 2}
    - id: firm-maybe
      title: A Firm Maybe
      art: cards/firm-maybe
      flavour: Asked for a yes or a no, you say both deserve a seat at the table.
      effect:
        - if: {party: alberta-party}
          then:
            - {waffle: 3}
          else:
            - {waffle: 2}
            - {gain: 1, from: chosen}
    - id: chinook
      title: Chinook
      art: cards/chinook
      flavour: A great mass of warm air crosses the province. For once, it is not you.
      effect:
        - if: {party: ndp}
          then:
            - {gain: 3, from: each}
          else:
            - {gain: 3, from: strongest}
    - id: sales-tax
      title: The Unspeakable Tax
      art: cards/sales-tax
      flavour: You say “sales tax” in your sleep. The motel has thin walls.
      effect:
        - if: {party: liberal}
          then:
            - {lose: 3, to: each}
          else:
            - {lose: 1, to: each}
    - id: blame-ottawa
      title: Blame Ottawa
      art: cards/blame-ottawa
      flavour: It hailed on Tuesday, and you demand to know what the prime minister knew.
      effect:
        - if: {party: liberal}
          then:
            - {waffle: -4}
            - {lose: 5, to: random}
          else:
            - {gain: 3, from: chosen}
    - id: prosperity-cheques
      title: Prosperity Cheques
      art: cards/prosperity-cheques
      flavour: Critics call it bribing voters with their own money. Voters ask when it arrives.
      effect:
        - choose:
            -
              - {pay: 5}
              - {gain: 9, from: strongest}
            -
              - {gain: 2, from: undecided}
    - id: giant-perogy
      title: Regional Development
      art: cards/giant-perogy
      flavour: The town has the world’s largest perogy. You pledge the sour cream.
      effect:
        - choose:
            -
              - {pay: 3}
              - {gain: 6, from: chosen}
            -
              - {gain: 1, from: chosen}
              - {waffle: 1}
    - id: all-hat
      title: All Hat
      art: cards/all-hat
      flavour: You ride in the parade with your eyes on the future. The horse goes the other way.
      effect:
        - {lose: 2, to: random}
        - {move: -2}
    - id: pipeline
      title: Pipeline Announced
      art: cards/pipeline
      flavour: It is the same pipeline as last time, but the ribbon is new.
      effect:
        - if: {party: ucp}
          then:
            - {oil: 10}
            - {gain: 9, from: chosen}
          else:
            - {oil: 10}
            - {money: 2}
    - id: one-more-boom
      title: One More Boom
      art: cards/one-more-boom
      flavour: You swear not to waste this one, and commission a statue of yourself swearing it.
      effect:
        - if: {oil: boom}
          then:
            - {money: 5}
          else:
            - {money: 2}
            - {oil: 10}
    - id: rainy-day-fund
      title: Rainy-Day Fund
      art: cards/rainy-day-fund
      flavour: You feel a drop.
      effect:
        - if: {party: ndp}
          then:
            - {money: 3}
            - {gain: 7, from: undecided}
          else:
            - {money: 2}
            - {gain: 2, from: undecided}
    - id: orphan-well
      title: Adopt an Orphan Well
      art: cards/orphan-well
      flavour: It is quiet, it is good with cattle and it will be with your family for centuries.
      effect:
        - choose:
            -
              - {pay: 1}
              - {waffle: 3}
            -
              - {gain: 2, from: undecided}
    - id: hockey-question
      title: Calgary or Edmonton?
      art: cards/hockey-question
      flavour: Asked which hockey team you back, you speak movingly of Red Deer.
      effect:
        - choose:
            -
              - {gain: 3, from: chosen}
            -
              - {waffle: 2}
    - id: floor-crossing
      title: Floor Crossing
      art: cards/floor-crossing
      flavour: A rival’s member follows her conscience, which has been offered a corner office.
      effect:
        - choose:
            -
              - {pay: 2}
              - {gain: 6, from: strongest}
            -
              - {gain: 3, from: strongest}
    - id: rail-study
      title: High-Speed Rail Study
      art: cards/rail-study
      flavour: The new one goes from the printer to the shelf in under an hour.
      effect:
        - {waffle: 4}
        - {move: 3}
    - id: may-blizzard
      title: May Long Blizzard
      art: cards/may-blizzard
      flavour: Your lawn signs are expected to reappear shortly after the vote.
      effect:
        - {miss: 1}
    - id: fossil-find
      title: Fossil Find
      art: cards/fossil-find
      flavour: Diggers at Drumheller unearth your platform. Not a word needs changing.
      effect:
        - if: {party: ucp}
          then:
            - {gain: 7, from: undecided}
          else:
            - {waffle: 1}
            - {gain: 1, from: strongest}
    - id: banff-photo-op
      title: Photo Op in Banff
      art: cards/banff-photo-op
      flavour: The grizzly is the first constituent all week to come to you.
      effect:
        - roll:
            1:
              - {miss: 1}
            2-5:
              - {gain: 3, from: undecided}
            6:
              - {gain: 5, from: undecided}
    - id: recycled-platform
      title: Recycled Platform
      art: cards/recycled-platform
      flavour: Made from at least eighty per cent post-consumer promises.
      effect:
        - if: {party: green}
          then:
            - {waffle: 3}
          else:
            - {waffle: 2}
    - id: name-recognition
      title: Name Recognition
      art: cards/name-recognition
      flavour: Voters have no idea who you are. It is your best week yet.
      effect:
        - if:
            party: [green, alberta-party]
          then:
            - {gain: 3, from: undecided}
          else:
            - {gain: 2, from: undecided}
    - id: long-memories
      title: Long Memories
      art: cards/long-memories
      flavour: He will never forgive the Liberals for the energy program. He is four.
      effect:
        - if: {party: liberal}
          then:
            - {money: -4}
            - {lose: 8, to: random}
          else:
            - {gain: 1, from: undecided}
            - {waffle: 1}
    - id: unity-rally
      title: Unity Rally
      art: cards/unity-rally
      flavour: Conservatives have never been more united, say all three factions.
      effect:
        - if: {party: ucp}
          then:
            - {money: 6}
            - {lose: 1, to: weakest}
          else:
            - {gain: 2, from: strongest}
    - id: middle-of-the-road
      title: Middle of the Road
      art: cards/middle-of-the-road
      flavour: The Alberta Party takes a stand. Traffic is unaffected.
      effect:
        - if: {party: alberta-party}
          then:
            - {waffle: 4}
          else:
            - {waffle: 1}
            - {gain: 1, from: chosen}
    - id: carbon-neutral-tour
      title: Carbon-Neutral Tour
      art: cards/carbon-neutral-tour
      flavour: The Greens are cycling to Fort McMurray, where they hope to meet their voter.
      effect:
        - if: {party: green}
          then:
            - {money: -2}
            - {gain: 3, from: undecided}
          else:
            - {waffle: 1}
            - {gain: 2, from: undecided}
    - id: modest-workspace
      title: A Modest Workspace
      art: cards/modest-workspace
      flavour: It is only an office, you tell reporters, from the office’s hot tub.
      effect:
        - if: {you: first}
          then:
            - {lose: 7, to: weakest}
          else:
            - {money: -2}
    - id: private-flight
      title: Travel Expenses
      art: cards/private-flight
      flavour: The flight was full, in the sense that you were on it.
      effect:
        - if:
            party: [green, liberal]
          then:
            - {lose: 6, to: random}
          else:
            - {lose: 2, to: random}
            - {move: 4}
    - id: pothole
      title: Pothole Season
      art: cards/pothole
      flavour: Your bus enters an Edmonton pothole. Rescuers report faint slogans.
      effect:
        - choose:
            -
              - {pay: 1}
              - {gain: 2, from: undecided}
            -
              - {miss: 1}
              - {move: -1}
    - id: pity-vote
      title: The Pity Vote
      art: cards/pity-vote
      flavour: A woman in Camrose has seen your polls and brought a casserole.
      effect:
        - if: {you: last}
          then:
            - {gain: 5, from: strongest}
          else:
            - {waffle: 1}
    - id: cash-for-access
      title: Cash for Access
      art: cards/cash-for-access
      flavour: Donors pay for a round of golf with you, and double for a round without.
      effect:
        - choose:
            -
              - {money: 3}
              - {gain: 1, from: undecided}
            -
              - {money: 6}
              - {lose: 1, to: undecided}
    - id: magpie
      title: Major Endorsement
      art: cards/magpie
      flavour: Loud, shameless and forever in people’s garbage, the magpie knows one of its own.
      effect:
        - {gain: 1, from: each}
    - id: oil-forecast
      title: Revenue Forecast
      art: cards/oil-forecast
      flavour: The budget balances at a price of oil that came to your finance critic in a pub.
      effect:
        - {waffle: 1}
        - choose:
            -
              - {oil: 30}
            -
              - {oil: -30}
    - id: mountain-views
      title: Improved Mountain Views
      art: cards/mountain-views
      flavour: You would never mine the Rockies. You would only make them easier to see over.
      effect:
        - if: {party: green}
          then:
            - {money: -6}
            - {lose: 6, to: random}
          else:
            - {money: 2}
            - {lose: 2, to: undecided}
    - id: flip-flop
      title: Flip-Flop Breakfast
      art: cards/flip-flop
      flavour: By the end of the syrup, both sides of every issue are golden brown.
      effect:
        - roll:
            1-2:
              - {waffle: 1}
            3-5:
              - {waffle: 2}
            6:
              - {waffle: 4}
    - id: old-blog
      title: The Old Blog
      kind: bozo
      art: cards/old-blog
      flavour: At nineteen, a New Democrat abolished property. Her tenants have the screenshots.
      effect:
        - if: {party: ndp}
          then:
            - {lose: 1, to: chosen}
          else:
            - {gain: 1, from: chosen}
    - id: punk-band
      title: Student Punk Band
      kind: bozo
      art: cards/punk-band
      flavour: Your energy critic once sang lead for Death to Pipelines. Worse, there is a reunion.
      effect:
        - if: {party: ndp}
          then:
            - {lose: 2, to: undecided}
          else:
            - {lose: 1, to: undecided}
    - id: gap-year
      title: Gap-Year Photos
      kind: bozo
      art: cards/gap-year
      flavour: The beret, says the NDP, was taken out of context.
      effect:
        - if: {party: ndp}
          then:
            - {lose: 1, to: undecided}
            - {miss: 1}
          else:
            - {waffle: 1}
    - id: tree-hugger
      title: Youthful Attachment
      kind: bozo
      art: cards/tree-hugger
      flavour: An NDP candidate is found chained to a spruce. He has been there since university.
      effect:
        - if: {party: ndp}
          then:
            - {lose: 1, to: undecided}
            - {move: -2}
          else:
            - {gain: 1, from: undecided}
    - id: guest-sermon
      title: Guest Sermon
      kind: bozo
      art: cards/guest-sermon
      flavour: Your candidate lists everyone who is going to burn. It is most of the riding.
      effect:
        - if: {party: ndp}
          then:
            - {lose: 1, to: undecided}
          else:
            - {lose: 4, to: undecided}
            - {lake: you}
    - id: hot-mic
      title: Hot Mic
      kind: bozo
      art: cards/hot-mic
      flavour: “Is this thing on?” your candidate asks, eleven minutes too late.
      effect:
        - roll:
            1-2:
              - {lose: 5, to: random}
            3-5:
              - {lose: 2, to: undecided}
            6:
              - {gain: 2, from: undecided}
    - id: own-research
      title: He Did His Own Research
      kind: bozo
      art: cards/own-research
      flavour: Your science critic says the Earth is flat. In fairness, he grew up on the prairie.
      effect:
        - {lose: 3, to: undecided}
    - id: dating-profile
      title: The Dating Profile
      kind: bozo
      art: cards/dating-profile
      flavour: Your family-values candidate values families so much that he is seeking a second.
      effect:
        - choose:
            -
              - {pay: 3}
              - {waffle: 1}
            -
              - {lose: 3, to: chosen}
    - id: debate-coach
      title: Debate Coach
      art: cards/debate-coach
      flavour: She has your spontaneous outburst down to four seconds.
      staff:
        salary: 1
        traits: {debate_bonus: 3, pamphlet_bonus: 1}
    - id: dog-trainer
      title: Dog Trainer
      art: cards/dog-trainer
      flavour: He has found your values. They are at a pitch only spaniels can hear.
      staff:
        salary: 1
        traits: {can_dogwhistle: true, dogwhistle_bonus: 2}
    - id: bagman
      title: Bagman
      art: cards/bagman
      flavour: He never forgets a face, provided it is on a banknote.
      staff:
        salary: 1
        traits: {fundraise_cap: none, doorknock_bonus: 2}
    - id: candidate-vetter
      title: Candidate Vetter
      art: cards/candidate-vetter
      flavour: She has read everything your candidates ever posted. She no longer blinks.
      staff:
        salary: 1
        traits: {bozo_immune: true, pamphlet_bonus: 1}
    - id: party-lawyer
      title: Party Lawyer
      art: cards/party-lawyer
      flavour: He has reviewed your files and advises that they are confetti.
      staff:
        salary: 1
        traits: {ad_immune: true, oppo_guard: 2}
    - id: oppo-researcher
      title: Oppo Researcher
      art: cards/oppo-researcher
      flavour: She has a degree in political science and, more usefully, hip waders.
      staff:
        salary: 1
        traits: {oppo_bonus: 3, dogwhistle_bonus: 1}
    - id: baba
      title: Somebody’s Baba
      art: cards/baba
      flavour: Nobody on her route stays undecided, or thin.
      staff:
        salary: 2
        traits: {doorknock_bonus: 3}
    - id: speechwriter
      title: Speechwriter
      art: cards/speechwriter
      flavour: She once went nine pages without committing to a verb.
      staff:
        salary: 2
        traits: {pamphlet_bonus: 2, debate_bonus: 2}
    - id: ominous-narrator
      title: Ominous Narrator
      art: cards/ominous-narrator
      flavour: He can make “she has a library card” sound like grounds for arrest.
      staff:
        salary: 1
        traits: {ad_bonus: 3, oppo_bonus: 2}
    - id: lifeguard
      title: Lake of Fire Lifeguard
      art: cards/lifeguard
      flavour: No running, no diving, no sharing your personal views.
      staff:
        salary: 1
        traits: {lake_immune: true, doorknock_bonus: 1}
    - id: spin-doctor
      title: Spin Doctor
      art: cards/spin-doctor
      flavour: You did not fall down the stairs. You reached out to the ground floor.
      staff:
        salary: 1
        traits: {ad_immune: true, oppo_bonus: 1}
    - id: donors-nephew
      title: The Donor’s Nephew
      art: cards/donors-nephew
      flavour: He beat a strong field of other nephews.
      staff:
        salary: 1
        traits: {fundraise_bonus: 2, oppo_bonus: 2}
  referee:
    simulation: {games: 800, seed: 1}
    levels:
      easy: {money: -2, waffle: 0, debate: -3}
      hard: {money: 10, waffle: 2, debate: 1}
    characters:
      alberta-party:
        title: The Fence-Sitter
        flavour: Sees both sides of every issue, and mails you each of them.
        rows:
          - {do: pray}
          - if: {debate_held: true}
            do: advertise
          - if:
              waffle_behind: {most: 2}
              waffle_ahead: {most: 3}
            do: pamphlets
          - {do: fundraise}
          - {do: card}
          - {do: oppo}
          - {do: doorknock}
          - {do: pamphlets}
      green:
        title: The True Believer
        flavour: Prays for world peace at every opportunity, unless in office.
        rows:
          - {do: pray}
          - if: {debate_held: true}
            do: advertise
          - if:
              waffle_behind: {most: 2}
              waffle_ahead: {most: 3}
            do: pamphlets
          - {do: fundraise}
          - {do: oppo}
          - {do: card}
          - {do: dogwhistle}
          - {do: doorknock}
          - {do: pamphlets}
      liberal:
        title: The Orator
        flavour: Has had a victory speech ready for a century, and may read it anyway.
        rows:
          - if: {incumbent: true}
            do: pray
          - if: {debate_held: true}
            do: advertise
          - if:
              waffle_behind: {most: 3}
              waffle_ahead: {most: 3}
            do: pamphlets
          - {do: card}
          - {do: fundraise}
          - {do: oppo}
          - {do: dogwhistle}
          - {do: doorknock}
          - {do: pamphlets}
      ndp:
        title: The Organizer
        flavour: Has a clipboard, a file on you and a motion to extend the meeting.
        rows:
          - if: {incumbent: true}
            do: pray
          - if: {oil_boom: true}
            do: pray
          - if: {debate_held: true}
            do: advertise
          - if:
              waffle_behind: {most: 3}
              waffle_ahead: {most: 3}
            do: pamphlets
          - {do: card}
          - {do: fundraise}
          - {do: oppo}
          - {do: doorknock}
          - {do: pamphlets}
      ucp:
        title: The Big Spender
        flavour: Believes in fiscal restraint, and will pay anything to say so.
        rows:
          - if:
              money: {least: 3}
              debate_held: true
            do: advertise
          - if: {incumbent: true}
            do: pray
          - if:
              waffle_behind: {most: 3}
              waffle_ahead: {most: 3}
            do: pamphlets
          - {do: card}
          - {do: fundraise}
          - {do: dogwhistle}
          - {do: doorknock}
          - {do: pamphlets}
    tables:
      dogwhistle:
        - if:
            waffle_behind: {least: 5}
          do: undecided
        - {do: strongest}
      ad-target:
        - {do: strongest}
      ad-spend:
        - {do: all}
      oppo:
        - {do: exposed}
      prayer:
        - if: {incumbent: true}
          do: boom
        - {do: peace}
      hire:
        - {do: accept}
      option:
        - if: {card: oil-forecast, incumbent: false}
          do: last
        - if:
            card: orphan-well
            waffle_behind: {least: 5}
          do: last
        - {do: first}
      card-gain:
        - {do: strongest}
      card-loss:
        - {do: weakest}
      courtship:
        - {do: weakest}
      coalition:
        - if:
            seats: {most: 14}
          roll: {1: decline, 2-6: accept}
        - roll: {1-2: decline, 3-6: accept}
    ties: [strongest, waffle]
    example:
      party: liberal
      space: grande-prairie
      roll: 4
      money: 5
      polls: {alberta-party: 12, green: 21, liberal: 13, ndp: 18, ucp: 18}
      waffle: {alberta-party: 2, ucp: 1}
      incumbent: ndp
      seed: 1
