// The session is shared by the browser's tabs, and any of them can switch its workspace. So each page names the
// workspace that it first showed in everything that it asks.
let workspaceId: string | undefined;

export function stayInWorkspace(id: string): void {
  workspaceId ??= id;
}

export const tabWorkspace = () => workspaceId;

/** For links, images and event streams, which cannot send a header. */
export const inTabWorkspace = (url: string) =>
  workspaceId ? `${url}${url.includes("?") ? "&" : "?"}workspace=${encodeURIComponent(workspaceId)}` : url;
