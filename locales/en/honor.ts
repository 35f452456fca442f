export default {
  "paid.nothing": "**+0 ⚜**",
  "paid.unranked": "**+{honor} ⚜** · {total} ⚜ in all",
  "paid.entered": "**+{honor} ⚜** · on the board at **#{rank}**",
  "paid.stayed": "**+{honor} ⚜** · {total} in all · still #{rank}",
  "paid.rose": "**+{honor} ⚜** · {total} in all · up to **#{rank}**",
  "behindBy.time": "Level with the place above, who got there first.",
  "behindBy.headToHead": "Level with the place above, who leads head to head.",
  newTitle: "{badge} New title: **{title}**",
  "unpaid.same-account": "Both characters belong to the same account.",
  "unpaid.spawn-camping": "That is spawn camping: {victim} respawned less than {limit} ago.",
  "unpaid.absent":
    "{victim} is away, and only {cap, plural, one {# absent member pays} other {# absent members pay}} you at a time.",
  "unpaid.bystanders":
    "{victim} is a bystander who has never played, and only {cap} of those pay at a time.",
  "unpaid.bystander-killer": "A bystander earns nothing. `/play` joins the game.",
  "unpaid.young-account": "The Discord account of {victim} is younger than {limit}.",
  "unpaid.unwounded": "{victim} gave up before taking a wound.",
  "unpaid.duelLimit":
    "Only {most, plural, one {the first ranked duel} other {the first # ranked duels}} of a player's day can pay honor.",
  "unpaid.gap":
    "The level gap is too wide: {victim} is {levels, plural, one {# level} other {# levels}} lower.",
  "unpaid.repeats":
    "{kills, plural, one {# earlier kill} other {# earlier kills}} of {victim} halved it to nothing.",
  "unpaid.manyRepeats":
    "At least {kills, plural, one {# earlier kill} other {# earlier kills}} of {victim} halved it to nothing.",
  "recovers.nextSeason": "Same foe again: full honor next season.",
  "recovers.atOnce": "Same foe again: full honor {full}.",
  "recovers.inSteps": "They pay again {pays}. Left alone, they pay in full {full}.",
  restored: "{name} is away, and is whole again.",
  noneLeft:
    "{count, plural, one {{names} has} other {{names} have}} no duels for honor left today.",

  earned: "✨ +{xp} xp, +{gold} gp",
  consoled: "{name} still gains {xp} xp, {gold} gp.",
  consoledAndLevelled: "{name} gains {xp} xp, {gold} gp: level {level}!",
  sparsLeft:
    "{count, plural, =0 {No more spars pay today} one {# more spar pays today} other {# more spars pay today}}",
  levelUp: "🎉 **Level {level}!**",
  "noXp.capped":
    "No experience: {most, plural, one {# spar a day pays} other {# spars a day pay}}. More pay {tomorrow}.",
  "noXp.tooEasy": "No experience: this monster is too far below your level.",
  "noXp.repeats":
    "No experience: you have beaten this foe too often today. They pay again {tomorrow}.",

  "why.base": "**Base:** {victim} was level {level}, worth {worth}.",
  "why.baseOfDuel": "**Base:** The duel was fought at level {level}, worth {worth}.",
  "why.noGap": "**Level gap:** none. {killer} was no higher, and keeps it all.",
  "why.evenDuel": "**Level gap:** none. Both fought at that level, so {killer} keeps it all.",
  "why.gap":
    "**Level gap:** {killer} was {levels, plural, one {# level} other {# levels}} higher. Each takes a fifth, which leaves {percent}%.",
  "why.repeats":
    "{kills, plural, =0 {**Repeats:** none. No earlier kill of this victim still counted.} one {**Repeats:** # earlier kill of this victim still counted, and halves the award.} other {**Repeats:** # earlier kills of this victim still counted, and each halves the award.}}",
  "why.manyRepeats":
    "**Repeats:** at least {kills, plural, one {# earlier kill} other {# earlier kills}} of this victim still counted, and each halves the award.",
  "why.sum": "**Honor:** {sum} = {honor}, rounded down.",
  "why.experience": "{name} gained **{xp} xp and {gold} gp**.",
  "why.baseXp": "A kill at level {level} pays {xp} xp and {gold} gp.",
  "why.share.loss": "A loser gets {fifths}/5 of that.",
  "why.share.daily": "The daily fight pays {fifths} fifths of that, won or lost.",
  "why.share.spar": "A spar pays {fifths}/5 of that.",
  "why.cutByGap": "The level gap cuts it.",
  "why.cutByRepeats":
    "{kills, plural, one {# repeat today halves it.} other {# repeats today each halve it.}}",
  "why.loot": "The d100 for loot showed {d100}: {item}.",
  "why.noLoot": "The d100 for loot showed {d100}: nothing.",
  "gains.heading": "**Level {level} brings**",
  "gains.hp": "Hit points {before} → {after}",
  "gains.aim": "Better aim: {before} → {after}",
  "gains.swings": "{count, plural, one {# swing} other {# swings}} in two rounds of a duel",
  "gains.spells": "New spells: {spells}",
  "gains.slots": "{count, plural, one {# spell} other {# spells}} a fight",
  "gains.trait": "A stronger {trait}",
  "gains.potions": "Potions in the shop",
  "gains.pay": "Better pay from foes of this level",

  tally:
    "{honor} ⚜ · {kills, plural, one {# kill} other {# kills}}, {deaths, plural, one {# death} other {# deaths}}",
  record:
    "{kills, plural, one {# kill} other {# kills}}, {deaths, plural, one {# death} other {# deaths}}",
  wonLost: "{wins} won, {losses} lost",
  page: "page {page}",
  "board.season": "This season",
  "board.all-time": "All time",
  "board.rating": "Rating",
  "board.champions": "Champions",
  "title.plain": "⚜ Honor",
  "title.season": "⚜ Honor · season {season}",
  "title.ending": "⚜ Honor · season {season}, ends {when}",
  "title.allTime": "⚜ Honor · all time",
  "title.rating": "Duel rating",
  "title.champions": "Past champions",
  nobodyYet: "Nobody has earned honor yet. The first kill or ranked win pays {honor} ⚜.",
  unranked: "You are unranked. A kill that pays honor puts you on the board.",
  ownRank: "You are **#{rank}** with {tally}.",
  nobodyRated: "Nobody has a rating yet. A ranked duel gives both fighters one.",
  unrated: "You are unrated. A ranked duel puts you on the board.",
  ownRating: "You are **#{rank}** with {score} · {wins} won, {losses} lost.",
  noChampion: "No champion",
  seasonEnded: "Season {season}, ended {when}",
  "title.final": "⚜ Season {season} · final table",
  pickSeason: "See a final table",
  seasonNumber: "Season {season}",
  finalTable: "Final table",
  championOnly: "Only the champion of this season is on record.",
  bestRated: "Best rated: {name}, at {rating}",
  ties: "Ties go to head to head, then to the first there.",
  tiesByTime: "Ties go to the first to reach the total.",
  noSeasonYet:
    "No season has ended yet. In a server, an admin sets `season-length`, or uses `/admin end-season`.",
  "live.moved": "The leaderboard has moved to {channel}. This message can be deleted.",
  "live.retired": "The leaderboard is no longer kept here. This message can be deleted.",

  "season.over": "Season {season} is over",
  "season.noChampion": "Nobody earned honor, so it has no champion.",
  "season.champion": "The champion is 👑 {name} with {honor} ⚜!",
  "season.begins": "Season {season} begins now.",
  "season.whatChanges":
    "Season honor and repeat kills start again. Lifetime honor, levels and gear stay.",
  "season.question": "End season {season} now, and crown its leader? This can't be undone.",
  "season.ended": "Season {season} has ended. The announcement is on its way.",
  "season.needsAdmin": "⚠️ The season has ended, but an admin is needed.",
} as const;
