import { Command } from "commander";

export function verifyCommand(): Command {
  return new Command("verify")
    .description("fight a duel or a melee again from its transcript, and name the first difference")
    .argument("<file>", "the transcript that /replay attaches")
    .option("--trace", "also print every round")
    .action(async (file: string, { trace = false }: { trace?: boolean }) => {
      (await import("./verification/report.js")).verify(file, trace);
    });
}
