import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { somePort } from "./http";

/** A PgBouncer of the caller's own in front of that database. With `tls` it has a self-signed certificate and requires it. */
export async function startPgBouncer(databaseUrl: string, { mode = "session", tls = false } = {}) {
  const folder = mkdtempSync(path.join(tmpdir(), "cauce-pgbouncer-"));
  const url = new URL(databaseUrl);
  const port = await somePort();
  const settings = [
    "[databases]",
    `* = host=${url.hostname} port=${url.port || 5432}`,
    "[pgbouncer]",
    ...["listen_addr = 127.0.0.1", `listen_port = ${port}`, "unix_socket_dir =", `pool_mode = ${mode}`],
    ...["auth_type = trust", "auth_file = users"],
    ...(tls ? ["client_tls_sslmode = require", "client_tls_key_file = key", "client_tls_cert_file = cert"] : []),
  ];
  writeFileSync(path.join(folder, "settings"), settings.join("\n"));
  writeFileSync(path.join(folder, "users"), `"${url.username}" "${decodeURIComponent(url.password)}"`);
  if (tls) {
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=db -keyout key -out cert";
    execFileSync("openssl", request.split(" "), { cwd: folder, stdio: "pipe" });
    chmodSync(path.join(folder, "key"), 0o644);
  }

  // It refuses to run as root, and Debian keeps it off other users' path.
  chmodSync(folder, 0o755);
  const args = [...(process.getuid?.() === 0 ? ["-u", "postgres"] : []), "settings"];
  const child = spawn("pgbouncer", args, {
    cwd: folder,
    env: { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` },
  });
  const closed = once(child, "close");
  let output = "";
  await new Promise<void>((resolve, reject) => {
    child.stderr.on("data", (text) => {
      output += text;
      if (output.includes("process up")) resolve();
    });
    closed.then(() => reject(new Error(`PgBouncer exited:\n${output}`)), reject);
  });

  url.host = `127.0.0.1:${port}`;
  return {
    url: url.href,
    /** Its connections stay open and nothing answers on them, as with a paused server. */
    pause: () => child.kill("SIGSTOP"),
    resume: () => child.kill("SIGCONT"),
    async stop() {
      child.kill("SIGKILL");
      await closed;
      rmSync(folder, { recursive: true });
    },
  };
}
