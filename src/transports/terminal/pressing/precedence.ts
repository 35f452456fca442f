/**
 * A line such as `duel` is both a command without its slash and the label of a button. Scripts were
 * written before screens had such buttons, and must keep their meaning: so the command wins. None
 * of those scripts opens the home screen, and from then on a button in view wins.
 */
import { readCustomId } from "../../../chat/controls.js";
import type { Control } from "../discord/controls.js";
import { gist } from "../input/words.js";

const HOME_COMMAND = "play";

/** The buttons that those scripts could press by a command's name, as `command:verb:label`. */
const ALWAYS_FIRST = [
  /^why:(open|fight):why$/,
  /^replay:\w+:replay$/,
  /^attack:\w+:attackagain$/,
  /^rules:\w+:(attack|duels|honor)$/,
  /^equip:\w+:equip.+\d$/,
];

export function opensHome(command: string | undefined): boolean {
  return command === HOME_COMMAND;
}

export function commandOf({ customId }: Control): string | undefined {
  return readCustomId(customId)[0];
}

export function outranksCommands(control: Control): boolean {
  const [command, verb] = readCustomId(control.customId);
  return ALWAYS_FIRST.some((pattern) => pattern.test(`${command}:${verb}:${gist(control.label)}`));
}
