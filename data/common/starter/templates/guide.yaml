# The bundled print guide, in its compact form, which has no picture of an election.
format: 1
import: print-guide

values:
  roomy: false
