# yaml-language-server: $schema=../schema/rules.schema.json
#
# Chuck-a-luck with its two worst bets mended. Whatever is not named here stays as it is.
#   tridice odds examples/kinder-chuck-a-luck.yaml
name: Kinder Chuck-a-luck
extends: chuck-a-luck
minBet: 0.50
bets:
  # With no "when", only the given keys change. 34 to 1 leaves an edge of 2.78%.
  triple: { pays: 34 }
  # null takes a bet off the table.
  field: null
  # A new bet goes after the inherited ones.
  middle:
    when: total
    totals: 9-12
    pays: evens
