# yaml-language-server: $schema=../schema/rules.schema.json
#
# Portugal's casino game. Most throws decide nothing, and the dealer throws again.
# Here such a throw is a push: the stake comes back, and "again" puts it down once more.
#   tridice odds examples/banca-francesa.yaml
name: Banca Francesa
kind: table
currency: €
bets:
  # The first case that fits counts, so the last one holds every other throw.
  low:
    when: cases
    description: 5 to 7 win; 3 and 14 to 16 lose
    cases:
      - { totals: 5-7, pays: 1 }
      - { totals: [3, 14-16], pays: lose }
      - { totals: 3-18, pays: push }
  high:
    when: cases
    description: 14 to 16 win; 3 and 5 to 7 lose
    cases:
      - { totals: 14-16, pays: 1 }
      - { totals: [3, 5-7], pays: lose }
      - { totals: 3-18, pays: push }
  aces:
    when: cases
    description: 1-1-1 wins; 5 to 7 and 14 to 16 lose
    cases:
      - { rolls: [[1, 1, 1]], pays: 61 }
      - { totals: [5-7, 14-16], pays: lose }
      - { totals: 3-18, pays: push }
