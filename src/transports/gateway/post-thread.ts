/** The other end of `post.ts`. It must not load discord.js, which would double its memory. */
import { parentPort, workerData } from "node:worker_threads";
import { FormData, Pool } from "undici";
import { bundling } from "./bundles.js";
import type { Letter, PostOptions, Return } from "./post.js";

const { origin, userAgent } = workerData as PostOptions;
const FORM_HEADERS = { "user-agent": userAgent };
const JSON_HEADERS = { ...FORM_HEADERS, "content-type": "application/json" };

const pool = new Pool(origin, {
  connections: 256,
  keepAliveTimeout: 30_000,
  headersTimeout: 15_000,
  bodyTimeout: 15_000,
});
const report = bundling<Return>(setImmediate, (returns) => parentPort?.postMessage(returns));

function encode([, , json, files]: Letter): Buffer | FormData {
  if (!files?.length) return Buffer.from(json);
  const form = new FormData();
  form.append("payload_json", json);
  for (const [index, { name, text }] of files.entries()) {
    form.append(`files[${index}]`, new Blob([text], { type: "text/plain; charset=utf-8" }), name);
  }
  return form;
}

/** On undici's callbacks, which spare the usual empty reply a stream and its parsed headers. */
function post(letter: Letter): void {
  const [number, path] = letter;
  const body = encode(letter);
  const headers = Buffer.isBuffer(body) ? JSON_HEADERS : FORM_HEADERS;
  const chunks: Buffer[] = [];
  let status = 0;
  pool.dispatch(
    { method: "POST", path, headers, body },
    {
      onConnect: () => {},
      onHeaders(statusCode: number): boolean {
        status = statusCode;
        return true;
      },
      onData: (chunk) => chunks.push(chunk) > 0,
      onComplete: () => report([number, status, chunks.length ? `${Buffer.concat(chunks)}` : ""]),
      onError: ({ message, code }: NodeJS.ErrnoException) =>
        report([number, undefined, message || (code ?? "")]),
    },
  );
}

parentPort?.on("message", (letters: Letter[]) => {
  for (const letter of letters) post(letter);
});
