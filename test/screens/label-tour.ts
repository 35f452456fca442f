/** Screens with a label that no other part of the tour shows. */
import { DAY } from "../arena.js";

export function labelTour(tour) {
  const player = tour.game.player("Ольга");
  // Its kit is in the pack already, so it is offered to equip and not to buy.
  player.owns("mace").owns("leather");
  tour.says(player, "/play");
  tour.presses(player, /character:class:ranger/);
  player.is({ level: 10, techniques: '["momentum","cornered","stand firm"]' });
  tour.says(player, "/character retrain");
  tour.game.skip(DAY);
  tour.says(player, "/daily");
  tour.presses(player, /daily:begin/);
  tour.says(player, "/play");
}
