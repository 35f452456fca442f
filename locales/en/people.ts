export default {
  classMenu: "New here? Choose a class",
  "pitch.fighter": "Sturdy and simple. Bashes with a shield.",
  "pitch.ranger": "Fights with two weapons, and no shield.",
  "pitch.barbarian": "The toughest. Hits harder when hurt.",
  "pitch.cleric": "Heals, and hurts the foe by healing.",
  "pitch.rogue": "Frail, but stabs for double damage.",
  "pitch.mage": "Casts spells, and wears no armor.",
  "does.fighter":
    "You can take a beating. In a duel, outguess your foe with a shield on and you also bash them, which never misses.",
  "does.ranger":
    "In a duel, get the better of your foe and you swing a second blade too. Keep a hand free for it: no shield, and no two-handed weapon.",
  "does.barbarian":
    "You have the most hit points of any class. In a duel, once you are down to half, you hit harder whenever you outguess your foe.",
  "does.cleric":
    "You can cast a healing spell. In a duel, outguess your foe with a mace in hand and you heal as they are hurt.",
  "does.rogue":
    "You have few hit points. In a duel, get the better of your foe and a dagger or short sword does double damage or more.",
  "does.mage":
    "You have the fewest hit points, and fight with spells, some of which never miss. Armor would stop them, so wear none.",

  chooseTitle: "Choose a class",
  chooseTerms:
    "Your first choice is free, and you keep your name, level, gold and honor. After that, you can retrain for gold.",
  createTitle: "Make another character",
  createTerms:
    "A new character starts at level 1, with gold, gear and honor of their own. You keep the others.",
  classLine: "{emoji} **{className}**: {pitch}",
  chose:
    "{emoji} {name} is now a {levelAndClass}, with {hp, plural, one {# hit point} other {# hit points}}.",
  putAway: "Your {items} went into your pack, since this class fights better without.",
  cancelled:
    "{count, plural, one {Your challenge was cancelled, since it showed your old class.} other {Your # challenges were cancelled, since they showed your old class.}}",

  buildTitle: "A new {className}",
  buildPrompt: "Pick a build, then a name. If in doubt, pick **{build}**.",
  buildLine: "**{build}**: {does}",
  "build.strong": "the most Strength, for damage",
  "build.quick": "the most Dexterity, for speed and dodging",
  "build.tough": "the most Constitution, for hit points",
  "build.balanced": "good Strength and Dexterity",
  scores: "Str {str} · Dex {dex} · Con {con}",
  nameLabel: "Name",
  renameTitle: "Rename your character",

  playing: "You now play {name} · {levelAndClass}",
  health: "{hitPoints} hp",
  renamed: "{before} is now called {after}.",
  retireQuestion:
    "Retire {name}, your {levelAndClass}? They leave the boards, and their gold and gear go with them. This can't be undone.",
  retired: "{retired} has retired. You play {heir}.",

  rosterTitle: "Your characters ({count} of {limit})",
  active: "**active**",
  switchMenu: "Switch character",
  switchTo: "Play {name}",
  switch: "Switch",
  retireMenu: "Retire a character",
  retire: "Retire {name}",
  create: "New character",
  rename: "Rename",

  "refused.badName": "A name needs 1 to {limit} visible characters. Try another.",
  "refused.nameTaken":
    "You already have a character called {name}. (Everyone starts with one named after them.) Choose another name.",
  "refused.rosterFull":
    "You have {limit, plural, one {# character} other {# characters}}, which is the most. Retire one to make room.",
  "refused.unknown": "You have no character called {typed}. Try {names}.",
  "refused.alreadyActive": "{name} is already your active character.",
  "refused.last": "That is your only character. Make another first.",
  "refused.cannotAfford":
    "That costs {price} gp, and you have {gold} gp. Win fights or sell something for more.",
  "refused.styleOwned": "That is yours already. Nothing more was spent.",
  "refused.nothingToRetrain": "You have that training already. Nothing more was spent.",
  "refused.techniqueFromLevel": "That technique is learned at level {level}.",
  classQuestion:
    "Make {name}, your {levelAndClass}, a {className}? You keep your level, gold and honor. This free choice can be made only once.",
} as const;
