import { useQuery } from "@tanstack/react-query";
import { useMessages } from "@/components/i18n/use-messages";
import { EMBED_MODULE_PATH, type EmbedModule } from "@/lib/protocol/embed";

/** The very file that customers' browsers load, so what the dashboard shows cannot drift from it. */
export function useEmbed() {
  const t = useMessages("testChat");
  return useQuery({
    queryKey: ["embed"],
    staleTime: "static",
    async queryFn(): Promise<EmbedModule> {
      try {
        return await import(/* webpackIgnore: true */ /* turbopackIgnore: true */ EMBED_MODULE_PATH);
      } catch (cause) {
        throw new Error(t.widgetFailed, { cause });
      }
    },
  });
}
