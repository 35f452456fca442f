export default {
  classMenu: "New here? Choose a class",
  "pitch.fighter": "Sturdy and simple. Bashes with a shield.",
  "pitch.ranger": "Fights with two blades, and no shield.",
  "pitch.barbarian": "The toughest. Hits harder when hurt.",
  "pitch.cleric": "Heals, and hurts the foe by healing.",
  "pitch.rogue": "Frail, but stabs for double damage.",
  "pitch.mage": "Casts spells, and wears no armor.",
} as const;
