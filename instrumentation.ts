export async function register() {
  if (process.env.NEXT_RUNTIME !== "nodejs") return;
  const { bootOrExit } = await import("@/lib/boot/boot-or-exit");
  await bootOrExit();

  // In development the routes must stay with Next, which reloads them.
  if (process.env.NODE_ENV !== "production") return;
  const { addShortcut } = await import("@/lib/platform/http/shortcut");
  // Every idle widget holds the first open, and every reply the second.
  const liveFeed = await import("@/app/api/v1/chat/conversations/[id]/events/route");
  const chat = await import("@/app/api/v1/chat/route");
  addShortcut({ method: "GET", path: /^\/api\/v1\/chat\/conversations\/(?<id>\w+)\/events$/, handler: liveFeed.GET });
  addShortcut({ method: "POST", path: /^\/api\/v1\/chat\/?$/, handler: chat.POST });
}
