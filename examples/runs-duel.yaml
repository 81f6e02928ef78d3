# yaml-language-server: $schema=../schema/rules.schema.json
#
# A duel with a ranking of its own, in which runs beat pairs.
#   tridice odds examples/runs-duel.yaml
name: Runs
kind: duel
maxBet: 20
tries: 3
rerolls: true
lead: toss
# From best to worst. A throw counts as the first hand that holds it, and throws of one hand tie.
hands:
  # The leader wins at once with this, at three times the stake.
  - { name: Three sixes, rolls: [[6, 6, 6]], pays: 3, outright: win }
  - { name: Three alike, rolls: [[2, 2, 2], [3, 3, 3], [4, 4, 4], [5, 5, 5]], pays: 2 }
  - { name: High run, rolls: [[4, 5, 6], [3, 4, 5]] }
  - { name: Low run, rolls: [[2, 3, 4], [1, 2, 3]] }
  - { name: Skipping run, rolls: [[2, 4, 6], [1, 3, 5]] }
  # Any pair with this odd die. Other pairs have no score.
  - { point: 6 }
  - { point: 5 }
  - { point: 4 }
  # Whoever loses with this pays double, and the leader loses at once.
  - { name: Three ones, rolls: [[1, 1, 1]], costs: 2, outright: lose }
