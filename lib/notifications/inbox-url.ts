import { settings } from "@/lib/server/settings";

export const inboxUrl = (conversationId: string) => `${settings().url}/inbox/${conversationId}`;
