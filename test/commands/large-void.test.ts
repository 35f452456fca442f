/** A void of a long history is done in steps, between which the game goes on. */
import { expect, test } from "vitest";
import { arena, DAY } from "../arena.js";
import { MANY_KILLS, repeatLastKill } from "../many-kills.js";

function begun() {
  const game = arena();
  const zed = game.player("Zed");
  zed.kills(game.mira);
  repeatLastKill(game);
  const { honor } = zed.character;
  expect(game.bram.says("/admin void @Zed")).toContain(`${MANY_KILLS + 1} kills`);
  expect(game.bram.presses("Confirm")).toContain("being voided");
  expect(zed.character.honor).toBeGreaterThan(0);
  return { game, zed, honor };
}

const audited = ({ rows }) =>
  rows("select act from audit where act ->> 'kind' = 'void'").map(({ act }) => JSON.parse(act));

test("it survives a restart, takes each kill back once, and is audited once", () => {
  const { game, zed, honor } = begun();
  game.dispatch([{ kind: "tick" }]);
  expect(game.bram.says("/admin void @Zed")).toContain("being voided");
  game.restart();
  game.skip(1000);
  expect(zed.character).toMatchObject({ honor: 0, season_honor: 0, kills: 0, season_kills: 0 });
  expect(game.rows("select 1 from awards group by kill_id having sum(honor) != 0")).toEqual([]);
  expect(audited(game)).toEqual([{ kind: "void", kills: MANY_KILLS + 1, honor, ratedWins: 0 }]);
  expect(game.bram.says("/admin void @Zed")).toContain("left to void");
});

test("a kill made after it was confirmed stands", () => {
  const { game, zed } = begun();
  repeatLastKill(game, 1);
  expect(game.rows("select 1 from voids")).toHaveLength(1);
  game.skip(DAY);
  const standing = game.rows(
    "select honor from kills join awards on kill_id = kills.id where not voided",
  );
  expect(standing).toHaveLength(1);
  expect(zed.character).toMatchObject({ honor: standing[0].honor, kills: 1 });
});

test("a season that ends midway loses its champion all the same", () => {
  const { game } = begun();
  game.bram.says("/admin end-season");
  game.bram.presses("Confirm");
  game.skip(1000);
  expect(game.rows("select champion_id, honor from seasons")).toEqual([
    { champion_id: null, honor: 0 },
  ]);
});

test("a kill within one account, which was never on the sheet, is not taken off it", () => {
  const game = arena();
  const [zed, alt] = [game.player("Zed"), game.player("Alt")];
  zed.kills(game.mira);
  zed.kills(alt);
  game.bram.says("/admin link @Zed @Alt");
  zed.kills(alt);
  expect(zed.character.kills).toBe(2);
  game.bram.says("/admin void @Zed @Alt");
  game.bram.presses("Confirm");
  expect(zed.character).toMatchObject({ kills: 1, season_kills: 1 });
});
