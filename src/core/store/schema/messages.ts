import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { JobPayload } from "./json.js";
import { servers } from "./people.js";

/** A Discord message that is redrawn as its subject changes. */
export const liveMessages = sqliteTable(
  "live_messages",
  {
    /** Never used twice, so that a late report cannot be applied to another row. */
    id: integer("id").primaryKey({ autoIncrement: true }),
    serverId: integer("server_id")
      .notNull()
      .references(() => servers.id),
    /** One of the `liveMessages` that a feature declares. */
    kind: text("kind").notNull(),
    subjectId: integer("subject_id").notNull(),
    channelId: text("channel_id").notNull(),
    /** Null until it has been posted, and after it has been deleted. */
    messageId: text("message_id"),
    /** An interaction's token, which can edit the message with no permission while it lasts. */
    token: text("token"),
    tokenAtMs: integer("token_at_ms").notNull().default(0),
    /** It is a follow-up of that interaction, so the token edits it only by its id. */
    followUp: integer("follow_up", { mode: "boolean" }).notNull().default(false),
    /** It is being posted as the reply to that interaction, and Discord has not confirmed it. */
    replying: integer("replying", { mode: "boolean" }).notNull().default(false),
    /** Counts the changes that the message should show. */
    revision: integer("revision").notNull().default(0),
    /** When its subject's last state was drawn. It is kept a while, in case a name must be taken out. */
    closedAtMs: integer("closed_at_ms"),
    /** It shows a name that has been removed, and is to be redrawn when nothing else is waiting. */
    stale: integer("stale", { mode: "boolean" }).notNull().default(false),
    /** A drawing had no route to go by, and is made at the next press on the message. */
    behind: integer("behind", { mode: "boolean" }).notNull().default(false),
  },
  (table) => [
    uniqueIndex("live_messages_subject").on(table.kind, table.subjectId),
    index("live_messages_message").on(table.messageId),
    index("live_messages_closed").on(table.closedAtMs).where(sql`closed_at_ms is not null`),
    index("live_messages_server").on(table.serverId),
    index("live_messages_stale").on(table.serverId).where(sql`stale = 1`),
  ],
);

/** What is still to be sent to Discord, apart from responses. */
export const outbox = sqliteTable(
  "outbox_jobs",
  {
    /** Never used twice, as above. */
    id: integer("id").primaryKey({ autoIncrement: true }),
    serverId: integer("server_id")
      .notNull()
      .references(() => servers.id),
    /** A live message has one job at most, which is why its edits go one at a time. */
    liveMessageId: integer("live_message_id")
      .unique()
      .references(() => liveMessages.id, { onDelete: "cascade" }),
    payload: text("payload", { mode: "json" }).$type<JobPayload>().notNull(),
    /** Edits a reply: the one that the job is about, or an admin's, to tell them if the job fails. */
    replyToken: text("reply_token"),
    /** 0 is at once. While a send is under way, this is when to take it for lost. */
    dueAtMs: integer("due_at_ms").notNull().default(0),
    /** It was handed to the transport, and is under way unless it has come due again. */
    sending: integer("sending", { mode: "boolean" }).notNull().default(false),
    failures: integer("failures").notNull().default(0),
    /** It takes a name out of an old message, and nobody is waiting on it. */
    background: integer("background", { mode: "boolean" }).notNull().default(false),
  },
  (table) => [index("outbox_jobs_server_due").on(table.serverId, table.dueAtMs)],
);
