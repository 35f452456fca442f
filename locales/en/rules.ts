/** The pages of `/rules`. A `title` is also a menu's option, and an `about` the line under it. */
export default {
  "pick.topic": "Pick a topic",
  "pick.moreTopics": "More topics",
  "pick.duelWord": "Words of the duel",
  "pick.fightWord": "Words of dice and armor",
  "pick.careerWord": "Words of honor and gold",
  "pick.monster": "Pick a monster",
  "pick.rival": "Pick a rival",
  "pick.relic": "Pick a relic",
  "pick.moreRelics": "More relics",
  "pick.class": "Pick a class",
  "pick.spell": "Pick a spell",
  "pick.item": "Pick a weapon or a potion",
  "pick.gun": "How guns work, and each gun",
  "pick.armor": "Pick an armor",
  "pick.signature": "Pick a signature move",
  "pick.technique": "Pick a technique",
  "pick.bonus": "Pick a bonus",
  "pick.more": "More about this",

  // A table is 32 characters wide, so a heading should be as short as it can be.
  "column.level": "level",
  "column.hp": "hp",
  "column.save": "save",
  "column.xp": "xp",
  "column.gold": "gp",
  "column.dice": "dice",
  "column.speed": "speed",
  "column.hit": "hit",
  "column.soak": "soak",
  "column.str": "Str",
  "column.dex": "Dex",
  "column.con": "Con",
  "column.above": "levels above",
  "column.kill": "{nth, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}",
  "column.figure.thac0": "THAC0",
  "column.figure.bonus": "bonus",
  "column.figure.rank": "rank",
  "column.figure.level": "fighting",
  "column.figure.ac": "AC",
  "column.figure.evasion": "evade",
  "column.warrior": "warrior",
  "row.shield": "+shield",
  "row.nothing": "nothing",

  "title.overview": "Overview",
  "overview.goal":
    "You have a fighter. Beat other members to earn **honor ⚜** and climb the board. The bot rolls all the dice.",
  "overview.swing": "**A swing** hits on a high roll. Armor makes you harder to hit.",
  "overview.swingWithSoak": "**A swing** hits on a high roll. Armor takes some of the damage.",
  "overview.fall": "**A hit** costs hit points. At 0 you fall, but you lose no honor or gear.",
  "overview.duel":
    "**In a duel,** you both pick Strike, Parry or Feint in secret, as in rock, paper, scissors. The worse pick loses its swing.",
  "overview.grow": "**Wins** also bring levels, gold and loot.",
  "overview.ruleset": "The ruleset here is {ruleset}.",
  notInForce: "{ruleset} is not in force here.",

  "title.server": "House rules",
  "about.server": "The settings in force here",
  "title.switches": "Optional rules",
  "switches.none": "Every optional rule that applies here is off.",

  "title.glossary": "Glossary",
  "about.glossary": "Edge, gap, ward, THAC0 and the rest",
  glossary: "Every word of the game's own, in plain words. Pick one from a menu.",

  "title.duels": "Duels",
  "about.duels": "Secret moves, one against one",
  "duels.choose":
    "Each round, you both pick a stance in secret, within {time}. Bring your foe to 0 hit points to win.",
  "duels.strike": "**Strike** beats Feint: +{gain} damage.",
  "duels.parry":
    "{gain, plural, =0 {**Parry** beats Strike: you need {aim} less to hit.} other {**Parry** beats Strike: you need {aim} less to hit, and your foe # more.}}",
  "duels.feint": "**Feint** beats Parry: you need {gain} less to hit.",
  "duels.edge":
    "The winner has **the edge**, and ignores armor. The loser gets no swing, and is **off balance**: that stance is barred for a round.",
  "duels.same": "If you pick the same, you both swing, and dice decide the edge.",
  "duels.signature": "Once a duel, you can play your class's signature move.",

  "title.signature move": "Signature move",
  signatures:
    "Your class's own move, which you can make once a duel, with one tap. It counts as a stance, and its button shows which, so your foe can guess at it.",
  "signature.risk":
    "If its stance is beaten, it is lost. You cannot make it while off balance in that stance.",
  "signature.whose": "The signature move of a {className}.",
  "signature.from": "**From level {level}:**",
  "technique.poise": "It adds {poise} poise to your d20.",
  "technique.learnt": "From level {level}, in place of {other}.",

  "title.duel bonuses": "Duel bonuses",
  duelBonuses:
    "In a duel, each weapon has a **style**: poise, a favoured stance, crushing or focus. Armor has padding, and a build can have might or nimbleness.\nNone of these counts in open combat.",
  "title.poise": "Poise",
  poise:
    "What is added to your d20 when equal stances are decided by dice. The techniques Press and Cornered can add {poise}, and a weapon adds this:",
  "title.favoured stance": "Favoured stance",
  favoured: "When you have the edge in your weapon's favoured stance, each swing does more damage.",
  "title.padding": "Padding",
  padding:
    "A foe with the edge gets past your armor, but its padding still takes this off each swing. It grows with your level. A hit always does at least 1.",
  "title.crushing": "Crushing",
  crushing: "Padding takes 1 less off the blows of these weapons.",
  "title.focus": "Focus",
  focus:
    "A weapon that adds to what your spells harm or heal in a duel, and to a spark, a Smite or a Backlash.",
  "title.might": "Might",
  might: "High Strength adds this to the damage of your first swing with the edge.",
  "title.nimbleness": "Nimbleness",
  nimbleness:
    "High Dexterity takes this off the first swing of a foe who has the edge, if you wear leather or no armor.",

  "title.shades": "Shades",
  "about.shades": "Members' fighters, played by the bot",
  "title.tournaments": "Tournaments",
  "about.tournaments": "Arenas, knockouts and their prizes",
  "title.daily": "The daily fight",
  "about.daily": "One try a day, and your streak",
  "title.leagues": "Leagues",
  "about.leagues": "Weekly arenas, points and the final",
  "title.gauntlet": "The gauntlet",
  "about.gauntlet": "Seven fights in a row, and five tiers",
  "title.team fights": "Team fights",
  "about.team fights": "Two or three a side, or against monsters",
  "title.combat": "Combat",
  "about.combat": "Attacking someone, with no challenge",
  "combat.anyone": "You can attack anyone here who has not opted out.",
  "combat.players": "You can attack anyone who has played and has not opted out.",
  "combat.duels-only": "**This server allows only duels,** so `/attack` is refused.",
  "combat.riposte": "You swing first. A defender who still stands swings back, and can win.",
  "combat.noRiposte": "Only the attacker swings.",
  "combat.fightOn":
    "**Fight on** fights up to {rounds, plural, one {# round} other {# rounds}} at once.",
  "combat.cooldown": "After each round, you wait {time} to attack again.",
  "combat.noCooldown": "On this server, there is no wait between attacks.",
  "combat.healing":
    "Wounds start to heal after {start} without a fight, and are gone within {whole}.",
  "combat.respawn": "The fallen return unhurt after {time}, and lose no honor, gold or gear.",
  "combat.respawnAtOnce": "The fallen return unhurt at once, and lose no honor, gold or gear.",
  "combat.optOut": "`/pvp off` keeps you out of it. You can come back in once a day.",
  "combat.lock":
    "At half hit points or less, for {time} after your own attack, you can't switch character, opt out or start a duel.",
  "combat.noLock": "On this server, you can leave a fight at any time.",

  "title.initiative": "Initiative",
  "about.initiative": "Who swings first",
  initiative:
    "Initiative decides who acts first in a duel or a spar. In open combat, the attacker always does.",
  "initiative.here": "The system here is {system}.",
  "initiative.tie": "A tie goes to the higher of a d6 each.",
  "title.initiative systems": "Initiative systems",

  "title.monsters": "Bestiary",
  "about.monsters": "Monsters, and the habits of those you have beaten",
  monsters:
    "A spar is a duel against a monster. Each picks its stance by a habit: beat it once, and its page spells the habit out.",
  "monster.level": "Level {level}",
  "monster.hp": "{hp, plural, one {# hit point} other {# hit points}}",
  "monster.weapon": "Attacks with its {weapon}, for {dice} damage.",
  "monster.breath": "Breathes fire for {dice} damage. A save halves it.",
  "monster.soak": "Its hide soaks {dice} of each hit.",
  "monster.chances": "Without the edge, you hit it {yours}% of the time, and it hits you {its}%.",
  "monster.habit": "**Its habit**",
  "monster.whim": "About one round in {rounds}, it picks a stance at random.",

  "title.attack": "Attack",
  "about.attack": "What you must roll to hit",
  "attack.roll": "A swing rolls a d20, a die of 20 sides. It hits if the roll is high enough.",
  "attack.naturals": "A 20 always hits, and a 1 always misses.",
  "attack.noNaturals": "A 20 or a 1 hits or misses like any other roll.",
  "attack.crit": "A 20 that hits doubles the weapon's dice.",
  "attack.least": "A hit rolls the weapon's dice, and does at least 1 damage.",
  "attack.leastWithSoak": "A hit does at least 1 damage before soak, which can take it to 0.",
  "attack.yours": "You have **{figure}**.",
  "title.attack table": "Attack table",
  "about.attack table": "The roll needed against each armor",
  "attackTable.how": "The roll that hits each armor, before scores and magic.",
  "attackTable.columns": "Each column is an attacker, starting with {figure}.",
  "title.attack by level": "Attack by level",
  "about.attack by level": "How each class improves",
  "attack.warriors": "Warriors improve fastest: fighters, rangers and barbarians.",

  "title.armor": "Armor",
  "about.armor": "What to wear, and what it stops",
  armor: "Armor and a shield make you harder to hit. Heavy armor wins fewer ties in a duel.",
  armorWithSoak: "Armor soaks some of each hit's damage. A shield makes you harder to hit.",
  "armor.hitColumn": "Hit: how often a new fighter hits you.",
  "armor.mage": "Anyone may wear anything, but a mage cannot cast in armor.",
  withShield: "{armor} and shield",
  "harness.hit": "A new fighter hits you {percent}% of the time.",
  "harness.original": "OD&D AC {ac}",
  "harness.ascending": "ascending **AC {ac}**",
  "harness.evasion": "Your evasion is {evasion}, before Dexterity.",
  "harness.soak": "It soaks {dice} of each hit.",
  "harness.burden": "Check penalty {penalty}, movement {movement}.",
  "harness.padding":
    "In a duel at your level, its padding takes {padding} off each swing of a foe with the edge.",
  "harness.twoHands": "A two-handed weapon puts the shield away.",
  "harness.mage": "A mage cannot cast in it.",
  "harness.wears": "Hard blows wear it down. A repair costs {gold} gp.",
  "harness.capped": "A {classes} may soak less with it.",
  "harness.pierced": "A {weapons} drops its soak a step.",
  "soak.lower": "{dice} low",
  "soak.higher": "{dice} high",

  "title.gear": "Gear",
  "about.gear": "Weapons and potions",
  gear: "Bigger dice do more damage. In a duel, each weapon also has a style.",
  "gear.speed": "A lower speed swings sooner in a duel.",
  "gear.key": "\\* Takes two hands, so no shield.",
  equip: "Equip {item}",
  equipBuys: "Equip buys it, if you have none.",
  "weapon.dice": "**{dice}** damage",
  "weapon.speed": "speed {speed}",
  "weapon.mean": "A hit does {mean} on average, before any bonus.",
  "weapon.gunMean": "With its exploding die and the burn, a hit does {mean} on average.",
  "weapon.twoHands": "It takes two hands, so a shield is put away.",
  "weapon.inDuels": "**In a duel**",
  "weapon.light": "It is light, so a rogue can backstab with it.",
  "weapon.blunt": "It is blunt, so a cleric's grace works with it.",
  "weapon.goodAgainst": "It drops the soak of {armor} a step.",
  "lock.matchlock": "It is a matchlock gun.",
  "lock.snaplock or flintlock": "It is a snaplock or flintlock gun.",
  "lock.wheellock": "It is a wheellock gun.",
  "potion.heals":
    "It heals {dice} hit points. In a duel you can drink {most}, each in place of a swing.",
  "potion.healsAll": "It heals every wound, but cannot be drunk in a duel.",
  "potion.sold": "The shop sells it from level {level}.",

  "title.firearms": "Firearms",
  "about.firearms": "Guns ignore armor, but can fail",
  "firearms.off": "**Firearms are off here.** In a server, an admin can allow them.",
  "firearms.shot": "A shot ignores armor and shield, but a gun must be reloaded, and can fail.",
  "title.shooting": "Shooting",
  "about.shooting": "Damage, range and reloading",
  "shooting.strength": "A shot ignores armor and shield, and gains nothing from Strength.",
  "shooting.soak.off": "Armor still soaks it.",
  "shooting.soak.ignore": "Nothing soaks it.",
  "shooting.soak.one-step": "Soak drops one step.",
  "shooting.soak.two-steps": "Soak drops two steps.",
  "shooting.explodes": "A damage die that shows {faces} explodes: it rolls again and adds.",
  "shooting.burn": "Point blank burns for {burn} more.",
  "shooting.range":
    "Only a duel's first round is at range. There, a Parry is cover, and a foe in chain or plate cannot reach you.",
  "shooting.reload":
    "Reloading takes {time}, or a duel's round. Until then you swing your class weapon.",
  "title.misfire": "Misfire",
  "about.misfire": "When a gun fails",
  "misfire.misfire": "A roll of 1 misfires, and cleaning takes {time}.",
  "misfire.hang":
    "A roll of 2 hangs fire: there is no shot, and both numbers rise by 1 until the gun is cleaned. A repair starts that.",
  "misfire.fouling":
    "Fouling: {shots, plural, one {every shot counts} other {every # shots count}} as one hang fire.",

  "title.classes": "Classes",
  "about.classes": "Six ways to fight",
  classes:
    "Your class sets your hit points (hp) and first weapon, and gives you a trait and a signature move for duels.",
  "class.start": "Starts with a {weapon}, and the {build} build unless you choose another.",
  "class.trait": "**{trait},** in duels, at level {level}",
  "class.signature": "{emoji} **{move},** once a duel.",
  "class.needs": "The trait needs a {weapons}.",
  "class.swings": "From level {level}: {swings} swings in two rounds of a duel.",
  "class.slots": "From level {level}: {slots, plural, one {# spell slot} other {# spell slots}}.",
  "title.builds": "Builds",
  "about.builds": "Strength, Dexterity and Constitution",
  builds: "A build is three scores, which are chosen and never rolled. Higher is better.",
  "builds.str": "**Strength** helps you hit, and adds damage.",
  "builds.dex":
    "**Dexterity** wins ties and helps you go first. It can also make you harder to hit.",
  "builds.con": "**Constitution** adds hit points.",
  "builds.duel": "As you gain levels, Strength gives might in duels, and Dexterity nimbleness.",
  "builds.original": "Under this server's ruleset, no score changes a swing.",

  "title.spells": "Spells",
  "about.spells": "What mages and clerics can cast",
  spells: "Mages and clerics can cast a spell in place of a swing, in a duel or an attack.",
  "spells.slots":
    "Each spell spends a slot. Slots return after {time} without a fight, and are full for each duel.",
  "spells.armor": "A mage cannot cast in armor.",
  "spells.duel":
    "In a duel, a spell counts as a Feint. It is lost if a Strike beats it, or you are hurt before you cast it.",
  "spell.learnt": "A {caster} knows it from level {level}.",
  "spell.alsoAnItem": "{name} (spell)",
  "spell.time": "Its casting time is {time}, which counts as its speed.",

  "title.honor": "Honor",
  "about.honor": "What a win is worth",
  honor:
    "Honor ⚜ is your score, and is never spent or lost. A kill pays **{honor} for each of your foe's levels.** A ranked win pays the same for the level fought at.",
  "honor.less":
    "It halves each time that you beat the same foe. Outside duels, it is also less if your level is higher. For a level 1 foe:",
  "title.no honor": "No honor",
  "noHonor.account": "Beating a character of your own account pays nothing.",
  "noHonor.unwounded": "A duel whose loser gives up unhurt pays nothing.",
  "noHonor.duelLimit":
    "Only {most, plural, one {the first ranked duel} other {the first # ranked duels}} of a player's day can pay honor. Later ones still pay experience and move the rating.",
  "noHonor.gap":
    "A foe who is {levels, plural, one {# level} other {# levels}} or more below you is worth nothing, except in a ranked duel.",
  "noHonor.spawn": "Someone who respawned less than {time} ago is worth nothing.",
  "noHonor.absent":
    "Only {count, plural, one {# absent member pays} other {# absent members pay}} you at a time. The rest are worth nothing until those kills are forgotten.",
  "noHonor.young": "A Discord account younger than {time} is worth nothing.",

  "title.levels": "Levels",
  "about.levels": "Experience, and what pays it",
  levels:
    "Wins pay experience (xp) and gold (gp). Each new level makes you tougher, and better in a fight.",
  "levels.yours": "**At level {level},** against an equal:",
  "levels.kill": "A kill or a ranked win pays {xp} xp and {gold} gp.",
  "levels.loss": "A ranked loss pays {xp} xp and {gold} gp.",
  "levels.spar":
    "A spar's win pays {xp} xp and {gold} gp, {times, plural, one {once} other {# times}} a day.",
  "levels.cuts":
    "Whatever cuts honor cuts these too, but their repeats clear at midnight, {zone} time.",
  "title.level table": "Level table",
  "about.level table": "The experience that each level takes",

  "title.techniques": "Techniques",
  "about.techniques": "A choice of two, at three levels",
  techniques:
    "At three levels you take one of two, for your duels. Until you choose, you have the first. Choosing is free, and changing later costs gold.",
  "techniques.at": "**Level {level}**",
  "title.retraining": "Retraining",
  "about.retraining": "Another class, build or technique",
  retraining:
    "Gold changes how you fight, and you keep your level, honor and gear. At level {level}:",
  "retraining.class": "A class, with any build: {price} gp",
  "retraining.build": "A build: {price} gp",
  "retraining.technique": "A technique: {price} gp",
  "retraining.terms":
    "Your first choice of class is free. You can't retrain in a fight, and it cancels a challenge that you have made.",
  "title.enchanting": "Enchanting",
  "about.enchanting": "A plus for your weapon, armor or shield",
  enchanting:
    "Gold raises a weapon, armor or shield that you own, one plus at a time. It is then the same as a magic one found as loot.",
  "enchanting.step": "To +{plus}: {price} gp, from level {level}",
  "title.style": "Style",
  "about.style": "Titles, colours and victory lines to buy",
  "style.range": "{count} to choose from, at {least} to {most} gp.",

  "title.loot": "Loot",
  "about.loot": "What a win can drop",
  loot: "A win that pays experience may drop something, unless it repeats one of today's kills.",
  "loot.kind": "A weapon or armor is of the kind that you use.",
  "loot.plusTwo": "A foe below level {level} drops a +1 in place of a +2.",

  "title.titles": "Titles",
  "about.titles": "From Squire to Legend",
  titles: "Each is earned with honor over all seasons.",
  titleFrom: "**{title}** from {honor} ⚜",

  // The glossary: each word, and what it means.
  "title.stance": "Stance",
  "means.stance":
    "Your secret pick in a duel's round. **Strike** beats Feint, **Feint** beats Parry, and **Parry** beats Strike. Each is a swing, unless it is beaten.\nA spell, a potion or a reload counts as a Feint, with no swing.",
  "title.read": "Read",
  "means.read":
    "The moment when both stances are shown. Its winner has the edge.\nYou **out-read** your foe when your stance beats theirs, or they miss the turn. You then need {aim} less to hit, and your swings pass mirror images and the shield spell.\nOn equal stances, each rolls a d20 and adds Dexterity bonus, check penalty and poise. The higher has the edge, but has not out-read the other.",
  "title.off balance": "Off balance",
  "means.off balance":
    "When your stance is beaten, you lose your move, and cannot take that stance in the next round. Your foe can see this.\nIt also bars a spell, a potion, a reload or a signature move that counts as that stance, and it outlasts a missed turn. Losing the roll on equal stances does not cause it. Monsters obey it too.",
  "title.edge": "Edge",
  "means.edge":
    "What the winner of a round's read has, for that round. Their swing ignores armor, shield and soak, and their stance adds its bonus.",
  "title.gap": "Gap",
  "means.gap":
    "With the edge, your swing finds a gap in your foe's armor. `-gap 7` in a trace line means that you needed 7 less to hit.\nFor the gap between two levels, see Level gap.",
  "title.trait": "Trait",
  "means.trait":
    "Your class's own trick, such as a fighter's shield bash. It works in duels and spars, and grows with your level. The wrong gear can switch it off.",
  "title.ranked": "Ranked and friendly",
  "means.ranked":
    "A **ranked** duel is fought at the lower of your two levels. It pays honor, experience and gold, and moves your rating.\nA **friendly** duel has nothing at stake.",
  "title.slow duel": "Slow duel",
  "means.slow duel":
    "A duel with a day for each turn, ranked or friendly. Play it from its message or from `/play`. You are pinged when a round that you waited for has been fought. A second missed turn forfeits.\nYou can have {most} at once, one with each rival, beside any other fight. It counts on the day that it ends.",
  "title.forfeit": "Yield and forfeit",
  "means.forfeit":
    "To **yield** is to give up, which you can do at any time.\nIf you miss a turn, your foe has the edge. After {misses, plural, one {# missed turn} other {# missed turns}} you **forfeit**.\nIf both still stand after round {rounds}, it is a **draw**. A duel that is stopped is **void**, and nobody loses.",
  "title.spar": "Sparring",
  "means.spar":
    "A practice duel against a monster. It pays no honor, but {wins, plural, one {your first win of a day pays} other {your first # wins of a day pay}} experience and gold. A monster pays as if it were at most {lead, plural, one {# level} other {# levels}} above you.",
  "title.habit": "Habit",
  "means.habit":
    "The pattern by which a monster picks its stance. It never sees the move that you are choosing. If it is off balance in the stance that it wants, it takes the one that just beat it. Each monster's page has a hint.",
  "title.check penalty": "Check penalty",
  "means.check penalty":
    "What heavy armor or a shield takes off your roll, when equal stances are decided by dice.",
  "title.speed": "Speed",
  "means.speed":
    "How long a weapon or a spell takes to use, so lower is quicker. It counts only under `count-up` initiative.",
  "title.movement": "Movement",
  "means.movement":
    "How fast you are in your armor. It matters only in the first round of a duel with a gun in it, when someone in chain or plate is too slow to swing.",
  "title.spell slot": "Spell slot",
  "means.spell slot":
    "One casting of any spell that you know. Slots return after {time} without a fight, and are full for each duel.",
  "title.save": "Save",
  "means.save":
    "A d20 rolled against fire, from a spell or a dragon. Roll your save number or more, and the damage is halved. The number falls as you gain levels.",
  "title.commitment": "Commitment",
  "means.commitment":
    "A duel's dice all come from one **secret**, fixed before it starts. The commitment is that secret's fingerprint, shown with the challenge.\nAfterwards, Replay has the secret and a **transcript**, so anyone can check that no roll was changed.",

  "title.dice": "Dice",
  "means.dice":
    "A **d20** is a die of 20 sides, and a **d8** has 8. **2d4+2** means two dice of 4 sides, plus 2. The bot rolls them for you.\nA **natural** 20 or 1 is what the die itself shows, before any bonus.",
  "title.hit points": "Hit points",
  "means.hit points":
    "How much damage you can take. `12/18` means that 12 are left of 18. At 0 you fall.",
  "title.ac": "AC",
  "means.ac":
    "Armor class: how hard you are to hit. **Lower is better**, so plate is AC 3.\nAn **ascending** AC, shown in brackets, counts the same armor upward. There, higher is better.",
  "title.thac0": "THAC0",
  "means.thac0":
    "“To hit armor class 0”: the roll that you need against AC 0. Take off your foe's AC to get the roll that hits them. **Lower is better**, and it falls as you gain levels.\nOnly the `thac0` ruleset uses it.",
  "title.attack bonus": "Attack bonus",
  "means.attack bonus":
    "How much your training helps you hit. Higher is better, and it grows with your level.\nSome rulesets show an **attack rank** or a **fighting level** in its place, and one a THAC0.",
  "title.evasion": "Evasion",
  "means.evasion":
    "What a foe's roll and bonuses must reach to hit you. Higher is better. It is 10, plus your Dexterity modifier, plus 1 for a shield.\nOnly the `evasion` ruleset uses it.",
  "title.soak": "Soak",
  "means.soak":
    "A die that your armor rolls and takes off each hit's damage. Each **step** from leather to chain to plate is a better die. “Low” or “high” keeps one of two dice.\nOnly the `evasion` ruleset uses it.",
  "title.wear": "Wear",
  "means.wear":
    "A blow whose dice show their maximum **marks** your armor. Plate loses a step of soak after {first} marks, then {second} more, then {third} more. A repair mends it.\nIt takes the `evasion` ruleset, with `armor-wear` on.",
  "title.ward": "Ward",
  "means.ward":
    "What magic armor adds to the roll that a foe needs. Plate +1 has a ward of 1. Your gear lists it as a **defence bonus**.",
  "title.magic items": "Magic items",
  "means.magic items":
    "Gear with a plus, such as a long sword +1. It is found as loot, or made by enchanting.\nA weapon adds its plus to the roll and to the damage. Armor or a shield gives a ward.",
  "title.trace": "Trace",
  "means.trace":
    "One swing, with all its numbers. `d20` is the roll, and `need` is what it had to reach: the sum in brackets. After `HIT` come the damage, and the target's hit points before and after.\nWhy? puts any of it into words.",
  "title.riposte": "Riposte",
  "means.riposte": "The swing that a defender makes back at an attacker, in open combat.",
  "riposte.duel": "In a duel, a riposte is a Parry with the edge: it needs {aim} less to hit.",
  "title.cooldown": "Cooldown",
  "means.cooldown": "The wait between one round of open combat and your next.",
  "title.respawn": "Respawn",
  "means.respawn":
    "To get up again after falling in open combat. Until then, you can neither attack nor be attacked.",
  "title.combat lock": "Combat lock",
  "means.combat lock": "What keeps someone from starting a fight, and slipping away as they lose.",

  "title.rating": "Rating",
  "means.rating":
    "A measure of your skill in ranked duels, shared by all your characters. Wins raise it and losses lower it, most of all when they are a surprise. Beating someone who gives up unhurt does not raise it.\nOnly your first few duels of a day against one rival move it. Seasons do not reset it.",
  "title.rival": "Rival",
  "means.rival":
    "Whoever you duel. **Head to head** counts your wins against theirs, and your **chief rival** is the one with whom you have traded the most kills. `/rules rivals` has the four that the bot plays.",
  "title.starter": "Starter",
  "means.starter":
    "The character that everyone begins with: a level 1 fighter with a long sword and no armor. The shop measures gear against one.",
  "title.season": "Season",
  "means.season":
    "A race for honor. When it ends, the board's leader is its **champion**, and the board starts again. The final table is kept. Levels, gear, titles and ratings stay.",
  "title.streak": "Streak",
  "means.streak":
    "Your kills since you last fell. Being attacked and beaten while you are away does not end it.",
  "title.level gap": "Level gap",
  "means.level gap":
    "How many levels you are above your foe. Each takes a fifth off what the win pays, so a gap of {limit} pays nothing. A ranked duel has no gap.",
  "title.repeats": "Repeats",
  "means.repeats":
    "Your earlier wins over the same foe, counted by account. Each halves what the next one pays, until that is nothing. Ranked duels and open combat are counted apart.",
  "title.bystander": "Bystander",
  "means.bystander":
    "A member who has never played. They earn nothing from a fight, their deaths are not counted, and they are always **absent**.",
  "title.absent": "Absent",
  "means.absent":
    "Someone who has never played, or not in the last five minutes. Only {count, plural, one {# of them pays} other {# of them pay}} you until those kills are forgotten.\nIf you attack one and fall, they are whole again. They are also whole for each new character who attacks.",
  "title.spawn protection": "Spawn protection",
  "means.spawn protection":
    "A short time after a respawn, in which killing that fighter pays nothing. It stops **spawn camping**: waiting to strike someone as they get up.",
  "title.account": "Account",
  "means.account":
    "You, with all your characters, and any user whom a moderator has linked to you. Wins within one account pay nothing.",
  "title.gold": "Gold",
  "means.gold":
    "Gold pieces (gp) buy gear, potions, repairs, enchanting, retraining and style. You earn them by winning, and by selling what you don't need.",
  "title.kit": "Kit",
  "means.kit":
    "The gear that is suggested for your class. One tap buys it and puts it on, so you are ready for a fair duel.",

  "ward.book": "A magic shield with a higher plus takes its place on one swing in three.",
  "ward.flat": "A magic shield adds 1 more, and its whole plus to a save against breath.",
  "evasion.bulk": "Here, armor's **bulk** lowers it: by 1 in leather, 2 in chain and 3 in plate.",
  "season.length": "Here, a season lasts {time}.",
  "season.open": "Here, a season has no set end. Only a server's admin can end one.",
  "repeats.memory":
    "They are forgotten after {time}, or when the season ends. Ranked wins are also forgotten at midnight, {zone} time.",
  "repeats.forSeason": "They are forgotten when the season ends.",
  "spawn.length": "Here, it lasts {time}.",
  "spawn.none": "This server has none.",
  "gold.fixed": "A character starts with {gold} gp.",
  "gold.rolled": "A character starts with 3d6 × 10 gp.",
  paddingNovice:
    "Up to level {level}, these have at least this much, in any armor or none: {classes}.",
  paddingShield: "From level {level}, a shield adds {padding} to any armor's.",
} as const;
