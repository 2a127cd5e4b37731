import { and, eq, inArray, or } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { type IdentityRow, identities } from "@/db/schema/contacts";
import type { ConversationRow, Locked } from "@/db/schema/conversations";
import { newId } from "@/lib/definition/new-id";
import { columnsOf, type Sender, searchTextFor } from "./details";
import { canonicalPhone, spellingsOf } from "./phone";
import { inContacts, sameCustomer, selectIdentities } from "./read-contacts";

type Writer = Pick<ConversationRow, "workspaceId" | "agentId" | "customerId" | "test">;

const isIdentity = ({ agentId }: Writer, customerId: string) => sameCustomer(identities, { agentId, customerId });

const proofsOf = ({ phone, phoneProven, email, emailProven, account }: Partial<IdentityRow> = {}) =>
  [
    phoneProven && phone && `phone ${canonicalPhone(phone)}`,
    emailProven && email && `email ${email}`,
    account && `account ${account}`,
  ].flatMap((proof) => proof || []);

/** Two accounts may share a family's phone or a placeholder address, and erasing one must not take the other. */
const isOnePerson = (holders: Pick<IdentityRow, "kind" | "customerId">[]) =>
  new Set(holders.flatMap(({ kind, customerId }) => (kind === "user" ? customerId : []))).size <= 1;

/** The sender's own identity, their former one, and any with a proven detail of theirs. Oldest first. */
function lockRelated(tx: Database, whose: Writer, stated: Partial<IdentityRow>, formerly?: string) {
  const { phone, email, account } = stated;
  const isRelated = or(
    isIdentity(whose, whose.customerId),
    formerly ? isIdentity(whose, formerly) : undefined,
    phone && stated.phoneProven ? inArray(identities.phone, spellingsOf(phone)) : undefined,
    email && stated.emailProven ? eq(identities.email, email) : undefined,
    account ? eq(identities.account, account) : undefined,
  );
  return selectIdentities(tx, and(eq(identities.workspaceId, whose.workspaceId), isRelated)).for("update");
}

export async function joinContacts(tx: Database, workspaceId: string, kept: string, others: string[]): Promise<void> {
  await tx.update(identities).set({ contactId: kept }).where(inContacts(workspaceId, others));
}

export async function updateIdentity(tx: Database, row: IdentityRow, change: Partial<IdentityRow>): Promise<void> {
  await tx
    .update(identities)
    .set({ ...change, searchText: searchTextFor({ ...row, ...change }) })
    .where(eq(identities.id, row.id));
}

/**
 * Gives a conversation's customer a contact, and joins it to any other with the same proof. It takes one query, or two
 * when it learns a detail. Call it in the transaction that creates the conversation, and later only when the sender's
 * details change; `openConversation` and `noteIdentity` do both with `Customer.sender`. A conversation belongs to its
 * contact through its `agentId` and `customerId`, so a channel gives one sender the same `customerId` each time.
 *
 * - WhatsApp: `{ kind: "whatsapp", name: profileName, phone: { value: "+" + waId, proven: true }, account:
 *   "whatsapp:" + businessScopedId }`, with whichever of the last two Meta sent. Either joins two `customerId`s.
 * - A changed number: the new details, and `formerly` if the `customerId` changed too.
 * - Email: `{ kind: "email", name: displayName, email: { value: from, proven: false } }`. Anyone can write any `From`.
 */
export async function linkContact(tx: Database, whose: Writer, sender: Sender): Promise<void> {
  if (whose.test) return;
  const { workspaceId, agentId, customerId } = whose;
  const { kind, formerly } = sender;
  const stated = columnsOf(sender);
  const isAnonymous = Object.keys(stated).length === 0 && !formerly;
  const related = isAnonymous ? [] : await lockRelated(tx, whose, stated, formerly);
  const find = (id?: string) => related.find((row) => row.agentId === agentId && row.customerId === id);
  const [own, former] = [find(customerId), formerly === customerId ? undefined : find(formerly)];
  const isKnown = own && Object.entries(stated).every(([column, value]) => own[column as keyof IdentityRow] === value);
  if (isKnown && !former) return;

  const fresh = own?.apart ? [] : proofsOf(stated).filter((proof) => !proofsOf(own).includes(proof));
  const holdersOf = (proof: string) => related.filter((row) => !row.apart && proofsOf(row).includes(proof));
  const proven = fresh.map(holdersOf).flatMap((rows) => (isOnePerson([...rows, { kind, customerId }]) ? rows : []));
  const same = related.filter((row) => row === own || row === former || proven.includes(row));
  const [contactId = newId("contact"), ...others] = new Set(same.map((row) => row.contactId));

  const learned = isAnonymous ? {} : { ...stated, searchText: searchTextFor({ ...own, ...stated }) };
  await tx
    .insert(identities)
    .values({ id: newId("ident"), workspaceId, contactId, agentId, customerId, kind, ...learned })
    // Updating even when nothing is new locks the row, so that retention cannot take it from the new conversation.
    .onConflictDoUpdate({ target: [identities.agentId, identities.customerId], set: { kind, ...learned } });
  if (others.length > 0) await joinContacts(tx, workspaceId, contactId, others);
  // The old number may be given to a stranger.
  if (former) await updateIdentity(tx, former, { phoneProven: false });
}

/** A name given in a request names only a customer who has none: the next request may be for someone else. */
export async function noteGivenName({ tx, row }: Locked, name: string): Promise<void> {
  const [own] = await selectIdentities(tx, sameCustomer(identities, row)).for("update");
  // A signed-in customer's name counts as vouched for by the site.
  if (own && !own.name && own.kind !== "user") await updateIdentity(tx, own, columnsOf({ kind: own.kind, name }));
}

/** Call it before `contactEmail` changes. A left address never replaces a proven one, and can be taken back. */
export async function noteLeftEmail({ tx, row }: Locked, address: string | null): Promise<void> {
  const [own] = await selectIdentities(tx, sameCustomer(identities, row)).for("update");
  if (!own || own.emailProven || (!address && own.email !== row.contactEmail?.toLowerCase())) return;
  await updateIdentity(tx, own, { email: address?.toLowerCase() ?? null });
}
