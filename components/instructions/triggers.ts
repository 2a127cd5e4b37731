import { CircleHelp, Flag, Infinity as InfinityIcon, MessageSquareText } from "lucide-react";

export const triggers = ["INTENT", "ALWAYS", "CONVERSATION_START", "FALLBACK"] as const;

export const triggerIcons = {
  INTENT: MessageSquareText,
  ALWAYS: InfinityIcon,
  CONVERSATION_START: Flag,
  FALLBACK: CircleHelp,
};
