# The words for tests that a kit's text/referee.yaml may leave out.
referee:
  if:
    waffle_gap:
      least: it is {amount} or more off the top rival waffle pile
      most: it is within {amount} of the top rival waffle pile
    doorknock_staff: {yes: it has doorknock staff, no: it has no doorknock staff}
    dogwhistle_staff: {yes: it has dogwhistle staff, no: it has no dogwhistle staff}
    pamphlet_staff: {yes: it has pamphlet staff, no: it has no pamphlet staff}
    fundraise_staff: {yes: it has fundraising staff, no: it has no fundraising staff}
    ad_staff: {yes: it has ad staff, no: it has no ad staff}
    oppo_staff: {yes: it has oppo staff, no: it has no oppo staff}
