/** The tour's bestiary, with every monster beaten. */
import { MONSTER_NAMES } from "../../src/rules/duel/monsters.js";

export function bestiaryTour(tour) {
  const { game, hero } = tour;
  const beat = game.sqlite.prepare(
    `insert or ignore into bestiary (server_id, member_id, monster, wins, first_won_at_ms)
    select server_id, member_id, ?, ?, 0 from characters where id = ?`,
  );
  for (const [index, monster] of MONSTER_NAMES.entries()) {
    beat.run(monster, index + 1, hero.character.id);
    tour.says(hero, `/rules ${monster}`);
  }
  tour.says(hero, "/rules bestiary");
}
