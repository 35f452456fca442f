/** One round of the sweep: every command, every scene, and all that their replies lead to. */
import assert from "node:assert/strict";
import seedrandom from "seedrandom";
import { XP_AT_LEVEL } from "../../src/rules/career.js";
import { rightClickInteraction } from "../../src/transports/terminal/discord/interactions.js";
import { DAY, MINUTE, type Player, SECOND } from "../../test/arena.js";
import { loseAfter } from "../../test/gauntlet.js";
import type { Crawler } from "./crawler.js";
import { declaredIn, leavesOf, rightClicksOf } from "./meter.js";
import { DEADLINES, FAREWELL, HARDEST_ODDS, HISTORY, play, SCENES } from "./scenes.js";

const PACK = ["plate", "shield", "long sword", "mace", "healing potion"];
const FIT = {
  class: "fighter",
  level: 9,
  xp: XP_AT_LEVEL[9],
  gold: 90_000,
  wounds: 0,
  techniques: null,
};

/** Whether they are in a fight or wait for one. */
const BUSY = `select 1 from members where id = @id and (duel_id is not null
  or exists (select 1 from seats where member_id = @id and ended_at_ms is null)
  or id in (select member_id from lobby_seats)
  or id in (select challenger_id from challenges where expires_at_ms is not null))`;

/** Undoes whatever a route did to a player that would have the next one refused. */
function restore(c: Crawler, player: Player): void {
  const { game } = c;
  const id = player.is({}).character.member_id;
  const run = (sql: string) => game.prepared(sql).run({ id });
  run(`update members set barred = 0, opt_out_at_ms = null, opt_in_at_ms = null, account_id = null,
    spars = 0, name_locked = 0, chose_class = 1, character_id = (select min(id) from characters where member_id = @id) where id = @id`);
  // Three challenges that were not taken would hold up the next for an hour.
  run("update challenges set offered_at_ms = 0 where challenger_id = @id and status = 'stopped'");
  run("delete from gauntlet_runs where member_id = @id and outcome is null");
  run("delete from past_links where member_id = @id");
  run("delete from daily_tries where member_id = @id and daily_id = (select max(id) from dailies)");
  run(`update characters set retired = 1 where member_id = @id
    and id not in (select id from characters where member_id = @id order by id limit 2)`);
  const { id: characterId } = player.is(FIT).character;
  game.prepared("delete from items where character_id = ?").run(characterId);
  for (const item of PACK) player.owns(item);
  game
    .prepared(
      "update items set equipped = 1 where character_id = ? and name in ('long sword', 'shield')",
    )
    .run(characterId);
}

/** Gives what puts the server and these two back as they were. */
function resetFor(c: Crawler, hero: Player, rival: Player): () => void {
  const { game } = c;
  hero.member.standing = "admin";
  hero.says("/character create Spare mage");
  const [{ season }] = game.rows("select season from servers");
  return () => {
    [c.hero, c.rival] = [hero, rival];
    game.prepared("update servers set settings = '{}', season = ?").run(season);
    game.prepared("delete from seasons where number >= ?").run(season);
    game.prepared("delete from placings where season >= ?").run(season);
    if (game.rows("select 1 from leagues where due_at_ms is not null").length > 0)
      play(c, ["/league cancel", "league:cancelled"]);
    if (game.rows("select 1 from tournaments where due_at_ms is not null").length > 0)
      play(c, ["/tournament cancel", "tournament:cancelled"]);
    for (const player of [hero, rival]) {
      if (game.rows(BUSY, { id: player.is({}).character.member_id }).length > 0)
        game.bram.says(`/admin end-duel @${player.member.name}`);
    }
    game.sqlite.transaction(() => [hero, rival].map((player) => restore(c, player)))();
    c.wait(MINUTE);
  };
}

/** What a large server's history is copied from. */
export function playHistory(c: Crawler): void {
  const reset = resetFor(c, c.game.player("Founder"), c.game.player("Elder"));
  for (const scene of HISTORY) {
    reset();
    play(c, scene);
  }
}

/** The next day begins, and its fight is made. */
export function playDawn(c: Crawler): void {
  const { game } = c;
  const latest = () => game.rows("select max(id) as id, max(end_ms) as endMs from dailies")[0];
  const before = latest();
  // A route that changed the time zone may have moved the day's end past midnight in UTC.
  const midnightMs = DAY * Math.ceil(Math.max(game.nowMs + 1, before.endMs) / DAY);
  c.wait(midnightMs - game.nowMs, "a tick, hours later");
  game.player(c.freshName()).opensDaily();
  assert.notEqual(latest().id, before.id, "The new day has no daily fight");
}

/** Each round has its own hero, who does not outlast it. */
export function playRound(c: Crawler, number: number, seed: string): void {
  const { build } = c.meter;
  c.random = seedrandom(`${seed} ${number}`);
  const [hero, rival] = [number, number + 1].map((each) => c.game.player(`Player${each}`));
  const reset = resetFor(c, hero, rival);
  const commands = leavesOf(build).flatMap((leaf) =>
    [false, true].map((all) => () => c.says(c.lineFor(leaf, all))),
  );
  const rightClicks = rightClicksOf(build).map(
    (name) => () => hero.sends(rightClickInteraction(hero.origin, name, rival.member)),
  );
  c.crawl([...commands, ...rightClicks, ...SCENES.map((scene) => () => play(c, scene))], reset);
  for (const scene of [HARDEST_ODDS, DEADLINES, FAREWELL]) {
    reset();
    play(c, scene);
  }
}

/** A month passes, so that a season ends and the log is pruned. Then the server is deleted. */
export function playEnding(c: Crawler): void {
  const { game } = c;
  game.set({ "season-length": "14 days", "daily-channel": "here" });
  game.bram.says("/attack @Bystander");
  game.bram.says("/gauntlet");
  loseAfter(game.bram, 1);
  c.wait(31 * DAY, "a tick, a month later");
  game.bram.opensDaily();
  game.bram.says("/melee 3");
  game.mira.says("/duel");
  game.discord().carry({ kind: "servers", guildIds: [] });
  game.sqlite.exec("update servers set removed_at_ms = 0");
  c.wait(SECOND, "a tick that deletes a server");
}

export function unreached({ meter }: Crawler): string[] {
  return declaredIn(meter.build).filter((name) => !meter.reached.has(name));
}
