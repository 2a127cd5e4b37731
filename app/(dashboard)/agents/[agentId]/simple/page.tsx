import { readServer } from "@/components/channels/read-server";
import { SimplePage } from "@/components/simple/simple-page";

export default function Page() {
  return <SimplePage {...readServer()} />;
}
