/** `npm run locales` writes the English base files. `npm run locales -- check de` reviews a language. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { LOCALES_FOLDER } from "../locales/index.js";
import { baseFiles, review, translationsIn } from "./catalog-files.js";

function write(): void {
  const files = baseFiles();
  for (const [name, text] of files) writeFileSync(join(LOCALES_FOLDER, "en", name), text);
  console.log(`Wrote ${files.size} files in locales/en.`);
}

function check(locale: string): void {
  const { faults, missing } = review(LOCALES_FOLDER, locale);
  for (const line of [...missing.map((key) => `${key}: is missing`), ...faults]) console.log(line);
  console.log(`${locale}: ${faults.length} faulty, ${missing.length} missing`);
  if (faults.length > 0) process.exitCode = 1;
}

const [action, ...locales] = process.argv.slice(2);
if (action === undefined) write();
else if (action === "check") {
  for (const locale of locales.length > 0 ? locales : translationsIn(LOCALES_FOLDER)) check(locale);
} else {
  console.error(
    `"${action}" is not an action. Use "npm run locales" or "npm run locales -- check de".`,
  );
  process.exitCode = 1;
}
