export async function register() {
  if (process.env.NEXT_RUNTIME !== "nodejs") return;
  const { bootOrExit } = await import("@/lib/boot/boot-or-exit");
  await bootOrExit();

  // In development the route must stay with Next, which reloads it.
  if (process.env.NODE_ENV !== "production") return;
  const { addShortcut } = await import("@/lib/platform/http/shortcut");
  // Every idle widget holds this one open.
  const liveFeed = await import("@/app/api/v1/chat/conversations/[id]/events/route");
  addShortcut(/^\/api\/v1\/chat\/conversations\/(?<id>\w+)\/events$/, liveFeed.GET);
}
