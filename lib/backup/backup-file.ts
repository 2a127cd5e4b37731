// A backup is gzipped lines of JSON: a header, then the snapshot's entries.
import { once } from "node:events";
import { createReadStream, createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { z } from "zod";
import { syncPath } from "@/db/durable-files";
import { entrySchema, queueSchema, type Snapshot } from "./entries";
import { hashOfVersion, versionOfHash } from "./migrations";

const headerSchema = z.object({
  format: z.literal("cauce-backup"),
  schema: z.string(),
  /** Identifies the secret that the data was encrypted with, without revealing it. */
  fingerprint: z.string(),
  /** Only a generated secret: one that the operator set is theirs to keep. */
  secret: z.string().optional(),
  queues: z.array(queueSchema),
});
type SecretRecord = Pick<z.infer<typeof headerSchema>, "fingerprint" | "secret">;

/** The file gets its name only once it is whole. */
export async function writeBackup(
  file: string,
  { version, queues, read }: Snapshot,
  secret: SecretRecord,
): Promise<void> {
  const partial = `${file}.partial`;
  const output = createWriteStream(partial, { mode: 0o600, flush: true });
  await once(output, "open");
  // Most of a large backup is attachments, on which a higher level takes twice as long and saves little.
  const gzip = createGzip({ level: 1 });
  async function write(line: object) {
    if (gzip.errored) throw gzip.errored;
    if (!gzip.write(`${JSON.stringify(line)}\n`)) await once(gzip, "drain");
  }
  async function fill() {
    await write({ format: "cauce-backup", schema: hashOfVersion(version), ...secret, queues });
    await read(write);
    gzip.end();
  }
  try {
    await Promise.all([pipeline(gzip, output), fill()]);
    await rename(partial, file);
    syncPath(path.dirname(file));
  } finally {
    gzip.destroy();
    await rm(partial, { force: true });
  }
}

/** Ends only after gzip's checksum has matched. Not `readline`, which also breaks lines at U+2028. */
async function* linesOf(file: string): AsyncGenerator<unknown, void> {
  const text = createGunzip().setEncoding("utf8");
  createReadStream(file)
    .on("error", (error) => text.destroy(error))
    .pipe(text);
  try {
    let rest = "";
    for await (const chunk of text as AsyncIterable<string>) {
      const [first = "", ...others] = chunk.split("\n");
      const lines = [rest + first, ...others];
      rest = lines.pop() ?? "";
      for (const line of lines) yield JSON.parse(line);
    }
  } catch (cause) {
    throw new Error(`${file} cannot be read as a Cauce backup: ${(cause as Error).message}. Nothing was changed.`);
  }
}

export async function readBackup(file: string): Promise<Snapshot & SecretRecord> {
  const lines = linesOf(file);
  const header = headerSchema.safeParse((await lines.next()).value).data;
  if (!header) throw new Error(`${file} is not a Cauce backup.`);
  const version = versionOfHash(header.schema);
  if (!version) throw new Error(`${file} was made by a newer version of Cauce. Upgrade this one to restore it.`);
  return {
    ...header,
    version,
    async read(take) {
      for await (const line of lines) await take(entrySchema.parse(line));
    },
  };
}
