# House rules that add two modes. They are marked as house rules wherever they are shown.
attackModes:
  Brain Lock:
    unlock: 2
    cost: 3
    damage: 1d4
    save: will
    inflicts: { name: Locked, rounds: 2, psionicAC: -4 }
defenseModes:
  Glass Wall: { unlock: 5, cost: 1, bonus: 5, radius: 5 }
