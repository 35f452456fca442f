export default {
  title: "Houses",
  about: "Your server’s roles as rival sides",
  help: "`/house` shows which house leads.",
  how: "How it works",
  "rules.roles":
    "A house is one of this server’s roles. You fight for the one whose role you hold, and choose in `/house show` if you hold several.",
  "rules.season":
    "A house scores the season’s honor of its best {best}. Honor stays with the house for which it was won.",
  "rules.battle":
    "`/tournament create arena teams:houses` is a battle of houses. You keep the house that you joined for, and meet only the others. To even out size, each house’s best {best} are paired first, and a larger house’s rest between duels.",
  sheet: "🚩 Fights for {house}",
  none: "This server has no houses yet.",
  onlyOne: "{house} is the only house so far.",
  howToAdd:
    "The contest needs {least} to {most} houses. An admin makes a role one with `/house add`.",
  scoring: "A house scores the honor of its best {best}.",
  lastSeason: "Last season: 👑 {houses}",
  best: "The best of {house}:",
  noHonor: "Nobody has won honor for it yet.",
  own: "You fight for {house}, and have won it {honor} ⚜.",
  several: "You hold several houses’ roles. Choose the one that you fight for.",
  noneHeld: "You have no house. Take one’s role in Channels & Roles, or ask an admin for it.",
  choose: "Choose your house",
  others: "See another house",
  added: "{house} is now a house.",
  removed: "{house} is no longer a house. If you add it again, it gets its honor back.",
  next: "Its members win honor for it from now on. For a battle, use `/tournament create arena teams:houses`.",
  "battle.title": "Battle of houses",
  "battle.rules":
    "🚩 A battle of houses: you meet only other houses, and each scores the points of its best {best}.",
  "battle.tooFew": "A battle needs players from at least two houses.",
  "battle.won": "🚩 {houses} wins the battle!",
  "battle.tied": "🚩 {houses} share the victory.",
  "battle.waits.resting": "⏳ {name} rests, since their house is a larger one.",
  "battle.waits.own team": "⏳ {name} waits: nobody from another house is free.",
  "battle.youWait.resting":
    "Your house is a larger one, so its best {best} rest between duels. You will be pinged.",
  "battle.youWait.own team":
    "Nobody from another house is free. Your house’s best {best} go first, then anyone yet to duel. You will be pinged.",
  "refused.everyone": "Everyone has that role, so it can’t be a house. Pick another.",
  "refused.managed":
    "That role belongs to a bot or an integration. Pick one that members can be given.",
  "refused.unknown": "That is not a role of this server. Pick one that is.",
  "refused.already": "That role is a house already.",
  "refused.noHouse": "That role is not a house. Pick one from the table.",
  "refused.full": "A server can have {most} houses. Free a place with `/house remove`.",
  "refused.tooFew": "This server has too few houses for a battle.",
  "refused.notHeld": "You no longer hold that house’s role.",
  "refused.needsHouse":
    "To join, you need the role {houses}. Take it in Channels & Roles, or ask an admin for it.",
  "refused.chooseFirst": "You hold several houses’ roles. Choose one first, and then join.",
} as const;
