export default {
  title: "{name} #{number}",
  keptTo: "Only members with {role} can join.",
  full: "It is full. Join puts you on the waiting list ({count} so far).",
  reserve:
    "You are number {place} on the waiting list. You will be pinged if you get a seat before the start.",
  seatFreed: "🎟️ {member}, a seat came free: you are in {tournament}.",
  reminder: "⏰ {tournament} starts in {span}, at {time}. You have joined it.",
  listing: "A tournament of duels. To play, press Join in {channel}.",
  skipping: "Skip {tournament}? Its players must join again for next week.",
  skipped: "{tournament} is skipped.",
  removed: "{name} is out of this series, in later weeks too.",
  readmit: "Let back in",
  readmitted: "{name} can press Join again, except in a knockout that has gone on without them.",
  setUp: "Set up…",
  bySetUp: "For a name, a start time or a role, press Set up.",
  "form.title": "New tournament",
  "form.name": "Name",
  "form.format": "Format",
  "form.start": "Start (if empty, by hand)",
  "form.startHint": "{examples}. Server time: {time}.",
  "form.repeat": "Repeat",
  "form.role": "Only for this role",
  "format.arena": "Arena",
  "format.knockout": "Knockout",
  "repeat.once": "Once",
  "repeat.weekly": "Every week",
  change: "Change",
  "refused.badName": "A name needs 1 to {limit} visible characters.",
  "refused.removed":
    "You were taken out of this series. Its organiser or a moderator can let you back in.",
  "refused.roleNeeded":
    "This one is for members with {role}, which you do not have. A moderator can tell you how to get it.",
  "refused.roleDeleted":
    "It is kept to a role that has been deleted, so nobody can join. Its organiser can cancel it, and create it again.",
  "refused.notASeries":
    "This one does not repeat, so there is no week to skip. To call it off, use `/tournament cancel`.",
  "refused.tooFar": "Its start is more than {span} away already. Skip it nearer the time.",
} as const;
