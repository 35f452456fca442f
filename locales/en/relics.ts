export default {
  "name.wolf fang": "Wolf Fang",
  "name.iron rose": "Iron Rose",
  "name.bat wing": "Bat Wing",
  "name.turtle shell": "Turtle Shell",
  "name.smoke pot": "Smoke Pot",
  "name.red cap": "Red Toadstool",
  "name.loaded die": "Loaded Die",
  "name.brass bell": "Brass Bell",
  "name.twin mask": "Twin Mask",
  "name.storm jar": "Storm Jar",
  "name.boat hook": "Boat Hook",
  "name.spider silk": "Spider Silk",
  "name.caltrops": "Caltrops",
  "name.shackle": "Shackle",
  "name.cat paw": "Cat's Paw",
  "name.rat tail": "Rat's Tail",
  "name.war drum": "War Drum",
  "name.old crown": "Old Crown",
  "name.chalice": "Chalice",
  "name.blood pact": "Blood Pact",
  "name.sealed scroll": "Sealed Scroll",
  "name.phoenix feather": "Phoenix Feather",
  "name.falcon hood": "Falcon's Hood",
  "name.smith hammer": "Smith's Hammer",
  "name.compass": "Compass",
  "name.clover": "Clover",
  "name.glass blade": "Glass Blade",
  "name.fool bauble": "Fool's Bauble",

  // {percent} is a relic's gain, {price} its cost, and {uses} how often it acts in a fight.
  "does.wolf fang": "When your Strike wins, you swing once more and deal {percent}% more.",
  "does.iron rose": "When you Parry, the foe takes {percent}% of the damage that it deals you.",
  "does.bat wing": "When you Feint, you heal {percent}% of the damage that you deal.",
  "does.turtle shell":
    "{uses, plural, one {Once} other {# times}} a fight, when your Parry wins, even by dice, the foe cannot swing.",
  "does.smoke pot": "When your Feint wins, even by dice, the foe cannot swing at all.",
  "does.red cap":
    "At half your hit points or less, you win ties, and your Strike deals {percent}% more.",
  "does.loaded die": "A stance that you repeat wins a tie, and deals {percent}% more.",
  "does.brass bell":
    "A tie puts the foe off balance, and heals {percent}% of your full hit points.",
  "does.twin mask":
    "{uses, plural, one {Once} other {# times}} a fight, a tie stops the foe from swinging.",
  "does.storm jar": "In the round after a tie, the foe loses {percent}% of its full hit points.",
  "does.boat hook": "You deal {percent}% more to a foe who is off balance.",
  "does.spider silk":
    "While the foe is off balance, you win ties and heal {percent}% of your full hit points.",
  "does.caltrops":
    "A foe who beats your stance loses {percent}% of its full hit points, and is off balance too.",
  "does.shackle":
    "A foe whose stance you beat loses {percent}% of its full hit points, and is barred from what beats yours instead.",
  "does.cat paw":
    "When your stance is beaten, you keep your balance, swing back and deal {percent}% more.",
  "does.rat tail": "While you are off balance, you win ties and deal {percent}% more.",
  "does.war drum":
    "After two winning rounds in a row, the foe cannot swing, and your signature move and a spell return.",
  "does.old crown": "With your signature move or a spell, you deal {percent}% more.",
  "does.chalice": "Your signature move heals {percent}% of your full hit points.",
  "does.blood pact":
    "Your signature move deals {percent}% more and is never spent, but costs {price}% of your full hit points.",
  "does.sealed scroll":
    "While you hold back your signature move, each stance that wins heals {percent}% of your full hit points.",
  "does.phoenix feather":
    "{uses, plural, one {Once} other {# times}} a fight, if you fall with your signature move unspent, you rise with {percent}% of your hit points.",
  "does.falcon hood": "Win the first round, and the foe loses {percent}% of its full hit points.",
  "does.smith hammer":
    "When you repeat your last stance, the foe loses {percent}% of its full hit points.",
  "does.compass":
    "On your third different stance in a row, you swing once more and heal {percent}% of your full hit points.",
  "does.clover":
    "Once a round, when you miss, you swing again and the foe loses {percent}% of its full hit points.",
  "does.glass blade":
    "You deal {percent}% more when your stance wins, and take {price}% more when it is beaten.",
  "does.fool bauble": "When your stance wins, you deal {percent}% more, but are off balance too.",

  // {sentence} is a relic's, and these limit one of its effects.
  "limit.win tie": "{sentence} Up to {uses, plural, one {# tie} other {# ties}} a fight.",
  "limit.swing": "{sentence} Up to {uses, plural, one {# swing} other {# swings}} a fight.",
  "limit.pin":
    "{sentence} It bars a stance {uses, plural, one {once} other {up to # times}} a fight.",

  line: "{face} **{relic}**: {does}",

  // In a round. {relic} is a face and a name, or several faces. {actor} holds it.
  "act.damage": "{relic}: {foe} takes {amount}.",
  "act.heal": "{relic}: {actor} heals {amount}.",
  "act.cost": "{relic}: {actor} pays {amount} hp.",
  "act.rise": "{relic}: {actor} rises with {amount} hp!",
  "act.win tie": "{relic}: {actor} wins the tie.",
  "act.swing": "{relic}: {actor} gains a swing.",
  "act.stop": "{relic}: {foe} cannot swing.",
  "act.renew": "{relic}: {actor}'s signature move returns.",
  "act.recall": "{relic}: {actor} regains a spell.",
  "act.steady": "{relic}: {actor} stays on balance.",
  "act.unbalance": "{relic}: {foe} loses balance.",
  "act.stumble": "{relic}: {actor} loses balance.",

  held: "{name} holds {relics}",
  // {relic} is a `line`.
  holds: "{name} holds {relic}",
  "why.tieWon":
    "Both moves were a {stance}, but {winner} had the edge, by a relic that wins the tie.",
  "why.beaten":
    "{name} was beaten, which costs the move and bars {stance} in the next round, unless a relic says otherwise.",
  "why.barred": "{name} cannot take {stance} in the next round.",
  "why.of.dealt": "{percent}% of the {base} damage dealt, rounded up",
  "why.of.taken": "{percent}% of the {base} damage taken, rounded up",
  "why.of.own hp": "{percent}% of the holder's full {base} hp, rounded up",
  "why.of.foe hp": "{percent}% of the foe's full {base} hp, rounded up",
  "why.lastPoint": "A relic never takes its holder's last hit point.",

  "rules.title": "Relics",
  "rules.about": "Each bends one rule of the duel",
  "rules.what":
    "Relics come from the gauntlet, and in weaker form from named gear. They count wherever magic gear does, and two of a kind count as one.",
  "rules.onPiece": "On **{piece}**: {does}",
  "rules.words":
    "A stance wins when it beats the foe's, and equal stances are a tie. A spell or a potion counts as a Feint.",
} as const;
