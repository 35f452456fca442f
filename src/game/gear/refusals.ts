import type { ItemName, Slot } from "../../rules/items.js";
import type { Miss } from "../text/spelling.js";

export interface GearReasons {
  "unknown-item": Miss<ItemName> & { toEquip?: boolean };
  "not-gear": { item: ItemName };
  "firearms-off": { item: ItemName };
  "magic-not-sold": { item: ItemName; plus: number };
  "too-poor": { what: string; cost: number; gold: number };
  "already-equipped": { what: string };
  "hands-full": { weapon: string };
  "slot-empty": { slot: Slot };
  "nothing-to-repair": object;
  "not-owned": { what: string };
  "not-consumable": { item: ItemName };
  "sold-from-level": { level: number };
  "pack-full": { item: ItemName; limit: number };
  unhurt: object;
}
