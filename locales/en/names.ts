export default {
  // In place of the name of someone who has erased their data.
  forgotten: "Forgotten",
  // A monster whose foe has the same name.
  numbered: "{name} {number}",
  namesake: "{monster} (monster)",
  magicItem: "{item} +{plus}",
  levelAndClass: "level {level} {className}",

  "item.leather": "leather",
  "item.chain": "chain",
  "item.plate": "plate",
  "item.shield": "shield",
  "item.fists": "fists",
  "item.dagger": "dagger",
  "item.short sword": "short sword",
  "item.quarterstaff": "quarterstaff",
  "item.long sword": "long sword",
  "item.mace": "mace",
  "item.battle axe": "battle axe",
  "item.military pick": "military pick",
  "item.morning star": "morning star",
  "item.halberd": "halberd",
  "item.two-handed sword": "two-handed sword",
  "item.great axe": "great axe",
  "item.caliver": "caliver",
  "item.arquebus": "arquebus",
  "item.musket with rest": "musket with rest",
  "item.pistol": "pistol",
  "item.musket": "musket",
  "item.belt pistol": "belt pistol",
  "item.horse pistol": "horse pistol",
  "item.healing potion": "healing potion",
  "item.elixir": "elixir",
  // Things that are swung, and not sold.
  "item.second blade": "second blade",
  "item.shield bash": "shield bash",
  "item.spear": "spear",
  "item.bite": "bite",
  "item.thorn": "thorn",
  "item.claws": "claws",
  "item.jaws": "jaws",
  unarmored: "unarmored",

  "slot.weapon": "weapon",
  "slot.armor": "armor",
  "slot.shield": "shield",

  "class.fighter": "fighter",
  "class.ranger": "ranger",
  "class.barbarian": "barbarian",
  "class.cleric": "cleric",
  "class.rogue": "rogue",
  "class.mage": "mage",
  "build.strong": "strong",
  "build.quick": "quick",
  "build.tough": "tough",
  "build.balanced": "balanced",

  "trait.fighter": "Shield bash",
  "trait.ranger": "Twin blades",
  "trait.barbarian": "Rage",
  "trait.cleric": "Grace",
  "trait.rogue": "Backstab",
  "trait.mage": "Spellcraft",
  "traitDoes.fighter":
    "Out-read your foe with a shield on, and you also bash for {dice}. It never misses.",
  "traitDoes.ranger":
    "{cunning, plural, =0 {With the edge and a hand free, you swing a second blade for {dice}.} other {With the edge and a hand free, your first swing does # more, and you swing a second blade for {dice}.}}",
  "traitDoes.barbarian":
    "{fury, plural, =0 {Out-read your foe at half hit points or less, and your first swing does {rage} more.} other {Out-read your foe, and your first swing does # more, or {rage} more at half hit points or less.}}",
  "traitDoes.cleric":
    "{potency, plural, =0 {Out-read your foe with a blunt weapon, and you heal {grace} and deal {grace}. They take any cure as damage too.} other {Out-read your foe with a blunt weapon, and you heal {grace} and deal {grace}. They take any cure as damage too, and yours heals # more.}}",
  "traitDoes.rogue":
    "{cunning, plural, =0 {With the edge and a light weapon, your dice count ×{backstab}. On equal stances, swings at you need {slip} more.} other {With the edge and a light weapon, your dice count ×{backstab}, and you add #. On equal stances, swings at you need {slip} more.}}",
  "traitDoes.mage":
    "Unarmored, swings at you need {veil} more. Level 1 spells do +{potency}, out-reading adds a {dice} spark, and a Feint counters spells.",
  // In a duel that began before stances could put a fighter off balance.
  "traitDid.cleric":
    "{potency, plural, =0 {Out-read your foe to heal {grace}. Your foe takes that, and any cure, as damage.} other {Out-read your foe to heal {grace}. Your foe takes that, and any cure, as damage. Your cure heals # more.}}",
  "traitDid.rogue":
    "{dodge, plural, =0 {With the edge, your weapon's dice count ×{backstab}.} other {With the edge, your weapon's dice count ×{backstab}, and you take # less from swings and spells.}}",
  "traitDid.mage":
    "Without armor, spells known at level 1 do +{potency}, and with the edge you counter spells and your foe needs {blur} more to hit.",

  "stance.strike": "Strike",
  "stance.parry": "Parry",
  "stance.feint": "Feint",

  "signature.shield wall": "Shield wall",
  "signature.flurry": "Flurry",
  "signature.cleave": "Cleave",
  "signature.smite": "Smite",
  "signature.ambush": "Ambush",
  "signature.backlash": "Backlash",
  "signatureDoes.beatsOwn": "A {stance} that also beats a {stance}.",
  "signatureDoes.swings":
    "A {stance} with {swings, plural, one {# extra swing} other {# extra swings}}.",
  "signatureDoes.multiplier": "A {stance} whose first swing counts its dice ×{multiplier}.",
  "signatureDoes.burst": "A {stance} that adds {dice} damage, with no roll to hit.",
  // Damage that needs no roll to hit, and is not a signature move's.
  spark: "Spark",

  // A weapon's style, in a list.
  "style.favours": "+{damage} on a {stance}",
  "style.crushing": "crushing",
  "style.poise": "poise {amount}",
  "style.focus": "spells +{focus}",
  "styleDoes.favours": "On a {stance} with the edge, each swing does {damage} more.",
  "styleDoes.crushing": "It is crushing: padding takes 1 less off its blows.",
  "styleDoes.poise": "It has poise: {amount} to your roll for the edge on equal stances.",
  "styleDoes.focus":
    "It is a focus: your spells, and magic that needs no roll to hit, do {focus} more.",

  "spell.magic missile": "magic missile",
  "spell.burning hands": "burning hands",
  "spell.shocking grasp": "shocking grasp",
  "spell.shield": "shield",
  "spell.acid arrow": "acid arrow",
  "spell.mirror image": "mirror image",
  "spell.fireball": "fireball",
  "spell.cure light wounds": "cure light wounds",
  "spellDoes.magic missile": "Never misses: d4+1 a missile, one more every two levels, up to five.",
  "spellDoes.burning hands": "d3 fire, +2 a level up to +20. A save halves it.",
  "spellDoes.shocking grasp": "d8, +1 a level, on a touch: a roll to hit that ignores armor.",
  "spellDoes.shield": "AC 4 in melee for five rounds a level, and magic missile cannot harm you.",
  "spellDoes.acid arrow":
    "Aimed as a fighter would: 2d4, and again for a round every three levels.",
  "spellDoes.mirror image": "d4 images, +1 every three levels. Each takes one hit in your place.",
  "spellDoes.fireball": "d6 a level, up to 10d6. A save halves it.",
  "spellDoes.cure light wounds": "Heals you d8.",

  "monster.bandit": "bandit",
  "monster.goblin": "goblin",
  "monster.wolf": "wolf",
  "monster.pixie": "pixie",
  "monster.bear": "bear",
  "monster.dragon": "dragon",
  "habit.bandit": "He expects you to do again what you just did.",
  "habit.goblin": "It has no ideas of its own, so it borrows your last one.",
  "habit.wolf": "It circles, and circles, and then it lunges.",
  "habit.pixie":
    "She keeps a trick that won the edge. If it did not, she flits to the stance that it beats.",
  "habit.bear": "It keeps its guard up until you hurt it. Then it lashes out.",
  "habit.dragon": "It bites, coils to draw breath, breathes fire, and hides in the smoke.",

  "ruleset.thac0":
    "AD&D 2e: a hit needs your THAC0, less the target's AC, less your Strength bonus.",
  "ruleset.matrix":
    "OD&D: Attack Matrix 1 gives the roll for your rank against the target's armor.",
  "ruleset.ascending":
    "OD&D's odds, counted upward: d20 + your attack bonus must reach the ascending AC.",
  "ruleset.target20": "Target 20: d20 + your fighting level + the target's AC must reach 20.",
  "ruleset.evasion":
    "B/X with soak: d20 + attack bonus + Strength must reach the target's evasion. Armor soaks damage instead.",
  "initiative.count-up":
    "Every round, d10 less your Dexterity bonus, plus weapon speed or casting time. Low goes first.",
  "initiative.d20": "Once for the fight, d20 plus your Dexterity bonus. High goes first.",
  "initiative.dexterity":
    "The highest Dexterity goes first, all fight long. A monster rolls 3d6 for its own.",
  "initiative.roll-off":
    "Turns go round in Dexterity order. One d6 a side, once, decides which side starts.",
  "initiative.side":
    "Every round, d6 a side, plus Dexterity bonus when one against one. High goes first.",

  "figure.thac0": "THAC0 {value}",
  "figure.bonus": "attack bonus +{value}",
  "figure.rank": "attack rank {value}",
  "figure.level": "fighting level {value}",
  "figure.ac": "AC {value}",
  "figure.evasion": "evasion {value}",
  bothArmorClasses: "AC {value} [{ascending}]",

  "title.Unproven": "Unproven",
  "title.Squire": "Squire",
  "title.Knight": "Knight",
  "title.Banneret": "Banneret",
  "title.Baron": "Baron",
  "title.Warlord": "Warlord",
  "title.Legend": "Legend",
  "technique.patience": "Patience",
  "technique.momentum": "Momentum",
  "technique.press": "Press",
  "technique.cornered": "Cornered",
  "technique.follow-through": "Follow-through",
  "technique.stand firm": "Stand firm",
  "techniqueDoes.patience": "If your signature move is beaten, you keep it.",
  "techniqueDoes.momentum": "If your signature move beats their stance, you keep it.",
  "techniqueDoes.press":
    "While your foe is off balance, you usually get the edge on equal stances.",
  "techniqueDoes.cornered": "While you are off balance, you usually get the edge on equal stances.",
  "techniqueDoes.follow-through": "When your Strike is beaten, you still swing once.",
  "techniqueDoes.stand firm": "When your Parry is beaten, you still swing once.",
} as const;
