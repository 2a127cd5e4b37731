import { ChannelsTab } from "@/components/channels/channels-tab";
import { readServer } from "@/components/channels/read-server";

export default function ChannelsPage() {
  return <ChannelsTab {...readServer()} />;
}
