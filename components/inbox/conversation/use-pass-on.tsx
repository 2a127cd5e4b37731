import { AlarmClock, AlarmClockOff, UserRound, UsersRound } from "lucide-react";
import { useState } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { useSignedIn } from "@/components/shell/use-me";
import { useTeams } from "@/components/teams/use-teams";
import { Dialog } from "@/components/ui/dialog";
import { MenuItem } from "@/components/ui/menu";
import type { TeamConversation } from "@/lib/inbox/get-conversation";
import type { ConversationPatch } from "@/lib/inbox/update-conversation";
import { useAssignable, useCustomerName } from "../people";
import { go } from "../place";
import { seenIn } from "../seen";
import { useShortcuts } from "../use-shortcuts";
import { offerUndo } from "./offer-undo";
import { Options } from "./options";
import { SnoozeDialog } from "./snooze-dialog";
import { useUpdate } from "./use-update";

/** Snoozing a conversation and passing it to a team or a colleague: their keys, their entries in the menu and their dialogs. */
export function usePassOn(conversation: TeamConversation, onFinished: () => void) {
  const { snooze: t, move, member } = useMessages("teams");
  const { id, status, teamId, assigneeId, snoozedUntil } = conversation;
  const name = useCustomerName(conversation);
  const update = useUpdate(id, name);
  const teams = useTeams() ?? [];
  const me = useSignedIn().user.id;
  const people = useAssignable(conversation);
  const [asking, setAsking] = useState<"snooze" | "move">();
  const close = () => setAsking(undefined);

  function send(patch: ConversationPatch, done: string, undo?: () => void) {
    offerUndo(update.mutateAsync({ ...patch, seen: seenIn(conversation) }), done, undo);
    close();
    onFinished();
  }
  function wake() {
    update.mutate({ snoozedUntil: null });
    go({ id });
  }
  function pass(patch: Pick<ConversationPatch, "teamId" | "assigneeId">, to: string) {
    const isTaken = status === "human";
    function undo() {
      // With `seen`, it is refused if a colleague has taken it from the queue since.
      const seen = { ...seenIn(conversation), assigneeId: (isTaken && patch.assigneeId) || assigneeId };
      update.mutate({ teamId, assigneeId, status: isTaken ? status : undefined, seen });
      go({ id });
    }
    const self = people.find((person) => person.id === me);
    const losesSight = self?.limited && patch.teamId !== undefined && !self.teamIds.includes(patch.teamId ?? "");
    send(patch, move.done({ name, to }), losesSight ? undefined : undo);
  }

  const places = [...teams, { id: null, name: move.none, memberIds: undefined }].filter((team) => team.id !== teamId);
  const colleagues = people.filter((person) => person.id !== me && person.id !== assigneeId);
  const options = [
    ...places.map((team) => ({
      label: team.name,
      icon: UsersRound,
      detail: team.memberIds && move.members({ count: team.memberIds.length }),
      choose: () => pass({ teamId: team.id }, team.name),
    })),
    ...colleagues.map((person) => ({
      label: person.name,
      icon: UserRound,
      detail: person.away ? member.away : undefined,
      choose: () => pass({ assigneeId: person.id }, person.name),
    })),
  ];
  const askWhen = status === "waiting" || status === "human" ? () => setAsking("snooze") : undefined;
  const askWhere = options.length > 0 ? () => setAsking("move") : undefined;
  useShortcuts({ z: snoozedUntil ? wake : askWhen, m: askWhere }, { waits: true });

  return {
    menuItems: (
      <>
        <MenuItem icon={AlarmClock} disabled={!askWhen} onSelect={askWhen}>
          {t.title}
        </MenuItem>
        {snoozedUntil && (
          <MenuItem icon={AlarmClockOff} onSelect={wake}>
            {t.wake}
          </MenuItem>
        )}
        {askWhere && (
          <MenuItem icon={UsersRound} onSelect={askWhere}>
            {move.title}
          </MenuItem>
        )}
      </>
    ),
    dialog:
      asking === "snooze" ? (
        <SnoozeDialog onChoose={(until) => send({ snoozedUntil: until }, t.done({ name }), wake)} onClose={close} />
      ) : (
        asking && (
          <Dialog open onOpenChange={close} title={move.title} description={move.description} size="sm">
            <Options options={options} />
          </Dialog>
        )
      ),
  };
}
