# The words of the referee sheet that a kit's text/referee-sheet.yaml may leave out.
referee-sheet:
  handicap:
    oppo: ":oppo: **{level.oppo_roll, number, signed}** on oppo rolls"

  # A panel's row, by its action. An answer that the row does not give is in a lettered table.
  plan:
    dogwhistle: "**{answer.text}** {aim.id, select, none {by table\_**{aim.code}**} other {at {aim.text}}}"
    advertise: >-
      **{answer.text}** {aim.id, select, none {by table **{aim.code}**} other {at {aim.text}}},
      {outlay.id, select, none {spending by table **{outlay.code}**} other {with {outlay.text}}}
    oppo: "**{answer.text}** {aim.id, select, none {by table\_**{aim.code}**} other {on {aim.text}}}"
    pray: "**{answer.text}** {aim.id, select, none {by table\_**{aim.code}**} other {for :{aim.id}: {aim.text}}}"
