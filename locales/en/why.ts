/** What Why? says of a roll. A line of a list starts in lower case, and has no full stop. */
export default {
  needed: "**It needed {need} or more on a d20.**",
  gunIgnoresArmor: "A gun ignores armor and shield.",
  // The steps of the sum. {meaning} is one of the terms below.
  "step.start": "start at {value}: {meaning}",
  "step.add": "add {value}: {meaning}",
  "step.subtract": "take off {value}: {meaning}",

  // A term of a trace line. One that names a ruleset replaces the plain one under that ruleset.
  "term.thac0": "the attacker's THAC0, the roll that hits armor class 0",
  "term.ac": "the target's armor class (lower is harder to hit)",
  "term.ascending.ac": "the target's ascending armor class (higher is harder to hit)",
  "term.str": "the attacker's Strength bonus to hit",
  "term.evasion.str": "the attacker's Strength modifier",
  "term.dex": "the attacker's Dexterity bonus with missiles",
  "term.bab": "the attack bonus of the attacker's rank",
  "term.matrix": "Attack Matrix 1, for the attacker's rank against the target's armor",
  "term.target": "the total to reach, which is always 20",
  "term.level": "the attacker's fighting level",
  "term.evasion": "the target's evasion, from Dexterity, a shield and any bulk",
  "term.ward": "the target's magic armor or shield",
  "term.magic": "the attacker's magic weapon",
  "term.gap": "the edge found a gap, which cancels armor and shield",
  "term.feint": "the attacker's Feint had the edge",
  "term.read": "the attacker out-read the target",
  "term.riposte": "the attacker's Parry had the edge, which makes a riposte",
  "term.parry": "the target's Parry had the edge",
  "term.cover": "the target's Parry counts as cover at range",
  "term.crowded": "a partner had already attacked this target in the round",
  "term.shield": "the target's shield spell",
  "term.blur": "the target is a mage, and blurs",

  // {amount} is such as +2, -1 or ×2.
  "factor.str": "{amount} for Strength",
  "factor.magic": "{amount} for the magic weapon",
  "factor.burn": "{amount} for the burn at point blank",
  "factor.crit": "{amount} for a natural 20",
  "factor.strike": "{amount} for a Strike with the edge",
  "factor.backstab": "{amount} for a rogue's backstab",
  "factor.rage": "{amount} for a barbarian's rage",
  "factor.dodge": "{amount} for the target's dodge, as a rogue with the edge",
  "factor.spellcraft": "{amount} for a mage's spellcraft",
  "factor.grace": "{amount} for a cleric's grace",
  "factor.weapon": "{amount} for the weapon's favoured stance",
  "factor.might": "{amount} for might, from high Strength",
  "factor.nimble": "{amount} for the target's nimbleness, from high Dexterity",
  "factor.padding": "{amount} for the target's padding",
  "factor.focus": "{amount} for the weapon, which is a focus",
  signatureFactor: "{amount} for the signature move, {move}",
  "factor.fixed": "{amount} that comes with the dice",

  shieldCounted: "The magic shield counts on a 1 on a d3. It showed 1, so it did.",
  shieldIdle: "The magic shield counts on a 1 on a d3. It showed {face}, so it did not.",
  hit: "**The d20 showed {d20}:** enough for a hit.",
  naturalHit: "**The d20 showed {d20}:** a natural 20 always hits.",
  miss: "**The d20 showed {d20}:** {short} short, so a miss.",
  naturalMiss: "**The d20 showed {d20}:** a natural 1 always misses.",
  misfire:
    "**The d20 showed {d20}:** a misfire, as any roll up to {upTo} was. The gun takes ten rounds to clean.",
  hangFire:
    "**The d20 showed {d20}:** the gun hung fire. There was no shot, and it fails more often until it is cleaned.",

  damage: "**It did {damage} damage.**",
  dice: "{dice} showed {faces}",
  weaponDice: "{dice} for the {weapon} showed {faces}",
  explodingDice: "{dice} for the {weapon} showed {faces} (an 8, 10 or 12 rolls again)",
  leastHit: "a hit always does at least 1",
  leastRoll: "it always does at least 1",
  "soak.all": "against this blow, the armor's {dice} showed {faces} and soaked {value}",
  "soak.lower":
    "against this blow, the armor's {dice} showed {faces}, keeping the lower, and soaked {value}",
  "soak.higher":
    "against this blow, the armor's {dice} showed {faces}, keeping the higher, and soaked {value}",
  marked: "the blow marked the armor",
  wornDown: "the blow wore the armor down a step",
  hitPoints:
    "{name} went from {before} to {after, plural, one {# hit point} other {# hit points}}.",
  atMaximum: "That is the maximum.",

  saveMade:
    "the save against spells needed {need}, and the d20 showed {d20}: made, so {total} is halved, rounding down",
  saveFailed: "the save against spells needed {need}, and the d20 showed {d20}: failed",
  saveWard: "a magic shield had taken {ward} off the usual save of {usual}",
  breath: "**Dragon's breath.** It needs no roll to hit.",
  blocked: "The shield spell around {name} stopped it, so no dice were rolled.",
  burnsOn:
    "{rounds, plural, one {The acid burns again as the next round opens.} other {The acid burns again as each of the next # rounds opens.}}",
  imagePopped:
    "**The {attack} hit a mirror image,** which vanished. {name} took nothing, and had {left, plural, one {# image} other {# images}} left.",
  wasted: "The blow's dice showed {faces}, and counted for nothing.",
  healed: "**{source} healed {amount}.**",
  bash: "**The shield bash did {damage} damage.** A fighter who out-reads the foe needs no roll to hit with it.",
  burst: "**{name} did {damage} damage.** A signature move's damage needs no roll to hit.",
  spark:
    "**The spark did {damage} damage.** A mage who out-reads the foe needs no roll to hit with it.",
  grace:
    "**Grace.** A cleric of this level who out-reads the foe heals {most}. No dice are rolled.",
  judgement:
    "**Grace.** In a duel, a cleric's grace or cure also harms the foe: {name} dealt {damage}.",
  acid: "**An acid arrow burned on for {damage} damage,** with {rounds, plural, one {# round} other {# rounds}} to go.",
  shield:
    "**Shield.** For {rounds, plural, one {# round} other {# rounds}}, {name} is AC {ac} in melee, and safe from magic missile. No dice are rolled.",
  images:
    "{name} conjured {count, plural, one {# mirror image} other {# mirror images}}, for {rounds, plural, one {# round} other {# rounds}}. Each takes one hit.",
  mostImages: "there are never more than {count}",
  lost: "**The spell was lost,** and its slot with it.",
  "lost.hurt": "{name} took damage earlier in the round, before casting {spell}.",
  "lost.countered": "{name}, a mage, countered {spell}.",
  "lost.beaten": "A spell counts as a Feint, and {name} beat it before {spell} was cast.",
  reload:
    "{rounds, plural, =0 {{name} spent the round on the {weapon}. It is loaded.} one {{name} spent the round on the {weapon}. After a misfire it needs cleaning: # round more.} other {{name} spent the round on the {weapon}. After a misfire it needs cleaning: # rounds more.}}",
  advance:
    "A duel with a gun in it opens at range. Closing in time to swing takes movement {need}, and {name} has {movement}.",

  // A duel's round: who won the edge, and who acted first.
  beats: "{winner} had the edge: {stance} beats {beaten}.",
  signatureWon:
    "Both moves were a {stance}, but {winner} had the edge, by a signature move that beats its own stance.",
  choseSignature: "{name} chose the signature move {move}.",
  outRead:
    "Out-reading also takes {aim} off the roll needed, and lets a swing pass mirror images and the shield spell.",
  beaten:
    "{name} was beaten, which costs the move and leaves a fighter off balance: no {stance} in the next round.",
  poise: "Poise comes from a weapon, or from the technique Press or Cornered.",
  missedTurn: "{loser} missed the turn, so {winner} had the edge.",
  bothMissed: "Both missed the turn, so nobody had the edge.",
  contestWon: "Both moves were a {stance}, so the dice gave {winner} the edge.",
  contestTied: "Both moves were a {stance} and the dice tied, so nobody had the edge.",
  asFeint: "{name} chose {move}, which counts as a Feint.",
  "gain.strike": "With the edge, a Strike ignores armor and does {gain} more damage.",
  "gain.parry": "With the edge, a Parry ignores armor, and the foe needs {gain} more to hit.",
  "gain.riposte":
    "{gain, plural, =0 {With the edge, a Parry is a riposte: it ignores armor and needs {aim} less to hit.} other {With the edge, a Parry is a riposte: it ignores armor and needs {aim} less to hit. The foe needs # more.}}",
  "gain.feint": "With the edge, a Feint ignores armor and needs {gain} less to hit.",
  firstHigh: "{name} went first. The higher total does.",
  firstLow: "{name} went first. The lower total does.",
  firstAgain: "{name} went first, as in round 1. The order is decided once.",
  // {parts} lists the dice and the bonuses below.
  total: "{name} got **{total}**: {parts}",
  "part.dex": "{amount} for Dexterity",
  "part.speed": "{amount} for the move's speed",
  "part.armor": "{amount} for armor",
  "part.poise": "{amount} for poise",
  "part.score": "Dexterity {score}",
  tieBreak: "{name} rolled {faces} on a d6 to break the tie",
  "factor.cunning": "{amount} for cunning",
  "term.slip": "the target is a rogue, who slips aside on equal stances",
} as const;
