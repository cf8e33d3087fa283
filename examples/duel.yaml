# Mind against mind, for `duel` and `odds`. With no tactic given, both play their best.
title: Ilsa and the Pale Abbot
combatants:
  - { name: Ilsa, side: Party, level: 9, hp: 36, mind: 16, cha: 12, abilities: 8 }
  - { name: Pale Abbot, side: Cult, level: 8, hp: 40, mind: 17, abilities: 7 }
