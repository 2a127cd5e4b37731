import { existsSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { z } from "zod";
import { describeError } from "@/lib/platform/log";
import { postgresUrl, settings } from "@/lib/platform/settings";
import { composeSettings } from "./compose-settings";
import { optionsSchema, runCases } from "./run-cases";

const usage = `Usage: cauce [command]

  start                       Migrate and listen (the default)
  backup FILE                 Write the database to FILE
  restore FILE [--replace]    Load a backup; --replace deletes what the database holds
  move URL [--replace]        Copy the embedded database to the PostgreSQL at URL
  rotate-secret [--lost] [--revoke]
                              Change the secret to CAUCE_SECRET, or to a generated one, from CAUCE_OLD_SECRET;
                              --lost if that one is gone, --revoke to end anonymous customers' access too
  reset-password EMAIL        Print a link that sets a new password
  test AGENT_ID [--url URL] [--critical] [--repeat N] [--timeout SECONDS]
                              Run the agent's cases on its draft, with the key in CAUCE_API_KEY

Settings come from the environment or .env. Exit status: 0 done, 1 a case failed, 2 an error.`;

/** Files are named from `calledFrom`. `home` holds the build and the migrations, and a checkout has a way to `build`. */
type Place = { calledFrom: string; home: string; build?: () => Promise<void> };

const replace = { replace: { type: "boolean" } } as const;
// Each command loads only what it needs: `test` often runs where there is no database.
const backups = () => import("@/lib/backup/commands");

/** A command's options and its one argument. */
function read<Options extends Record<string, { type: "string" | "boolean" }>>(
  args: string[],
  name: string,
  options: Options,
) {
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [argument] = positionals;
  if (!argument || positionals.length > 1) throw new Error(`Expected one ${name}.\n\n${usage}`);
  return [argument, values] as const;
}

async function dispatch([command = "start", ...args]: string[], { calledFrom, build }: Place): Promise<void> {
  switch (command) {
    case "start": {
      parseArgs({ args });
      return (await import("./serve")).serve({ build });
    }
    case "backup": {
      const file = path.resolve(calledFrom, read(args, "FILE", {})[0]);
      await (await backups()).backUp(settings(), file);
      return console.log(`Backed up to ${file}. It holds customers' data and keys, so keep it private.`);
    }
    case "restore": {
      const [file, options] = read(args, "FILE", replace);
      const { earlierSecret } = await (await backups()).restore(settings(), path.resolve(calledFrom, file), options);
      if (earlierSecret)
        console.log(`The backup has another secret. The one that was here is kept in ${earlierSecret}.`);
      return console.log(`Restored ${file}.`);
    }
    case "move": {
      const [url, options] = read(args, "URL", replace);
      const { error } = postgresUrl.safeParse(url);
      if (error) throw new Error(z.prettifyError(error));
      await (await backups()).moveToPostgres(settings(), url, options);
      return console.log("Copied. Set DATABASE_URL to that URL and start Cauce, with the same secret as before.");
    }
    case "rotate-secret":
      return (await import("./rotate-secret")).runRotation(args);
    case "reset-password": {
      const [email] = read(args, "EMAIL", {});
      return (await import("./reset-password")).printResetLink(email);
    }
    case "test": {
      const text = { type: "string" } as const;
      const [agentId, given] = read(args, "AGENT_ID", {
        url: text,
        repeat: text,
        timeout: text,
        critical: { type: "boolean" },
      });
      const options = optionsSchema.safeParse({ url: given.url ?? settings().url, ...given });
      if (!options.success) throw new Error(z.prettifyError(options.error));
      const apiKey = process.env.CAUCE_API_KEY?.trim();
      if (!apiKey) throw new Error("Set CAUCE_API_KEY to a key from Settings, API keys.");
      process.exitCode = (await runCases({ ...options.data, agentId, apiKey })) ? 0 : 1;
      return;
    }
    default:
      throw new Error(`There is no command "${command}".\n\n${usage}`);
  }
}

/** Settings and data belong to the folder that is current until then. */
function enter(home: string): void {
  if (existsSync(".env")) process.loadEnvFile();
  if (process.env.CAUCE_COMPOSE) Object.assign(process.env, composeSettings(process.env));
  process.env.CAUCE_DATA_DIR = path.resolve(process.env.CAUCE_DATA_DIR || ".data");
  process.chdir(home);
}

export async function main(args: string[], place: Place): Promise<void> {
  if (args[0] === "help" || args.includes("--help") || args.includes("-h")) return console.log(usage);
  try {
    enter(place.home);
    await dispatch(args, place);
  } catch (error) {
    console.error(describeError(error).message);
    process.exit(2);
  }
}
