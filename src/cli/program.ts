import { once } from "node:events";
import { join, resolve } from "node:path";
import type { Readable } from "node:stream";
import { Command } from "commander";
import { commandLine, packageRoot } from "../core/store/file/installation.js";
import { MIB, readTextFile } from "../core/store/file/text.js";
import { exitCodes, Fatal } from "./exit.js";
import { tokenAdvice } from "./host/advice.js";
import { type Config, loadConfig, MOST_VALUE_LENGTH } from "./host/config.js";
import { makePrivate } from "./host/env-file.js";
import type { PlayOptions } from "./play.js";
import type { SimulateOptions } from "./simulation/request.js";

// Each subcommand is imported when it runs, so that none pays for another's packages.

/** Hides `.env` from other users before reading it can fail, since it may already hold the token. */
function configForStart(): Config {
  const exposure = makePrivate(resolve(".env"));
  if (exposure) console.error(exposure);
  return loadConfig();
}

async function start({ token, ...config }: Config): Promise<void> {
  if (!token) throw new Fatal("config", `No token is set: ${tokenAdvice()}.`);
  await (await import("./start.js")).start({ ...config, token });
}

async function play(options: PlayOptions): Promise<void> {
  await (await import("./play.js")).play(options);
}

/** A panel or a process manager may hold standard input open, and never write to it. */
const SCRIPT_BEGINS_WITHIN_MS = 3000;

/** Whether there is anything to read. It consumes nothing. */
async function hasScript(input: Readable): Promise<boolean> {
  try {
    await once(input, "readable", { signal: AbortSignal.timeout(SCRIPT_BEGINS_WITHIN_MS) });
  } catch {
    // It stayed silent, or cannot be read.
  }
  return input.readableLength > 0;
}

async function startOrPlay(): Promise<void> {
  const config = configForStart();
  const { stdin } = process;
  // With nobody to play, a missing token is a mistake.
  if (config.token || !(stdin.isTTY || (await hasScript(stdin)))) return start(config);
  console.error(
    `No token is set, so this is the terminal game.\nTo run on Discord, ${tokenAdvice()}.\n`,
  );
  return play({});
}

function onDatabase(
  name: string,
  description: string,
  load: () => Promise<
    (databasePath: string, value: string, named: boolean) => void | Promise<void>
  >,
  argument = "<file>",
): Command {
  return new Command(name)
    .description(description)
    .argument(argument)
    .option("--database <path>", "the database, in place of DATABASE_PATH")
    .action(async (value: string, { database }: { database?: string }) => {
      const named = Boolean(database ?? process.env.DATABASE_PATH);
      await (await load())(database ?? loadConfig().databasePath, value, named);
    });
}

function verifyCommand(): Command {
  return new Command("verify")
    .description("fight a duel or a melee again from its transcript, and name the first difference")
    .argument("<file>", "the transcript that /replay attaches")
    .option("--trace", "also print every round")
    .action(async (file: string, { trace = false }: { trace?: boolean }) => {
      (await import("./verify.js")).verify(file, trace);
    });
}

function subcommands(): Command[] {
  return [
    new Command("start")
      .description("connect to Discord and run the bot")
      .action(() => start(configForStart())),
    new Command("play")
      .description("play in this terminal, or play a script from standard input")
      .option("--seed <text>", "make the dice and the clock repeat exactly")
      .option("--locale <language>", "play in another language, such as de or pt-BR")
      .option("--debug", "write the host's log, every swing included, to standard error")
      .option("--strict", "exit with 1 if a line of the script cannot be carried out")
      .action(play),
    simulateCommand(),
    verifyCommand(),
    new Command("doctor")
      .description("check the installation, the token and the database")
      .action(async () => (await import("./doctor.js")).doctor()),
    onDatabase(
      "backup",
      "copy the database to a new file or into a folder, even while the bot runs",
      async () => (await import("./backup.js")).backup,
    ),
    onDatabase(
      "restore",
      "replace the database with a backup, keeping what it replaces",
      async () => (await import("./offline.js")).restore,
    ),
    onDatabase(
      "erase",
      "erase a Discord user's data in every server, even while the bot runs",
      async () => (await import("./offline.js")).erase,
      "<user-id>",
    ),
  ];
}

export async function run(argv: readonly string[]): Promise<void> {
  if (argv.length <= 2) return startOrPlay();
  const tooLong = argv.slice(2).findIndex(({ length }) => length > MOST_VALUE_LENGTH);
  if (tooLong >= 0) {
    throw new Fatal(
      "usage",
      `Argument ${tooLong + 1} is over ${MOST_VALUE_LENGTH} characters. Shorten it.`,
    );
  }
  const { version, description } = JSON.parse(
    readTextFile(join(packageRoot, "package.json"), MIB),
  ) as { version: string; description: string };
  const program = new Command("honorbound")
    .description(`${description}.\nWith no command: start if DISCORD_TOKEN is set, or else play.`)
    .version(version)
    .showHelpAfterError("(add --help for the usage)")
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : exitCodes.usage));
  for (const command of subcommands()) program.addCommand(command.copyInheritedSettings(program));
  await program.parseAsync(argv);
}

const SIMULATE = commandLine("simulate");

const EXAMPLES = `
With no fighters and no rules, it makes the whole balance report and judges the targets.

A fighter is a class or a monster. After a class, with commas, come any of: a level, a build,
armor (or "unarmored"), "shield" (or "no shield"), a weapon, and "potion" once or twice.
What you leave out is found by trial. Characters play a solved equilibrium.

  ${SIMULATE} --svg balance.svg
  ${SIMULATE} fighter,plate,shield "rogue,3,quick,short sword+1"
  ${SIMULATE} fighter mage cleric dragon --level 15,20
  ${SIMULATE} --ruleset evasion --set firearms=on --set initiative=side
  ${SIMULATE} --melee --level 5`;

function simulateCommand(): Command {
  return new Command("simulate")
    .description("fight classes, gear and rules against each other, and report who wins")
    .argument("[fighters...]", "who takes part (default: the six classes)")
    .option("--level <levels>", "such as 1,5,10 (default: those three, or 1 with fighters named)")
    .option("--ruleset <names>", "such as thac0,evasion, or all")
    .option("--initiative <name>", "the initiative system")
    .option(
      "--set <name=value>",
      "a rule as /settings names it; may be repeated",
      (setting: string, earlier: string[] = []) => [...earlier, setting],
    )
    .option(
      "--duels <count>",
      "duels for each pairing (default: 2000), or gauntlets for each class and tier (400)",
    )
    .option("--seed <text>", "the same seed gives the same report", "honorbound")
    .option("--mirrors", "also measure what skill is worth, in mirror matches")
    .option("--blind", "fight monsters without knowing their habits")
    .option("--kits", "fight only the kits that the shop sells, at their best and at random")
    .option("--melee", "compare ways of choosing targets in team fights, in place of duels")
    .option("--gauntlet", "measure the gauntlet, its relics and loot, in place of duels")
    .option("--json", "print JSON in place of the tables")
    .option("--svg <file>", "also draw the pairings as a heat map")
    .addHelpText("after", EXAMPLES)
    .action(async (fighters: string[], options: SimulateOptions) => {
      if (options.gauntlet) {
        const { simulateGauntlet } = await import("./simulation/gauntlet.js");
        return simulateGauntlet(fighters, options);
      }
      const { simulate, simulateKits, simulateMelees } = await import("./simulation/run.js");
      if (options.kits) await simulateKits(fighters, options);
      else await (options.melee ? simulateMelees : simulate)(fighters, options);
    });
}
