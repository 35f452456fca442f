/** A whole feature, written as one in `src/features` is: a member sets a bell, which rings in a minute. */
import { button, note } from "../../../src/core/chat/blocks.js";
import { render } from "../../../src/core/chat/bodies.js";
import { control, int, on } from "../../../src/core/chat/control.js";
import { type Feature, tasks } from "../../../src/core/feature.js";
import { Outbox } from "../../../src/core/store/queries/outbox.js";

/** A feature in `src` would have a `schema.ts` and a migration. */
export const BELLS_TABLE = "create table bells (server_id, member_id, channel_id, due_at_ms)";

const setBell = control("bells", "set", { seconds: int });

export const bellsFeature: Feature = {
  name: "bells",

  controls: [
    on(setBell, ({ store, server, member, channelId, nowMs }, { seconds }) => {
      store.$client
        .prepare("insert into bells values (?, ?, ?, ?)")
        .run(server.id, member.id, channelId, nowMs + seconds * 1000);
      return { to: "screen", view: () => `It rings in ${seconds} s.` };
    }),
  ],
  home: { moreButton: () => () => button("Set a bell", setBell({ seconds: 60 })) },

  tick: tasks({
    "ringing bells"({ store, nowMs }) {
      const due = store.$client.prepare("delete from bells where due_at_ms <= ? returning *");
      for (const { server_id: serverId, channel_id: channelId } of due.all(nowMs))
        Outbox.add(store, { serverId, payload: { kind: "ring", channelId } });
      return false;
    },
  }),
  jobs: {
    ring: {
      request: (_, { channelId }, { nonce }) => ({
        kind: "post",
        channelId,
        nonce,
        body: render(note("Ding!")).body,
      }),
    },
  },

  onMemberRemoved({ store }, { id }) {
    store.$client.prepare("delete from bells where member_id = ?").run(id);
  },
};
