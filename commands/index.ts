import type { Command } from "../src/chat/command.js";
import { adminCommand } from "./admin.js";
import { attackCommand } from "./attack.js";
import { characterCommand } from "./character.js";
import { duelCommand } from "./duel.js";
import { equipCommand } from "./equip.js";
import { helpCommand } from "./help.js";
import { honorCommand } from "./honor.js";
import { logCommand } from "./log.js";
import { oddsCommand } from "./odds.js";
import { pvpCommand } from "./pvp.js";
import { repairCommand } from "./repair.js";
import { replayCommand } from "./replay.js";
import { rulesCommand } from "./rules.js";
import { settingsCommand } from "./settings.js";
import { sheetCommand } from "./sheet.js";
import { sparCommand } from "./spar.js";
import { unequipCommand } from "./unequip.js";
import { whyCommand } from "./why.js";

export const commands: readonly Command[] = [
  attackCommand,
  equipCommand,
  unequipCommand,
  honorCommand,
  duelCommand,
  sparCommand,
  replayCommand,
  sheetCommand,
  characterCommand,
  pvpCommand,
  logCommand,
  whyCommand,
  oddsCommand,
  rulesCommand,
  helpCommand,
  repairCommand,
  settingsCommand,
  adminCommand,
];
