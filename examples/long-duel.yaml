# yaml-language-server: $schema=../schema/rules.schema.json
#
# A duel that takes some skill and cannot end in one lucky turn.
#   tridice play examples/long-duel.yaml
name: Long duel
kind: duel
purse: 100
computerPurse: 150
maxBet: 20
# Three throws a turn, and a score may be given up for another throw.
tries: 3
rerolls: true
# Throwing second is an advantage with rerolls, so a die decides who leads.
lead: toss
# 1-1-6 scores 6 here, and 2 in the standard duel.
pairScore: odd-die
