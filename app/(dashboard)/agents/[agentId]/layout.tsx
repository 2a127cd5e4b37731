import type { ReactNode } from "react";
import { Editor } from "@/components/editor/editor";

type Props = { params: Promise<{ agentId: string }>; children: ReactNode };

export default async function AgentLayout({ params, children }: Props) {
  return <Editor agentId={(await params).agentId}>{children}</Editor>;
}
