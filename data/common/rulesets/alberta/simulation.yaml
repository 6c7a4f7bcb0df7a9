# Words for every kit that plays this ruleset. A kit's own text files may replace them.
simulation-report:
  figures:
    majorities: Won by a majority
  factors:
    names:
      incumbency: Being the incumbent
      debate: Winning the debate
