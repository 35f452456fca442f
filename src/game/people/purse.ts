import { type Character, Characters } from "../../store/queries/characters.js";
import type { Refusal } from "../refusals.js";
import type { Scene } from "../scene.js";

/** Takes the price from a character, and returns them as they then are. */
export function charge({ store }: Scene, character: Character, price: number): Character | Refusal {
  const { gold } = character;
  if (gold < price) return { refused: "cannot-afford", price, gold };
  return Characters.change(store, character, { gold: gold - price });
}
