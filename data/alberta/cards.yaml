# Events apply at once and go under the deck.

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
      then: [{gain: 6, from: chosen}]
      else: [{gain: 2, from: chosen}, {move: 2}]

- id: firm-maybe
  title: A Firm Maybe
  art: cards/firm-maybe
  flavour: Asked for a yes or a no, you say both deserve a seat at the table.
  effect:
    - {waffle: 1}
    - {gain: 1, from: chosen}

- id: chinook
  title: Chinook
  art: cards/chinook
  flavour: A great mass of warm air crosses the province. For once, it is not you.
  effect:
    - {gain: 2, from: strongest}
    - {draw: again}

- id: sales-tax
  title: The Unspeakable Tax
  art: cards/sales-tax
  flavour: You say “sales tax” in your sleep. The motel has thin walls.
  effect:
    - {lose: 1, to: each}

- id: blame-ottawa
  title: Blame Ottawa
  art: cards/blame-ottawa
  flavour: It hailed on Tuesday, and you demand to know what the prime minister knew.
  effect:
    - if: {party: liberal}
      then: [{lose: 5, to: random}]
      else: [{gain: 3, from: chosen}]

- id: prosperity-cheques
  title: Prosperity Cheques
  art: cards/prosperity-cheques
  flavour: Critics call it bribing voters with their own money. Voters ask when it arrives.
  effect:
    - choose:
        - [{pay: 5}, {gain: 8, from: strongest}]
        - [{gain: 2, from: undecided}]

- id: giant-perogy
  title: Regional Development
  art: cards/giant-perogy
  flavour: The town has the world’s largest perogy. You pledge the sour cream.
  effect:
    - choose:
        - [{pay: 3}, {gain: 6, from: chosen}]
        - [{waffle: 2}]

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
    - {oil: 10}
    - {money: 3}

- id: one-more-boom
  title: One More Boom
  art: cards/one-more-boom
  flavour: You swear not to waste this one, and commission a statue of yourself swearing it.
  effect:
    - if: {oil: boom}
      then: [{money: 5}]
      else: [{money: 2}, {oil: 10}]

- id: rainy-day-fund
  title: Rainy-Day Fund
  art: cards/rainy-day-fund
  flavour: You feel a drop.
  effect:
    - if: {money: {least: 3}}
      then: [{money: 2}]
      else: [{money: 5}]

- id: orphan-well
  title: Adopt an Orphan Well
  art: cards/orphan-well
  flavour: It is quiet, it is good with cattle and it will be with your family for centuries.
  effect:
    - choose:
        - [{pay: 1}, {waffle: 2}]
        - [{money: 2}]

- id: hockey-question
  title: Calgary or Edmonton?
  art: cards/hockey-question
  flavour: Asked which hockey team you back, you speak movingly of Red Deer.
  effect:
    - choose:
        - [{gain: 3, from: chosen}]
        - [{waffle: 2}]

- id: floor-crossing
  title: Floor Crossing
  art: cards/floor-crossing
  flavour: A rival’s member follows her conscience, which has been offered a corner office.
  effect:
    - choose:
        - [{pay: 2}, {gain: 6, from: strongest}]
        - [{take_money: 2, from: chosen}]

- id: rail-study
  title: High-Speed Rail Study
  art: cards/rail-study
  flavour: The new one goes from the printer to the shelf in under an hour.
  effect:
    - {waffle: 2}
    - {move: 3}

- id: may-blizzard
  title: May Long Blizzard
  art: cards/may-blizzard
  flavour: Your lawn signs are expected to reappear shortly after the vote.
  effect:
    - {miss: 1}
    - {rival_misses: 1, rival: chosen}

- id: fossil-find
  title: Fossil Find
  art: cards/fossil-find
  flavour: Diggers at Drumheller unearth your platform. Not a word needs changing.
  effect:
    - if: {party: ucp}
      then: [{gain: 6, from: strongest}]
      else: [{gain: 3, from: strongest}]

- id: banff-photo-op
  title: Photo Op in Banff
  art: cards/banff-photo-op
  flavour: The grizzly is the first constituent all week to come to you.
  effect:
    - roll:
        1: [{miss: 1}]
        2-5: [{gain: 3, from: undecided}]
        6: [{gain: 5, from: undecided}]

- id: recycled-platform
  title: Recycled Platform
  art: cards/recycled-platform
  flavour: Made from at least eighty per cent post-consumer promises.
  effect:
    - {waffle: 1}
    - {draw: again}

- id: name-recognition
  title: Name Recognition
  art: cards/name-recognition
  flavour: Voters have no idea who you are. It is your best week yet.
  effect:
    - {gain: 3, from: undecided}

- id: long-memories
  title: Long Memories
  art: cards/long-memories
  flavour: He will never forgive the Liberals for the energy program. He is four.
  effect:
    - if: {party: liberal}
      then: [{lose: 6, to: random}]
      else: [{gain: 3, from: random}]

- id: unity-rally
  title: Unity Rally
  art: cards/unity-rally
  flavour: Conservatives have never been more united, say all three factions.
  effect:
    - if: {party: ucp}
      then: [{money: 4}, {lose: 1, to: weakest}]
      else: [{gain: 3, from: strongest}]

- id: middle-of-the-road
  title: Middle of the Road
  art: cards/middle-of-the-road
  flavour: The Alberta Party takes a stand. Traffic is unaffected.
  effect:
    - if: {party: alberta-party}
      then: [{waffle: 3}]
      else: [{waffle: 1}]

- id: carbon-neutral-tour
  title: Carbon-Neutral Tour
  art: cards/carbon-neutral-tour
  flavour: The Greens are cycling to Fort McMurray, where they hope to meet their voter.
  effect:
    - if: {party: green}
      then: [{gain: 4, from: chosen}, {move: -2}]
      else: [{gain: 2, from: chosen}]

- id: modest-workspace
  title: A Modest Workspace
  art: cards/modest-workspace
  flavour: It is only an office, you tell reporters, from the office’s hot tub.
  effect:
    - if: {you: first}
      then: [{lose: 5, to: weakest}]
      else: [{money: -2}]

- id: private-flight
  title: Travel Expenses
  art: cards/private-flight
  flavour: The flight was full, in the sense that you were on it.
  effect:
    - {lose: 2, to: random}
    - {move: 4}

- id: pothole
  title: Pothole Season
  art: cards/pothole
  flavour: Your bus enters an Edmonton pothole. Rescuers report faint slogans.
  effect:
    - choose:
        - [{pay: 1}, {gain: 2, from: chosen}]
        - [{miss: 1}, {move: -1}]

- id: pity-vote
  title: The Pity Vote
  art: cards/pity-vote
  flavour: A woman in Camrose has seen your polls and brought a casserole.
  effect:
    - if: {you: last}
      then: [{gain: 5, from: strongest}]
      else: [{waffle: 1}]

- id: cash-for-access
  title: Cash for Access
  art: cards/cash-for-access
  flavour: Donors pay for a round of golf with you, and double for a round without.
  effect:
    - choose:
        - [{money: 6}, {lose: 2, to: undecided}]
        - [{money: 3}]

- id: magpie
  title: Major Endorsement
  art: cards/magpie
  flavour: Loud, shameless and forever in people’s garbage, the magpie knows one of its own.
  effect:
    - {take_money: 1, from: each}

- id: oil-forecast
  title: Revenue Forecast
  art: cards/oil-forecast
  flavour: The budget balances at a price of oil that came to your finance critic in a pub.
  effect:
    - if: {you: incumbent}
      then: [{oil: 20}]
      else: [{oil: -20}, {waffle: 1}]

- id: mountain-views
  title: Improved Mountain Views
  art: cards/mountain-views
  flavour: You would never mine the Rockies. You would only make them easier to see over.
  effect:
    - if: {party: green}
      then: [{lose: 5, to: undecided}]
      else: [{money: 3}, {lose: 2, to: undecided}]

- id: flip-flop
  title: Flip-Flop Breakfast
  art: cards/flip-flop
  flavour: By the end of the syrup, both sides of every issue are golden brown.
  effect:
    - roll:
        1-3: [{waffle: 1}]
        4-5: [{waffle: 2}]
        6: [{waffle: 3}]

# Bozo eruptions are events that the Candidate Vetter cancels.

- id: old-blog
  title: The Old Blog
  kind: bozo
  art: cards/old-blog
  flavour: At nineteen, a New Democrat abolished property. Her tenants have the screenshots.
  effect:
    - if: {party: ndp}
      then: [{lose: 2, to: undecided}]
      else: [{gain: 2, from: chosen}]

- id: punk-band
  title: Student Punk Band
  kind: bozo
  art: cards/punk-band
  flavour: Your energy critic once sang lead for Death to Pipelines. Worse, there is a reunion.
  effect:
    - if: {party: ndp}
      then: [{lose: 2, to: undecided}]
      else: [{lose: 1, to: undecided}]

- id: gap-year
  title: Gap-Year Photos
  kind: bozo
  art: cards/gap-year
  flavour: The beret, says the NDP, was taken out of context.
  effect:
    - if: {party: ndp}
      then: [{lose: 1, to: undecided}, {miss: 1}]
      else: [{waffle: 1}]

- id: tree-hugger
  title: Youthful Attachment
  kind: bozo
  art: cards/tree-hugger
  flavour: An NDP candidate is found chained to a spruce. He has been there since university.
  effect:
    - if: {party: ndp}
      then: [{lose: 1, to: undecided}, {move: -2}]
      else: [{gain: 1, from: chosen}]

- id: guest-sermon
  title: Guest Sermon
  kind: bozo
  art: cards/guest-sermon
  flavour: Your candidate lists everyone who is going to burn. It is most of the riding.
  effect:
    - {lose: 3, to: undecided}
    - {lake: you}

- id: hot-mic
  title: Hot Mic
  kind: bozo
  art: cards/hot-mic
  flavour: "“Is this thing on?” your candidate asks, eleven minutes too late."
  effect:
    - roll:
        1-2: [{lose: 5, to: random}]
        3-5: [{lose: 2, to: undecided}]
        6: [{gain: 2, from: undecided}]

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
        - [{pay: 2}]
        - [{lose: 3, to: chosen}]

# War Room staff work from the moment their salary is paid.

- id: debate-coach
  title: Debate Coach
  art: cards/debate-coach
  flavour: She has your spontaneous outburst down to four seconds.
  staff: {salary: 1, traits: {debate_bonus: 3, dogwhistle_bonus: 1}}

- id: dog-trainer
  title: Dog Trainer
  art: cards/dog-trainer
  flavour: He has found your values. They are at a pitch only spaniels can hear.
  staff: {salary: 1, traits: {can_dogwhistle: true, dogwhistle_bonus: 2}}

- id: bagman
  title: Bagman
  art: cards/bagman
  flavour: He never forgets a face, provided it is on a banknote.
  staff: {salary: 1, traits: {fundraise_cap: none, doorknock_bonus: 2}}

- id: candidate-vetter
  title: Candidate Vetter
  art: cards/candidate-vetter
  flavour: She has read everything your candidates ever posted. She no longer blinks.
  staff: {salary: 1, traits: {bozo_immune: true, pamphlet_bonus: 1}}

- id: party-lawyer
  title: Party Lawyer
  art: cards/party-lawyer
  flavour: He has reviewed your files and advises that they are confetti.
  staff: {salary: 1, traits: {ad_immune: true, oppo_guard: 2}}

- id: oppo-researcher
  title: Oppo Researcher
  art: cards/oppo-researcher
  flavour: She has a degree in political science and, more usefully, hip waders.
  staff: {salary: 1, traits: {oppo_bonus: 3, dogwhistle_bonus: 1}}

- id: baba
  title: Somebody’s Baba
  art: cards/baba
  flavour: Nobody on her route stays undecided, or thin.
  staff: {salary: 2, traits: {doorknock_bonus: 3}}

- id: speechwriter
  title: Speechwriter
  art: cards/speechwriter
  flavour: She once went nine pages without committing to a verb.
  staff: {salary: 2, traits: {pamphlet_bonus: 1, debate_bonus: 1}}

- id: ominous-narrator
  title: Ominous Narrator
  art: cards/ominous-narrator
  flavour: He can make “she has a library card” sound like grounds for arrest.
  staff: {salary: 1, traits: {ad_bonus: 3, oppo_bonus: 2}}

- id: lifeguard
  title: Lake of Fire Lifeguard
  art: cards/lifeguard
  flavour: No running, no diving, no sharing your personal views.
  staff: {salary: 1, traits: {lake_immune: true, doorknock_bonus: 1}}

- id: spin-doctor
  title: Spin Doctor
  art: cards/spin-doctor
  flavour: You did not fall down the stairs. You reached out to the ground floor.
  staff: {salary: 1, traits: {ad_immune: true, oppo_bonus: 1}}

- id: donors-nephew
  title: The Donor’s Nephew
  art: cards/donors-nephew
  flavour: He beat a strong field of other nephews.
  staff: {salary: 1, traits: {fundraise_bonus: 2, oppo_bonus: 2}}
