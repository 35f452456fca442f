export default {
  techniqueLine: "**{technique}**: {does}",
  techniques: "🎓 {techniques}",
  waiting: "A free choice is waiting.",
  learned: "🎓 You take **{technique}**.",
  // Under a level-up that brings a choice. It must fit on one line of a phone, in small print.
  choiceWon: "🎓 Choose a technique in `/play`.",
  consoledWithChoice: "{name}: +{xp} xp, +{gold} gp, level {level} and a technique!",

  heading: "Retrain · you have {gold} gp",
  about: "You keep your level, honor and gear. You see what would change before you pay.",
  "now.class": "**Class:** {className}",
  "now.build": "**Build:** {build}",
  "now.techniques": "**Techniques:** {techniques}",
  "now.noTechniques": "**Techniques** start at level {level}.",
  "menu.class": "Change class",
  "menu.build": "Change build",
  "menu.otherBuild": "Take another build with it",
  "menu.technique": "Change a technique",
  free: "free",
  freeChoice: "Free: {does}",

  ask: "Retrain {name} for {price} gp?",
  askFree: "Retrain {name}? Your first choice of class is free, and can be made only once.",
  "change.class": "{emoji} Class: {from} → **{to}**",
  "change.build": "💪 Build: {from} → **{to}**",
  "change.hp": "❤️ Hit points: {from} → **{to}**",
  "change.technique": "🎓 Technique: {from} → **{to}**",
  wouldPutAway: "⚠️ Your {items} would switch off **{trait}**, and would go into your pack.",
  wouldWield: "You would fight with the **{item}**.",
  wouldCancel:
    "{count, plural, one {Your waiting challenge would be cancelled.} other {Your # waiting challenges would be cancelled.}}",
  done: "{emoji} {name} has retrained, and is a {levelAndClass}.",
  cancelled:
    "{count, plural, one {Your waiting challenge was cancelled.} other {Your # waiting challenges were cancelled.}}",
} as const;
