import { useMutation } from "@tanstack/react-query";
import { ChevronsUpDown } from "lucide-react";
import { api } from "@/components/api/api";
import { flushAll } from "@/components/editor/draft/open-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Logo } from "@/components/ui/logo";
import { Menu, MenuChoices } from "@/components/ui/menu";
import { toast } from "@/components/ui/toast";
import type { Me } from "@/lib/workspaces/views";

const row = "flex h-9 min-w-0 shrink items-center gap-2 rounded-md px-1.5";

export function WorkspaceSwitcher({ me }: { me?: Me }) {
  const t = useMessages("shell");
  const change = useMutation({
    async mutationFn(workspaceId: string) {
      await flushAll();
      await api.post("/me/workspace", { workspaceId });
    },
    // A full load, so that nothing of the previous workspace stays in memory.
    onSuccess: () => location.assign("/"),
    onError: (error) => toast(error.message, { tone: "danger" }),
  });

  const name = <Logo name={me?.workspace.name} />;
  if (!me || me.workspaces.length < 2) return <div className={row}>{name}</div>;
  return (
    <Menu
      align="start"
      trigger={
        <button
          type="button"
          aria-label={t.switchWorkspace({ name: me.workspace.name })}
          className={`${row} hover:bg-line/40`}
        >
          {name}
          <ChevronsUpDown className="ml-auto size-3.5 shrink-0 text-muted" />
        </button>
      }
    >
      <MenuChoices
        label={t.workspaces}
        value={me.workspace.id}
        options={me.workspaces.map(({ id, name }) => ({ value: id, label: name }))}
        onChange={change.mutate}
      />
    </Menu>
  );
}
