/** The real screens, menus, pickers and forms, through the built program. */
import { expect, test } from "vitest";
import type { Component } from "../standin/limits.js";
import type { Message } from "../standin/messages.js";
import type { Interaction } from "../standin/people.js";
import { until } from "./bot.js";
import { stage } from "./stage.js";

const [BUTTON, STRING_SELECT, USER_SELECT, ROLE_SELECT, CHANNEL_SELECT] = [2, 3, 5, 6, 8];

test("Discord takes every screen that taps lead to from /play and /settings", async () => {
  const { discord, server, mira, say, start } = await stage();
  const admin = server.member("Admin");
  const role = server.setRole();
  const bot = await start();

  function use(message: Message, { type, label = "", placeholder = "", options }: Component) {
    if (type === BUTTON) return admin.presses(message, label);
    const picked = { [USER_SELECT]: mira, [ROLE_SELECT]: role, [CHANNEL_SELECT]: server.channelId };
    return admin.picks(message, placeholder, picked[type] ?? options?.[0]?.label ?? "");
  }

  async function tap(interaction: Interaction) {
    const exchange = discord.deliver(interaction);
    await until(() => exchange.response || exchange.isLate, "a response");
    return exchange;
  }

  const verbs = new Set<string>();
  const kinds = new Set<number>();
  async function explore(message: Message): Promise<void> {
    const { body, buttons } = message;
    for (const control of buttons) {
      const verb = `${control.custom_id?.split(":", 3)} ${control.type}`;
      if (control.disabled || control.label === "Confirm" || verbs.has(verb)) continue;
      verbs.add(verb);
      kinds.add(control.type);
      // An earlier tap has turned the message into another screen.
      message.redraw(body);
      let exchange = await tap(use(message, control));
      if (exchange.response?.type === 9) {
        exchange = await tap(admin.submits(exchange, "10"));
      }
      expect(exchange.response, verb).toBeDefined();
      expect(discord.violations, verb).toEqual([]);
      if (exchange.message?.isPrivate) await explore(exchange.message);
    }
  }
  for (const line of ["/play", "/settings show"]) await explore(await say(admin, line));

  expect([...kinds]).toEqual(expect.arrayContaining([BUTTON, STRING_SELECT, USER_SELECT]));
  expect(verbs.size).toBeGreaterThan(20);
  expect(bot.log.filter(({ level }) => level === "error")).toEqual([]);
  expect(bot.lines("Discord refused")).toEqual([]);
});
