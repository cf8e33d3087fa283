# Steel, spells and a mind against a pack, for `balance` and `simulate`. Nobody is placed, so the lab draws them up.
title: Ghouls in the crypt
combatants:
  - { name: Brann, level: 6, hp: 41, ac: 16, str: 16, weapon: { name: Axe, bonus: 7, damage: 1d10+2 } }
  - { name: Ilsa, level: 7, hp: 34, ac: 12, mind: 16, abilities: 6, weapon: { name: Mace, bonus: 3, damage: 1d6 } }
  - name: Odo
    level: 5
    hp: 28
    ac: 15
    weapon: { name: Mace, bonus: 4, damage: 1d6+1 }
    actions: [{ name: Cure, cost: 3, range: 5, heal: 1d8+5 }]
  - &ghoul
    name: Ghoul 1
    side: Foes
    level: 2
    hp: 9
    ac: 13
    mindless: true
    weapon:
      {
        name: Claw,
        bonus: 2,
        damage: 1d3,
        times: 2,
        save: fortitude,
        inflicts: { name: Paralysed, rounds: 1d4, losesTurns: true },
      }
  - { <<: *ghoul, name: Ghoul 2, hp: 11 }
  - { <<: *ghoul, name: Ghoul 3, hp: 7 }
