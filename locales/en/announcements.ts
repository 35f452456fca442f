export default {
  "day.open": "A new foe, a new habit to spot, and one try. Today's class: **{className}**.",
  "day.players": "{count, plural, one {# player} other {# players}} fought yesterday",
  "day.noWinner": "Nobody won.",
  "week.title": "Weekly recap",
  "week.upset": "💥 Biggest upset: {winner} beat {loser}, who was rated {gap} higher.",
  "week.streak":
    "🔥 Longest streak in the daily fight: {name}, with {count, plural, one {# day} other {# days}}.",
  "reminders.title": "Reminders",
  "reminders.about":
    "Each comes as a direct message from the bot, once a day at most, and is for this server only.",
  "reminders.turnOn": "Turn on",
  "reminders.turnOff": "Turn off",
  "reminders.stop": "Stop these reminders",
  "reminders.stopped": "🔕 That reminder is off. To get it again, use `/play` in the server.",
  "reminders.dmsClosed": "🔕 Your DMs are closed, so reminders are off.",
  "reminders.undelivered":
    "🔕 The bot could not message you, so your reminders are off. Allow direct messages from this server, then turn them on again.",
  "challenge.on": "🔔 You are told when someone posts an open challenge.",
  "challenge.off": "🔕 You are not told when someone posts an open challenge.",
  "challenge.dm": "⚔️ Someone is looking for a duel in {channel}. Anyone can accept.",
  "streak.on": "🔔 You are told before your streak in the daily fight would end.",
  "streak.off": "🔕 You are not told before your streak in the daily fight would end.",
  "streak.dm":
    "🔥 Play today's daily fight to keep your streak of {count, plural, one {# day} other {# days}}. Use `/daily` in {channel}. It closes {when}.",
} as const;
