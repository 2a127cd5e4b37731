type Environment = Record<string, string | undefined>;

/** Takes off quotes and a trailing comment. `compose.yaml` does the same for the database's password. */
const plain = (raw: string) => /^(["'])(.*)\1(\s+#.*|\s*)$/.exec(raw)?.[2] ?? raw.replace(/\s+(#.*)?$/, "");

/** The settings that `.env` meant, from the raw values that Compose passes on. By default, with Compose's own database. */
export function composeSettings(raw: Environment): Environment {
  const env = Object.fromEntries(Object.entries(raw).map(([name, value = ""]) => [name, plain(value)]));
  if (env.DATABASE_URL) return env;
  if (!env.POSTGRES_PASSWORD)
    throw new Error("Set POSTGRES_PASSWORD in .env, or DATABASE_URL for your own PostgreSQL.");
  return { ...env, DATABASE_URL: `postgres://cauce:${encodeURIComponent(env.POSTGRES_PASSWORD)}@postgres:5432/cauce` };
}
