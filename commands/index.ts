import type { Command } from "../src/core/chat/command.js";
import { adminCommand } from "./admin.js";
import { attackCommand } from "./attack.js";
import { characterCommand } from "./character.js";
import { dailyCommand } from "./daily.js";
import { duelCommand } from "./duel.js";
import { equipCommand } from "./equip.js";
import { gauntletCommand } from "./gauntlet.js";
import { helpCommand } from "./help.js";
import { honorCommand } from "./honor.js";
import { houseCommand } from "./house.js";
import { inventoryCommand } from "./inventory.js";
import { leagueCommand } from "./league.js";
import { logCommand } from "./log.js";
import { meleeCommand } from "./melee.js";
import { oddsCommand } from "./odds.js";
import { playCommand } from "./play.js";
import { privacyCommand } from "./privacy.js";
import { pvpCommand } from "./pvp.js";
import { repairCommand } from "./repair.js";
import { replayCommand } from "./replay.js";
import { rulesCommand } from "./rules.js";
import { sellCommand } from "./sell.js";
import { settingsCommand } from "./settings.js";
import { sheetCommand } from "./sheet.js";
import { shopCommand } from "./shop.js";
import { sparCommand } from "./spar.js";
import { tournamentCommand } from "./tournament.js";
import { unequipCommand } from "./unequip.js";
import { useCommand } from "./use.js";
import { whyCommand } from "./why.js";

export const commands: readonly Command[] = [
  playCommand,
  attackCommand,
  equipCommand,
  unequipCommand,
  honorCommand,
  duelCommand,
  sparCommand,
  meleeCommand,
  tournamentCommand,
  houseCommand,
  leagueCommand,
  dailyCommand,
  gauntletCommand,
  replayCommand,
  sheetCommand,
  characterCommand,
  pvpCommand,
  logCommand,
  whyCommand,
  oddsCommand,
  rulesCommand,
  helpCommand,
  shopCommand,
  inventoryCommand,
  useCommand,
  sellCommand,
  repairCommand,
  privacyCommand,
  settingsCommand,
  adminCommand,
];
