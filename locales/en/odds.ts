export default {
  whom: "See your chances in open combat, before you attack.",
  pick: "Choose a member",

  fight: "🎲 A fight to the finish, with {name} swinging first:",
  harmless: "🎲 In open combat, neither can hurt the other.",
  wins: "{name} wins **{chance}**",
  chance: "{percent}%",
  // A chance is never rounded to a certainty.
  barely: "under 1%",
  nearly: "over 99%",
  worth: "+{honor} ⚜ for the kill",
  hits: "{weapon}: hits {percent}%",
  cannotHit: "{weapon}: needs {need}, and cannot hit",
  swing: "Needs {need} to hit. Does {perHit} a hit, {perSwing} a swing.",

  "advice.buy": "💡 Buy **{item}**, for {gold} gp: {before} → **{after}**",
  "advice.owned": "💡 Equip the **{item}** in your pack: {before} → **{after}**",
  "advice.repair": "💡 Repair your **{item}**, for {gold} gp: {before} → **{after}**",
  noAdvice: "💡 Nothing that you own or can afford would help.",
  stopsSpells: "⚠️ It switches off your spells and {trait}.",
  stopsTrait: "⚠️ It switches off {trait} in duels.",
  repair: "Repair",
  equip: "Equip {item}",

  length: "It would take about {rounds, plural, one {# round} other {# rounds}}.",
  stalemate: "The chance that neither can finish it is {chance}.",
  fallen: "The fallen count as respawned.",
  inTurn: "This assumes that the two attack in turn.",
  noSpells: "Spells are left out.",
  reloading: "For reloading, a round lasts {time}.",
  away: "One who is away keeps no wear or fouling.",
} as const;
