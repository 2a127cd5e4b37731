import { ShieldCheck, ShieldQuestion } from "lucide-react";
import type { ReactNode } from "react";
import { CustomerDataButtons } from "@/components/data/customer-data-buttons";
import { useFormat } from "@/components/i18n/use-format";
import { useMessages } from "@/components/i18n/use-messages";
import { ConversationRecords } from "@/components/records/conversation-records";
import { Badge } from "@/components/ui/badge";
import { QueryBoundary } from "@/components/ui/query-boundary";
import type { TeamConversation } from "@/lib/inbox/get-conversation";
import { linkTo } from "@/widget/markdown/plain-text";
import { useChannelName } from "../channel-badge";
import { EditContact } from "../contact/edit-contact";
import { Identities } from "../contact/identities";
import { MergeButton, SuggestedMatches } from "../contact/merge";
import { ContactNotes } from "../contact/notes";
import { useContact } from "../contact/queries";
import { CustomerAvatar, useCustomerName } from "../people";
import { go } from "../place";
import { useChoices } from "../queries";
import { SatisfactionBadge } from "../satisfaction-badge";
import { Assignee } from "./assignee";
import { OtherConversations } from "./other-conversations";
import { Tags } from "./tags";

const asText = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value));

/** A contact's phone and email are stored without the spacing or capitals that they came with. */
const bare = (value: unknown) =>
  String(value)
    .toLowerCase()
    .replace(/[\s()-]/g, "");

function Group({ title, children }: { title?: string; children: ReactNode }) {
  return (
    <div className="space-y-3 border-t py-4 empty:hidden first:border-t-0 first:pt-0 last:pb-0">
      {title && <h3 className="font-semibold text-[13px]">{title}</h3>}
      {children}
    </div>
  );
}

function Fact({ label, children }: { label: string; children: ReactNode }) {
  if (!children) return null;
  return (
    <dl className="wrap-anywhere text-[13px]">
      <dt className="text-muted text-xs">{label}</dt>
      <dd className="line-clamp-6">{children}</dd>
    </dl>
  );
}

export function Details({ conversation }: { conversation: TeamConversation }) {
  const t = useMessages("inboxDetails");
  const contacts = useMessages("contacts");
  const format = useFormat();
  const name = useCustomerName(conversation);
  const { user, channel, pageUrl, variables, handoff, satisfaction } = conversation;
  const onChannel = useMessages("inboxChannels");
  const channelName = useChannelName(conversation);
  const agent = useChoices().data?.agents.find(({ id }) => id === conversation.agentId);
  const claimNames = new Map(Object.entries(t.claims));
  const query = useContact(conversation);
  const about = query.data && { conversation, contact: query.data };
  const facts = (["name", "phone", "email"] as const).flatMap((field) => {
    const detail = conversation.contact?.[field];
    // The heading has the name already, and only needs a word about one that is merely claimed.
    return detail && (field !== "name" || detail.source === "unverified") ? { field, ...detail } : [];
  });
  const isNew = (value: unknown) => value !== name && !facts.some((fact) => bare(fact.value) === bare(value));
  const page = linkTo(pageUrl ?? "");

  return (
    <div>
      <Group>
        <div className="flex items-center gap-2.5">
          <CustomerAvatar conversation={conversation} />
          <div className="min-w-0 flex-1">
            <p className="wrap-anywhere font-semibold">{name}</p>
            <Badge tone={user ? "success" : "neutral"} icon={user ? ShieldCheck : ShieldQuestion}>
              {user ? t.verified : t.unverified}
            </Badge>
          </div>
          {about && <EditContact {...about} />}
        </div>
        {!user && <p className="text-muted text-xs">{channel ? onChannel.unverified : t.unverifiedHint}</p>}
        {facts.map(({ field, value, source }) => (
          <Fact key={field} label={`${contacts.fields[field]} · ${contacts.sources[source]}`}>
            {value}
          </Fact>
        ))}
        {Object.entries(user ?? {}).map(([claim, value]) => (
          <Fact key={claim} label={claimNames.get(claim) ?? claim}>
            {isNew(value) && asText(value)}
          </Fact>
        ))}
        <Fact label={t.contactEmail}>{isNew(conversation.contactEmail) && conversation.contactEmail}</Fact>
        {about && <SuggestedMatches {...about} />}
      </Group>
      <Group>
        <Assignee conversation={conversation} />
        <Tags conversation={conversation} />
      </Group>
      <Group>
        <ConversationRecords key={conversation.id} conversationId={conversation.id} revision={conversation.updatedAt} />
      </Group>
      <Group title={t.conversation}>
        <Fact label={t.agent}>{agent?.name}</Fact>
        <Fact label={onChannel.channel}>{channel ? `${channelName} · ${channel.address}` : channelName}</Fact>
        <Fact label={t.currentAgent}>{conversation.currentAgent?.name}</Fact>
        <Fact label={t.started}>{format.dateTime(conversation.createdAt)}</Fact>
        <Fact label={t.reason}>{handoff?.reason}</Fact>
        <Fact label={t.satisfaction}>{satisfaction && <SatisfactionBadge answer={satisfaction} />}</Fact>
        <Fact label={t.replyDue}>{conversation.replyDueAt && format.dateTime(conversation.replyDueAt)}</Fact>
        <Fact label={t.page}>
          {page ? (
            <a {...page} className="link font-normal">
              {pageUrl}
            </a>
          ) : (
            pageUrl
          )}
        </Fact>
      </Group>
      {variables.length > 0 && (
        <Group title={t.variables}>
          {variables.map(({ name, value, trusted }) => (
            <Fact key={name} label={trusted ? name : `${name} · ${t.unverified.toLowerCase()}`}>
              {asText(value)}
            </Fact>
          ))}
        </Group>
      )}
      {conversation.contact && (
        <QueryBoundary query={query} className="mb-4">
          {(contact) => (
            <>
              <Group title={contacts.notes.title}>
                <ContactNotes conversation={conversation} contact={contact} />
              </Group>
              <Group title={t.earlier}>
                <OtherConversations conversation={conversation} contact={contact} />
              </Group>
              <Group title={contacts.identities}>
                <Identities conversation={conversation} contact={contact} />
                <MergeButton conversation={conversation} contact={contact} />
              </Group>
            </>
          )}
        </QueryBoundary>
      )}
      <Group>
        <CustomerDataButtons conversationId={conversation.id} onErased={() => go({ id: "" }, "replaceState")} />
      </Group>
    </div>
  );
}
