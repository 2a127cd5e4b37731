export async function register() {
  if (process.env.NEXT_RUNTIME !== "nodejs") return;
  const { bootOrExit } = await import("@/lib/server/boot-or-exit");
  await bootOrExit();
}
