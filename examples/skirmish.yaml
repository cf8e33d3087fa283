# Four against four, for `play --interactive`, `odds`, `simulate` and `sweep`.
title: Ambush at the sunken temple
combatants:
  - {
      name: Ilsa,
      side: Party,
      level: 7,
      hp: 34,
      mind: 16,
      abilities: 6,
      ac: 12,
      at: [0, 0],
      weapon: { name: Mace, bonus: 3, damage: 1d6 },
    }
  - {
      name: Odo,
      side: Party,
      level: 5,
      hp: 22,
      mind: 14,
      abilities: 3,
      ac: 11,
      at: [-5, 8],
      weapon: { name: Staff, bonus: 2, damage: 1d6 },
    }
  - {
      name: Brann,
      side: Party,
      level: 6,
      hp: 41,
      mind: 9,
      ac: 16,
      at: [8, 4],
      weapon: { name: Axe, bonus: 7, damage: 1d10+2 },
    }
  - {
      name: Tove,
      side: Party,
      level: 5,
      hp: 24,
      mind: 12,
      ac: 14,
      at: [4, -8],
      weapon: { name: Bow, bonus: 5, damage: 1d6+1, speed: 8 },
    }
  - { name: Pale Abbot, side: Cult, level: 8, hp: 40, mind: 17, abilities: 7, ac: 13, at: [32, 0] }
  - { name: Acolyte, side: Cult, level: 3, hp: 16, mind: 13, abilities: 3, at: [30, 10] }
  - {
      name: Guard 1,
      side: Cult,
      level: 4,
      hp: 24,
      ac: 15,
      at: [20, -5],
      weapon: { name: Spear, bonus: 4, damage: 1d8 },
    }
  - { name: Guard 2, side: Cult, level: 4, hp: 24, ac: 15, at: [20, 6], weapon: { name: Spear, bonus: 4, damage: 1d8 } }
