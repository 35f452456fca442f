/** A bar's length and its reason. */
export default {
  ends: "The bar ends on {date} ({when}).",
  replaced: "{name} was already barred. This bar takes the place of that one.",
  lasts: "It lasts **{length}**.",
  endless: "It lasts until a moderator lifts it.",
  reason: "Reason: “{reason}”",
  barredForNow: "A moderator has barred you from playing in this server for a time.",
  didUntil: "{actor} barred {subject} until {date}",
  badLength:
    "A bar can't last {typed}. Give a length from {least} to {most}, such as `12h` or `3d`, or leave it out for a bar with no end.",
} as const;
