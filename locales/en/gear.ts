export default {
  "soak.all": "soak {dice}",
  "soak.lower": "soak {dice}-low",
  "soak.higher": "soak {dice}-high",
  ward: "defence bonus {ward}",
  shieldWard: "defence bonus {ward} on 1 swing in 3",

  "note.bothHands": "The shield is put away: the {item} needs both hands.",
  "note.firearmsOff": "The {item} is put away while firearms are off.",
  "note.cannotCast": "A mage cannot cast in armor.",
  "note.noShield": "A fighter's shield bash needs a shield on the arm.",
  "note.noFreeHand": "A ranger needs a free hand for the second blade.",
  "note.noLightWeapon": "A rogue's backstab needs a light weapon.",
  "note.noBluntWeapon": "A cleric's grace needs a blunt weapon.",
  "note.battered":
    "{stepsLost, plural, =0 {The {item} is battered: it has {marks} of the {most} marks that cost a step of soak.} one {The {item} is battered: its soak is down # step, and it has {marks} of the {most} marks that cost another.} other {The {item} is battered: its soak is down # steps, and it has {marks} of the {most} marks that cost another.}}",
  "note.ruined": "The {item} is battered: it soaks nothing until it is repaired.",
  "note.foul": "The {item} is foul, and misfires on 1–{upTo} until it is cleaned.",
  "note.gun": "A gun ignores armor, its dice explode, and it takes {wait} to reload.",
  "note.inDuel": "Your duel goes on with the gear that you began it in.",
  "note.bookShield":
    "A magic shield adds its plus to the roll needed to hit you on one swing in three, in place of any lower plus on your armor.",
  "note.flatShield": "A magic shield adds 1 to the roll needed to hit you, whatever its plus.",

  // What a change of gear has done, or would do. `change` is figures such as "AC 10 → 3".
  "now.hit":
    "🛡️ {change}: a new fighter now hits you **{now, number, percent}** of the time, not {was, number, percent}.",
  "now.taken":
    "🛡️ {change}: a new fighter now averages **{now, number}** damage a swing on you, not {was, number}.",
  "now.dealt":
    "⚔️ {change}: counting misses, you now average **{now, number}** a swing, not {was, number}.",
  "would.hit":
    "🛡️ {change}: a new fighter would hit you **{now, number, percent}** of the time, not {was, number, percent}.",
  "would.taken":
    "🛡️ {change}: a new fighter would average **{now, number}** damage a swing on you, not {was, number}.",
  "would.dealt":
    "⚔️ {change}: counting misses, you would average **{now, number}** a swing, not {was, number}.",
  "change.sameDefence": "🛡️ {change}: against a new fighter, that makes no difference.",
  "change.quicker": "⚔️ {change}: you hit as hard, and swing sooner.",
  "change.slower": "⚔️ {change}: you hit as hard, but swing later.",
  "change.none": "No better and no worse: still {defence}, damage {dice}.",
  arrow: "{from} → {to}",
  gaining: "adds {figures}",
  losing: "loses {figures}",
  damageChange: "damage {from} → {to}",
  damage: "damage {dice}",

  // An item in a list, compared with what is in use.
  "verdict.better": "Better: {changes}",
  "verdict.worse": "Worse: {changes}",
  "verdict.mixed": "A trade-off: {changes}",
  "verdict.same": "About the same: {changes}",
  "verdict.identical": "The same as what you have",
  "verdict.twin": "A spare of the one that you use",
  "verdict.noHand": "No use while your weapon needs both hands",
  "verdict.firearmsOff": "No use while firearms are off",
  harder: "hits harder",
  softer: "hits less hard",
  quicker: "swings sooner",
  slower: "swings later",
  // `gains` and `losses` are lists of the four amounts below, which have no sign.
  "style.gained": "in duels, gains {gains}",
  "style.swapped": "in duels, gains {gains} but loses {losses}",
  "style.lost": "in duels, loses {losses}",
  "style.favours": "{amount} {stance} damage",
  "style.crushing": "{amount} damage through armor",
  "style.poise": "{amount} on tie-breaks",
  "style.focus": "{amount} spell power",
  switchesOn: "allows {trait}",
  twoHands: "two hands",
  "flag.no shield": "⚠️ Stops Shield bash",
  "flag.no free hand": "⚠️ Stops Twin blades",
  "flag.armor": "⚠️ Stops your spells",
  "flag.no light weapon": "⚠️ Stops Backstab",
  "flag.no blunt weapon": "⚠️ Stops Grace",
  heals: "Heals {dice}, in a duel too",
  healsAll: "Heals every wound, outside duels",
  equipped: "equipped",
  owned: "owned",
  carried: "you have {count, number}",

  "warning.no shield":
    "⚠️ This switches off **Shield bash**, your extra damage in duels: it needs a shield on your arm.",
  "warning.no free hand":
    "⚠️ This switches off **Twin blades**, your extra swing in duels: it needs a free hand.",
  "warning.no light weapon":
    "⚠️ This switches off **Backstab**, your extra damage in duels: it needs a light weapon.",
  "warning.no blunt weapon":
    "⚠️ This switches off **Grace**, your healing in duels: it needs a blunt weapon.",
  "warning.armor":
    "⚠️ This switches off **your spells** and **Spellcraft**: a mage cannot cast in armor.",
  "ask.equip":
    "{cost, plural, =0 {Equip {items} anyway?} other {Equip {items} anyway, for # gp? Nothing has been spent yet.}}",
  "ask.putAway": "Put away {items} anyway?",
  "ask.sell": "Sell your **{item}** for {price} gp?",
  "ask.sellMagic": "Sell your **{item}** for {price} gp? Its plus is lost with it.",

  "did.buy": "{name} buys and equips {items}.",
  "did.equip": "{name} equips {items}.",
  "did.putAway": "{name} puts away {items}.",
  "did.repair": "{name} has the {items} repaired.",
  "did.clean": "{name} starts cleaning the {items}, which takes {wait}.",
  cost: "💰 Cost {cost} gp · {gold} gp left",
  noCost: "💰 No cost · {gold} gp left",
  bought: "You buy the **{item}**, and carry {carried, number}.",
  drank: "{name} drinks the {item} and heals **{healed}**.",
  drankAndRolled: "{name} drinks the {item} and heals **{healed}** ({dice} showed {faces}).",
  sold: "You sell the **{item}**.",
  soldEquipped: "You sell the **{item}** that you had equipped.",
  proceeds: "💰 +{price} gp · {gold} gp now",

  // Buttons and menus.
  buy: "Buy {item}",
  equip: "Equip {item}",
  sell: "Sell {item}",
  drink: "Drink {item}",
  putAway: "Put away {item}",
  putAwayMenu: "Put something away",
  repair: "Repair for {cost} gp",
  clean: "Clean gun",
  equipLoot: "Equip",
  sellLoot: "Sell",
  drinkLoot: "Drink",

  loot: "🎁 Loot: **{item}**",

  packTitle: "{name} · {gold} gp",
  wielding: "⚔️ {weapon}: damage {dice}",
  wearing: "🛡️ {armor}: {defence}",
  pageMenu: "Go to an item",
  packEmpty: "Nothing else is in your pack.",

  shopTitle: "Shop · you have {gold} gp",
  shelfTitle: "{shelf} · {gold} gp",
  "shelf.armor": "Armor",
  "shelf.weapons": "Weapons",
  "shelf.guns": "Guns",
  "shelfNote.armor":
    "When both duellists pick the same stance, lighter armor wins the edge more often.",
  "shelfNote.weapons": "What you buy is equipped at once. Your old weapon goes in your pack.",
  potionsFrom: "Potions are sold from level {level}.",
  shopTerms: "Selling pays half. Magic gear is won as loot, or made by enchanting.",

  wouldLeave: "💰 You have {gold} gp, and would have {left} gp left.",
  shortOf: "💰 You have {gold} gp, and need **{short} gp** more. Fights pay gold.",

  "enchant.heading": "Enchant · you have {gold} gp",
  "enchant.about": "Each plus makes a weapon hit harder, or makes you harder to hit.",
  "enchant.notRanked":
    "Ranked duels here ignore pluses. They count in open combat, spars and friendly duels.",
  "enchant.ranked": "Pluses count in every fight here, ranked duels too.",
  "enchant.from": "from level {level}",
  "enchant.noGain": "No gain against a new fighter, in your present gear",
  "enchant.item": "Enchant {item}",
  "enchant.spareMenu": "Enchant something in your pack",
  "enchant.nothing": "You own nothing that can take another plus.",
  "enchant.ask": "Enchant your **{item}** to **+{plus}**, for {price} gp?",
  "enchant.spare": "It is in your pack, and helps only once you equip it.",
  "enchant.done": "✨ You now have the **{item}**.",
  "enchant.goal": "🎯 {short} gp more buys an enchantment: {item}.",

  "kit.offer":
    "{cost, plural, =0 {Suggested kit: {items}, at no cost.} other {Suggested kit: {items}, for # gp of your {gold} gp.}}",
  "kit.buy": "Buy kit",
  "kit.equip": "Equip kit",
  "kit.none": "There is no kit to suggest: you have all of it that you can afford, or better.",
  "kit.ready": "You are ready. Duel a member, or spar with a monster for practice.",
  "kit.challenged": "You are ready, and {name} is waiting for your answer to a challenge.",
  "kit.accept": "Accept",

  "refused.notGear": "The {item} is drunk, not worn. Drink it from your gear.",
  "refused.firearmsOff":
    "The {item} is a gun, and firearms are off here. In a server, an admin can allow them with `/settings set firearms on`.",
  "refused.magicNotSold":
    "You have no {item}. Magic gear is won as loot, or made by enchanting a plain one.",
  "refused.tooPoor":
    "You need {cost} gp for the {items}, and you have {gold} gp. Win fights or sell something for more.",
  "refused.tooPoorToRepair":
    "Repairing the {item} costs {cost} gp, and you have {gold} gp. Win fights or sell something for more.",
  "refused.alreadyEquipped": "You already have {item} equipped. Nothing was spent.",
  "refused.alreadyWorn": "You already have that armor class equipped. Nothing was spent.",
  "refused.handsFull":
    "Your {item} needs both hands. Equip a one-handed weapon to use a shield. Nothing was spent.",
  "refused.empty.weapon": "You have no weapon equipped.",
  "refused.empty.armor": "You have no armor equipped.",
  "refused.empty.shield": "You have no shield equipped.",
  "refused.nothingToRepair": "Nothing that you have equipped needs repair or cleaning.",
  "refused.notOwned": "You have no {item}.",
  "refused.notYourLoot": "That loot is not yours. Win a fight for a chance of your own.",
  "refused.finderNotActive":
    "{name} found that, and you are playing another character. Switch back first.",
  "refused.notConsumable": "That is not something to drink.",
  "refused.soldFromLevel": "Potions are sold from level {level}. Win a few fights or spars first.",
  "refused.enchantedFromLevel":
    "Enchanting to +{plus} starts at level {level}. Win a few more fights first.",
  "refused.packFull":
    "You carry {limit} of the {item} already, which is all that the shop will sell you.",
  "refused.packChanged": "This has expired, since your pack has changed. Nothing more was done.",
  "refused.unhurt": "You are not hurt, so you keep it for later.",
} as const;
