# A psionic against a swordsman, for `duel`. Every round that he spends closing is hers, so try `--distance`.
title: Ilsa and the Warden
combatants:
  - {
      name: Ilsa,
      side: Party,
      level: 7,
      hp: 34,
      ac: 12,
      mind: 16,
      abilities: 6,
      weapon: { name: Mace, bonus: 3, damage: 1d6 },
    }
  - { name: Warden, side: Cult, level: 6, hp: 40, ac: 16, mind: 12, weapon: { name: Sword, bonus: 7, damage: 1d8+2 } }
