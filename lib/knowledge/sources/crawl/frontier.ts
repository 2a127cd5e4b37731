import { keyOf, pathOf, type Scope, within } from "./addresses";

/** In the order in which they are visited. `held` pages are those that the draft already has. */
const ranks = ["next", "vital", "held", "listed", "linked", "suspect"] as const;
type Rank = (typeof ranks)[number];

/** Addresses that a program may be making up without end share a family. */
type Family = { patience: number; stale: number; left: number; keepsStale: boolean };
export type Stop = { url: URL; key: string; family?: Family; isListed?: boolean; isHeld?: boolean };

/** The pages that say who a business is and on what terms it works. */
const VITAL =
  /conta[ct]|horari|hours|faq|pregunta|pergunta|about|nosotros|quienes|sobre|precio|preco|tarifa|pric|carta|menu|cardapio|envio|shipping|entrega|devoluc|returns|servic/i;
const MAX_VITAL = 12;
const DATED =
  /(?<!\d)(?:19|2\d)\d\d[-/_]\d\d?(?:[-/_]\d\d?)?(?:\/?$|[&?])|[?&](?:date|day|week|month|year|fecha|dia|semana|mes|ano|anio)=/i;
const MAX_DATED = 24;
/** How many pages in a row may say nothing new. */
const PATIENCE = { generated: 8, plain: 30 };
const MAX_WAITING = 20_000;

/** Which address a crawl visits next, and when a calendar or a filter has shown all that it has. */
export class Frontier {
  private readonly queues = new Map<Rank, Stop[]>(ranks.map((rank) => [rank, []]));
  private readonly families = new Map<string, Family>();
  private readonly offered = new Set<string>();
  private readonly stops = new Map<string, Stop>();
  private readonly taken = new Set<string>();
  private vital = 0;

  constructor(private readonly scope: Scope) {}

  get waiting(): number {
    return this.stops.size - this.taken.size;
  }

  /** Returns those that were not known. `isStale` says that the page with these links had nothing new. */
  add(addresses: string[], rank: Exclude<Rank, "vital" | "suspect">, isStale = false): string[] {
    return addresses.filter((address) => {
      // Most links are a menu's, which every page repeats.
      if (rank === "linked" && (this.offered.has(address) || this.waiting >= MAX_WAITING)) return false;
      this.offered.add(address);
      const url = within(this.scope, address);
      if (!url || (rank === "linked" && this.stops.has(keyOf(url)))) return false;
      const stop = this.stopAt(url, isStale);
      if (rank === "listed") stop.isListed = true;
      if (rank === "held") stop.isHeld = true;
      const isVital = rank !== "next" && !url.search && VITAL.test(url.pathname) && this.vital++ < MAX_VITAL;
      this.queues.get(isVital ? "vital" : rank === "linked" && stop.family ? "suspect" : rank)?.push(stop);
      return true;
    });
  }

  /** The next stop that is still worth a visit and that `isWanted`. */
  next(isWanted: (stop: Stop) => boolean): Stop | undefined {
    for (const queue of this.queues.values()) {
      for (let stop = queue.shift(); stop; stop = queue.shift()) {
        const { family, isListed, isHeld } = stop;
        const isSpent = family && !isListed && !isHeld && (family.stale >= family.patience || family.left <= 0);
        if (isSpent) this.taken.add(stop.key);
        else if (!this.taken.has(stop.key) && isWanted(stop)) return this.take(stop.url);
      }
    }
    return undefined;
  }

  /** Takes an address out of turn, unless it has been taken. */
  take(url: URL): Stop | undefined {
    const stop = this.stopAt(url, false);
    if (this.taken.has(stop.key)) return undefined;
    this.taken.add(stop.key);
    return stop;
  }

  /** Notes whether the page said anything new, and returns whether it is worth keeping. */
  judge({ family, isListed }: Stop, isNew: boolean): boolean {
    if (!family || isListed) return true;
    family.left--;
    family.stale = isNew ? 0 : family.stale + 1;
    return isNew || family.keepsStale;
  }

  private stopAt(url: URL, isAfterStale: boolean): Stop {
    const key = keyOf(url);
    const stop = this.stops.get(key) ?? { url, key, family: this.familyOf(url, isAfterStale) };
    this.stops.set(key, stop);
    return stop;
  }

  private familyOf(url: URL, isAfterStale: boolean): Family | undefined {
    const isDated = DATED.test(url.pathname + url.search);
    const isGenerated = isDated || url.search !== "";
    if (!isGenerated && !isAfterStale) return undefined;
    const shape = pathOf(url).replace(/\d+/g, "0");
    const name = isGenerated ? `${shape}?${isDated}` : (shape.split("/")[1] ?? "");
    const family = this.families.get(name) ?? {
      patience: isGenerated ? PATIENCE.generated : PATIENCE.plain,
      stale: 0,
      left: isDated ? MAX_DATED : Number.POSITIVE_INFINITY,
      keepsStale: !isGenerated,
    };
    this.families.set(name, family);
    return family;
  }
}
