export default {
  untitled: "League #{number}",
  title: "League #{number}: {name}",
  table: "League table",
  others: "Other leagues",
  move: "Move it here",
  help: "`/league` shows the weekly league.",
  how: "Places in each week's arena earn points, and your worst week is dropped. The top {top} meet in a final.",
  crowns: "The winner gets the champion's role.",
  "next.week": "Week {week} of {weeks} in {channel}: {date} ({when}).",
  "next.final": "The final in {channel}: {date} ({when}). Check in during the {span} before it.",
  "billing.week": "Your place here earns league points. The top {top} reach the final.",
  "billing.final": "Of those who check in, the {top} highest on the league table get a place.",
  "own.none": "You are not on this table.",
  "own.place":
    "You are #{place} of {players}, with {points, plural, one {# point} other {# points}}.",
  "own.weeks": "By week, with the dropped one in brackets: {points}",
  champion: "🏆 {name} wins the league!",
  byTable: "No final could be played, so the table decided.",
  byPlace: "The final has no winner, so the title goes to the best placed who won a duel in it.",
  weeksOnly: "These points are from the weekly arenas. The final decided the title.",
  off: "The league was cancelled.",
  cancelling:
    "Cancel **{league}**? It ends with no champion. To put off one week, use `/tournament skip`.",
  trophy: "👑 Won {league}{others, plural, =0 {} other {, and # more}}",
  "rules.points":
    "From first place down, the points are {points}, and then 1. A place needs a win or a draw.",
  "rules.ties":
    "A tie goes to the better dropped week, then to the better place in the latest week.",
  "rules.lost": "An evening that is skipped, or has no result, is held a week later.",
  "refused.none": "No league is running here. A moderator can start one with `/league create`.",
  "refused.noSuch": "There is no league {typed} here. `/league show` lists them.",
  "refused.exists": "A server has one league at a time. Let this one end, or use `/league cancel`.",
  "refused.badWeeks": "`weeks` takes a whole number from {least} to {most}.",
  "refused.noRole":
    "This server has no `champion-role`. Choose one in `/settings`, or leave `prize` out.",
  "refused.notInFinal": "This final is for players on its league's table, down to place {most}.",
} as const;
