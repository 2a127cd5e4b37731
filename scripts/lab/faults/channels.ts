import { apiClient, ok } from "@/e2e/support/api";
import { hasDovecot, MAIL_PASSWORD, startDovecot } from "@/e2e/support/dovecot";
import { startMailbox } from "@/e2e/support/mailbox";
import type { ChannelView } from "@/lib/channels/views";
import type { Business } from "./business";
import type { Cluster } from "./cluster";
import { persist } from "./story";

/** One customer's end of a channel, which repeats all that they send. */
export type Line = {
  /** As the inbox shows it. */
  address: string;
  /** The messages arrive last first. */
  write(...texts: string[]): Promise<void>;
  /** Accepts the card that has these words, twice. */
  accept(words: string): Promise<void>;
  got(): string[];
};

export type Provider = { connect(number: number): Line; throttle(): void; close?(): Promise<unknown> };

const THROTTLED = 3;

/**
 * After a stall the oldest send goes first, so it could meet every wave's refusals and rightly be given up. A customer
 * gets no more than one wave's, which leaves attempts for the crashes.
 */
function rationRefusals(): (address: string) => boolean {
  const met = new Map<string, number>();
  return (address) => {
    const times = (met.get(address) ?? 0) + 1;
    met.set(address, times);
    return times <= THROTTLED;
  };
}

async function create({ api }: Cluster, { agents }: Business, body: object) {
  const path = `/agents/${agents.reviewed}/channels`;
  return `${path}/${(await ok(api(0).post<ChannelView>(path, body))).id}`;
}

/** Each instance gets it at the same time, and is asked again until it takes it. */
const onBoth = (attempt: (index: number) => Promise<unknown>) =>
  Promise.all([0, 1].map((index) => persist(() => attempt(index))));

async function openWhatsApp(cluster: Cluster, business: Business): Promise<Provider> {
  const { graph, instance } = cluster;
  const id = (await create(cluster, business, graph.channel)).split("/").at(-1);
  const webhook = (index: number) => `${instance(index).url}/api/v1/channels/${id}/webhook`;
  const post = (notification: object) =>
    onBoth(async (index) => {
      if ((await graph.post(webhook(index), notification)) !== 200) throw new Error("Not acknowledged");
    });
  graph.mayRefuse = rationRefusals();
  graph.beforeTaking = ({ to }) => business.pass("send", `+${to}`);

  return {
    throttle: () => graph.failNext(429, { times: THROTTLED, retryAfter: 1 }),
    connect(number) {
      const customer = graph.customer(webhook(0), { phone: `598990${number}` });
      const earlier: object[] = [];
      async function send(contents: object[]) {
        const fresh = contents.map((content, index) =>
          customer.compose(content, Date.now() - (contents.length - index) * 1000),
        );
        // Meta may repeat a notification long after it was acknowledged.
        for (const notification of [...fresh.toReversed(), ...earlier.slice(-2)]) await post(notification);
        earlier.push(...fresh);
      }
      return {
        address: `+${customer.phone}`,
        write: (...texts) => send(texts.map(customer.words)),
        accept(words) {
          const tap = customer.tapOn(
            "Yes",
            customer.got().find(({ text }) => text.includes(words)),
          );
          return send([tap, tap]);
        },
        got: () => customer.got().map(({ text }) => text),
      };
    },
  };
}

async function openEmail(cluster: Cluster, business: Business): Promise<Provider> {
  const dovecot = await startDovecot();
  let refusals = 0;
  const mayRefuse = rationRefusals();
  const smtp = await startMailbox({
    onRcptTo({ address }, _, done) {
      if (refusals === 0 || !mayRefuse(address)) return void business.pass("send", address).then(() => done());
      refusals--;
      done(Object.assign(new Error("Too fast"), { responseCode: 451 }));
    },
  });
  const shop = "shop@example.com";
  const imap = { imapHost: "127.0.0.1", imapPort: dovecot.port, imapSecurity: "none" };
  const servers = { ...imap, smtpHost: "127.0.0.1", smtpPort: smtp.port, smtpSecurity: "none" };
  const body = { kind: "email", address: shop, password: MAIL_PASSWORD, drafts: false, ...servers };
  const path = await create(cluster, business, body);

  return {
    throttle: () => {
      refusals += THROTTLED;
    },
    close: () => Promise.all([dovecot.stop(), smtp.close()]),
    connect(number) {
      const address = `customer${number}@example.com`;
      const got = () => smtp.received.filter(({ to }) => to.includes(address)).map(({ text }) => text);
      return {
        address,
        got,
        async write(...texts) {
          const headers = `From: ${address}\r\nSubject: Re: Shop\r\nReferences: <${address}>`;
          for (const text of [...texts.toReversed(), ...texts]) dovecot.deliver(shop, `${headers}\r\n\r\n${text}\r\n`);
          // An edit has the mailbox read now, even while another instance is reading it.
          await persist(() => ok(cluster.api(number).patch(path, {})));
        },
        async accept(words) {
          const token = /\/card#(\S+)/.exec(got().find((text) => text.includes(words)) ?? "")?.[1];
          await onBoth(async (index) => {
            const { status } = await apiClient(cluster.instance(index).url, token).post("/card", {
              status: "accepted",
            });
            if (status >= 300 && status !== 409) throw new Error(`Not acknowledged: ${status}`);
          });
        },
      };
    },
  };
}

/** The reviewed shop on WhatsApp and, where Dovecot is installed, by email. */
export const openChannels = (cluster: Cluster, business: Business): Promise<Provider[]> =>
  Promise.all([openWhatsApp, ...(hasDovecot ? [openEmail] : [])].map((open) => open(cluster, business)));
