export default {
  title: "Team fight #{number}",
  "side.first": "🔵 Blue",
  "side.second": "🔶 Orange",
  "side.party": "🔵 Party",
  "side.monsters": "🔶 Monsters",

  about:
    "{size} against {size}, with secret moves as in a duel. Face other players, or team up against monsters.",
  findPlayers: "Find players",
  resize: "{size} a side",
  pickMonster: "Or team up against monsters",

  "lobby.teams": "⚔️ **Team fight #{number}:** {size} against {size}.",
  "lobby.party": "⚔️ **Team fight #{number}:** a party of {size}, with one {monster} for each.",
  "lobby.elsewhere": "Team fight #{number} is waiting for players in {channel}.",
  "lobby.seatsLeft":
    "{count, plural, one {It begins when **#** more player joins.} other {It begins when **#** more players join.}}",
  "lobby.teamsStakes":
    "Join, and the teams are evened by rating, or pick a side. All fight at the lowest level here. A win pays experience and gold.",
  "lobby.partyStakes": "You fight as you are. A win pays experience and gold.",
  "lobby.lasts": "Join within {span}.",
  join: "Join",
  leave: "Leave",
  expired: "Team fight #{number} did not fill in time.",
  cancelled: "Team fight #{number} was called off.",
  openAnother: "Open another",
  youLeft: "You have left the team fight.",
  seated: "You have joined the team fight that was waiting. You will be pinged when it begins.",
  begun: "You took the last seat, so the team fight is on. Choose your move.",
  summons: "⚔️ {players}: your team fight has begun. Choose your move.",
  goToIt: "Go to the fight",

  howTo: "Tap a stance, in secret. It goes at the foe you face.",
  faces: "{first} faces {second}",
  choices: "Target & moves",
  offBalance: "🚫 off balance: not that stance this round",
  missed: "{name} missed {misses} of {most, plural, one {# turn} other {# turns}}",
  playedBy: "{partner} chooses for {name}",
  // Each of these should fit one line of a phone, since a round has six.
  "turn.hits": "{actor} hits {foe} for {damage}",
  "turn.hitsWith": "{actor} hits {foe} for {damage}: {move}",
  "turn.fells": "{actor} fells {foe} with {damage}",
  "turn.misses": "{actor} misses {foe}",
  // Like the others it begins with {actor}, since that fighter's stance is shown before it.
  "turn.outRead": "{actor} is foiled by {foe}",
  "turn.waits": "{actor} holds back",
  "turn.idle": "⏳ {actor} does nothing",
  "handover.missed": "{name} is away: {partner} takes over",
  "handover.yield": "{name} yields: {partner} takes over",

  chooseFor: "{name} has dropped out, so you choose for them.",
  aims: "**Round {round}.** {name} aims at {foe}",
  retarget:
    "Tap another foe to aim at them until they fall. Ganging up on one makes them harder to hit.",
  thenMove: "Then choose a move:",
  pickSpecial: "Or a spell or an item",
  specials: "A spell or an item replaces your swing, and counts as a Feint.",
  "move.taken": "Your move is in. The fight goes on in its own message.",
  "move.stale": "That round is over, so this was not taken. See the fight's message.",
  yieldQuestion:
    "Yield? You leave the fight and win nothing. A partner takes over your fighter, and if you are the last, your team loses.",

  "ending.kill": "🏆 Victory in round {round}: **{team}**!",
  "ending.yield": "🏆 Victory: **{team}**! The other side yields.",
  "ending.forfeit": "🏆 Victory: **{team}**! The other side stopped playing.",
  "void.both": "The fight is void. Both teams stopped playing, and nobody loses.",
  "void.host": "The fight is void. The bot could not keep it going, and nobody loses.",
  "void.no-show": "The fight is void. One team never came, and nobody loses.",
  "void.moderator": "The fight is void. A moderator ended it, and nobody loses.",
  "share.paid": "{name} +{xp} xp, +{gold} gp",
  "share.level": "level {level}!",
  "share.capped": "{name} has had today's paid wins",
  "share.tooEasy": "{name} earns nothing from such weak foes",
  droppedOut:
    "{count, plural, one {{names} dropped out, and takes a loss} other {{names} dropped out, and take a loss}}",
  neverCame: "{count, plural, one {{names} never came} other {{names} never came}}",

  "why.howItWorks":
    "A team fight is a duel's round for each fighter, against their **target**: the foe they face, unless they choose another. Your stance is read against your target's, whomever they aim at. Only your own read can put you off balance (🚫). A blow at a fallen foe goes to one who stands.",
  "why.order": "**Order of turns:** {names}",
  "why.orderKept": "The order of the first round holds.",
  "why.turn": "▸ {name}, against {foe}",
  "why.retarget": "{fallen} had already fallen, so this went to another foe.",

  "refused.lobbyOver": "That team fight has begun or closed. Open your own with `/melee`.",
  "refused.alreadySeated": "You have your seat already. You will be pinged when it begins.",
  "refused.accountSeated": "{name} is in already, and you two are linked as one account.",
  "refused.sideFull": "That side is full. Pick the other, or press Join.",
  "refused.notSeated": "You have not joined this team fight.",
  "refused.notYourLobby": "Only the first player on the list can cancel it.",
  "refused.notYours": "You are not in this team fight. Open your own with `/melee`.",
  "refused.over": "That team fight is already over.",
  "refused.droppedOut": "You have dropped out of this fight, and a partner plays on for you.",
  "refused.fallen": "You have fallen. Your team fights on, and you share in its win.",
  "refused.notATarget": "That foe has fallen. Choose one who still stands.",

  "rules.choose":
    "Two or three a side, or a party against monsters. Everyone chooses a stance in secret, as in a duel, and has {time} for it.",
  "rules.target": "You aim at the foe you face, until you choose another under **Target & moves**.",
  "rules.read": "Your stance is read against your target's, and only that can put you off balance.",
  "rules.order": "Initiative orders everyone. A blow at a fallen foe goes to one who stands.",
  "rules.crowding":
    "Each partner who has already attacked your target in the round adds {amount} to the roll that you need.",
  "rules.dropOut":
    "Yield, or miss {misses, plural, one {# turn} other {# turns}}, and a partner takes over your fighter. You take the loss alone.",
  "rules.pay":
    "Players who face each other fight at the lowest of their levels. Each winner is paid as for a spar, within the same daily limit. There is no honor or rating.",
} as const;
