/** Named gear: its drop, the pack, the collection and a challenge. */
import { PIECE_NAMES } from "../../src/rules/loot/pieces.js";
import { DAY } from "../arena.js";
import { holds, nextFinds } from "../loot.js";

const COLLECTION_ONLY = { skip: /^h1:(?!inventory:collection)/, depth: 99 };

export function lootTour(tour) {
  const { game } = tour;
  const [finder, victim] = ["Радмила", "Святополк"].map((name) => game.player(name).is({}));
  for (const find of ["fabled", "rare", "fine", "fine"]) {
    game.skip(DAY);
    tour.says(victim, "/sheet");
    nextFinds(finder.is({ level: 1, xp: 0 }), find).kills(victim);
    tour.explore(finder, { skip: /^h1:(?!equip:loot|sell:loot|why:fight)/, depth: 2 });
  }
  holds(finder, "moonhowl", "long sword", 2).is({ level: 9 });
  for (const line of ["/equip moonhowl", "/equip gatecrasher", "/sheet", "/inventory"])
    tour.says(finder, line);
  tour.explore(finder, COLLECTION_ONLY);
  for (const line of ["/duel friendly target:@", "/unequip weapon"])
    tour.says(finder, line, victim);

  for (const relic of ["moonhowl", "shackle", "loaded die"]) tour.says(finder, `/rules ${relic}`);

  game.sqlite.prepare("delete from items where piece = 'thrown glove'").run();
  for (const piece of PIECE_NAMES.slice(0, 3)) holds(victim, piece, "dagger");
  tour.says(victim, "/inventory");
  tour.explore(victim, COLLECTION_ONLY);
}
