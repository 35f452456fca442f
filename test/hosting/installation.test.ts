import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { exitCodes } from "../../src/cli/exit.js";
import { honorbound, installedWithout, scratchFolder } from "./host.js";

function unbuilt() {
  const root = installedWithout("better-sqlite3");
  for (const part of ["lib", "package.json"].map((name) => `node_modules/better-sqlite3/${name}`)) {
    cpSync(part, join(root, part), { recursive: true });
  }
  return root;
}

test("better-sqlite3 that is not built gets one line with the fix", async () => {
  const root = unbuilt();
  const { code, stderr } = await honorbound(root, ["play"], { root });
  expect(code).toBe(exitCodes.install);
  expect(stderr).toMatch(/^better-sqlite3 is not built\. Run "npm rebuild better-sqlite3.*\n$/);
  expect(stderr).toContain(` in ${root}\n`);
  const doctor = await honorbound(root, ["doctor"], { root });
  expect(doctor.stdout).toMatch(/FAIL Native module .*npm rebuild/);
  expect((await honorbound(root, ["--help"], { root })).code).toBe(0);
});

// Node fails with ERR_DLOPEN_FAILED both for this and for a module built for another Node.
test("better-sqlite3 that this Node cannot load gets one line with the fix", async () => {
  const root = unbuilt();
  const release = join(root, "node_modules/better-sqlite3/build/Release");
  mkdirSync(release, { recursive: true });
  writeFileSync(join(release, "better_sqlite3.node"), "for another machine");
  const { code, stderr } = await honorbound(root, ["play"], { root });
  expect(code).toBe(exitCodes.install);
  expect(stderr).toMatch(/^better-sqlite3 was not built for this Node .*npm rebuild.*\n$/);
});

test.each(["better-sqlite3", "commander"])(
  "a missing %s gets one line with the fix",
  async (name) => {
    const root = installedWithout(name);
    expect(await honorbound(root, ["play"], { root })).toMatchObject({
      code: exitCodes.install,
      stderr: `The package ${name} is not installed. Run "npm ci".\n`,
    });
  },
);

test("a checkout with no dev packages and no canvas builds, and `node .` starts it", () => {
  const root = scratchFolder();
  for (const part of [
    "src",
    "commands",
    "locales",
    "migrations",
    "package.json",
    "tsconfig.json",
  ]) {
    cpSync(part, join(root, part), { recursive: true });
  }
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  const topLevel = /^node_modules\/(@[^/]+\/)?[^/]+$/;
  for (const path of Object.keys(packages)) {
    if (!topLevel.test(path) || packages[path].dev || !existsSync(path)) continue;
    if (/@napi-rs|@fontsource/.test(path)) continue;
    mkdirSync(dirname(join(root, path)), { recursive: true });
    symlinkSync(resolve(path), join(root, path));
  }
  const node = (...args: string[]) =>
    spawnSync(process.execPath, args, {
      cwd: root,
      env: {},
      input: "/attack @Mira",
      encoding: "utf8",
    });
  expect(node("node_modules/typescript/bin/tsc")).toMatchObject({ status: 0, stdout: "" });
  expect(node(".").stdout).toContain("Bram->Mira");
});
