# Only what differs from the default. `ironwill rules` lists every setting.
roundSeconds: 6
attackModes:
  Psionic Blast: { cost: 2, damage: 2d6 }
defenseModes:
  Tower of Iron Will: { radius: 5 }
