import { settings } from "@/lib/platform/settings";

export const inboxUrl = (conversationId: string) => `${settings().url}/inbox/${conversationId}`;
