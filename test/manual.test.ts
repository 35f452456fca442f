import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { commands } from "../commands/index.js";
import { ENGLISH } from "../src/core/chat/language.js";
import { DEFAULT_SETTINGS, SETTING_KEYS, settingName } from "../src/core/settings/table.js";
import { settingValueText, takesText } from "../src/core/settings/views.js";
import { packageRoot } from "../src/core/store/file/installation.js";
import { arena, MINUTE } from "./arena.js";
import { honorbound, scratchFolder } from "./hosting/host.js";

const page = (path) => readFileSync(join(packageRoot, path), "utf8");

test("the terminal page's transcript is what the program prints", async () => {
  const [, seed, transcript] = page("docs/terminal.md").match(
    /play --seed (\w+)`:\n\n```text\n([\s\S]*?)```/,
  );
  const input = transcript.match(/(?<=^Bram> ).*/gm).join("\n");
  const { stdout } = await honorbound(scratchFolder(), ["play", "--seed", seed], { input });
  expect(stdout).toBe(transcript);
});

test("the table of settings is the program's own", () => {
  const rows = SETTING_KEYS.map((key) => {
    const cells = [
      `\`${settingName(key)}\``,
      settingValueText(ENGLISH, DEFAULT_SETTINGS, key),
      // Adding a language is adding a folder, so the manual does not list them here.
      key === "language" ? "`auto` or a language" : takesText(ENGLISH, key),
      ENGLISH(`settings.about.${key}`),
    ];
    return `| ${cells.join(" | ")} |`;
  });
  expect(page("docs/settings.md")).toContain(rows.join("\n"));
});

test("every command is in the manual", () => {
  const manual = ["players", "settings", "farming"].map((name) => page(`docs/${name}.md`)).join();
  for (const { definitions } of commands) expect(manual).toContain(`\`/${definitions[0].name}`);
});

test("every link between pages leads somewhere", () => {
  const pages = readdirSync(join(packageRoot, "docs")).filter((name) => name.endsWith(".md"));
  for (const path of ["README.md", "CHANGELOG.md", ...pages.map((name) => `docs/${name}`)]) {
    for (const [link, file, anchor] of page(path).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
      const target = file ? join(dirname(path), file) : path;
      expect(existsSync(join(packageRoot, target)), `${path}: ${link}`).toBe(true);
      const headings = page(target).match(/(?<=^#+ ).*/gm) ?? [];
      const anchors = headings.map((heading) =>
        heading
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );
      if (anchor) expect(anchors, `${path}: ${link}`).toContain(anchor);
    }
  }
});

test.each(["a", "b", "c", "d", "e"])(
  "the recipes for the honor checks work, with dice %s",
  (seed) => {
    const [setUp, camping, sameAccount] = page("docs/farming.md")
      .split("## See the honor checks at work")[1]
      .split("###")
      .map((part) => ({
        lines: part.match(/(?<=^\d\. `)\/[^`]*/gm),
        promise: part.match(/The reply says `(.*?)`/)?.[1],
      }));
    const { bram, mira, skip } = arena({ seed });
    mira.says("/play");
    const fightOn = (opening) => {
      let reply = opening;
      while (!reply.includes("💀")) reply = bram.presses("Fight on");
      return reply.replaceAll("**", "");
    };
    const follow = ({ lines }) => lines.map((line) => bram.says(line)).at(-1);

    follow(setUp);
    let kill = fightOn(follow(camping));
    expect(kill).toContain("+50 ⚜");
    const fallen = new Set();
    const victim = () => kill.match(/kills (\w+)/)[1];
    while (!fallen.has(victim())) {
      fallen.add(victim());
      kill = fightOn(bram.presses("Fight again"));
    }
    expect(kill).toContain(camping.promise);

    skip(MINUTE);
    expect(fightOn(follow(sameAccount))).toContain(sameAccount.promise);
  },
);
