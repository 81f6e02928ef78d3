# yaml-language-server: $schema=../schema/rules.schema.json
#
# A table written from nothing.
#   tridice odds examples/school-fair.yaml
name: School fair
kind: table
currency: £
purse: 50
# Both limits apply to each spot.
minBet: 1
maxBet: 25
bets:
  # Six spots, single:1 to single:6. The payouts are for one, two and three dice.
  single: { when: face, pays: [1, 2, 3] }
  double: { when: face, pays: [lose, 10, 10] }
  # Players see the label and may type it. A low cap protects the cash box.
  triple: { when: any-triple, pays: 33 to 1, label: Any Triple, maxBet: 5 }
  big: { when: total, totals: 11-18, triplesLose: true, pays: 1 }
  field: { when: total, totals: [3-7, 13-18], pays: 1 }
  # Fifteen spots, combo:1-2 to combo:5-6.
  combo: { when: two-faces, pays: 5 }
  # The dice may fall in any order.
  run: { when: rolls, rolls: [[1, 2, 3], [4, 5, 6]], pays: "33:2" }
