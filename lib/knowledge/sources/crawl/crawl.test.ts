import { describe, expect, it } from "vitest";
import { keyOf, within } from "./addresses";
import { Frontier } from "./frontier";
import type { Visit } from "./run";
import { isStandIn, missingPages } from "./verdict";

const origin = "https://www.shop.example";

describe("addresses", () => {
  it.each([
    "http://shop.example/año?b=2&a=1",
    "https://www.shop.example/a%c3%b1o/?a=1&b=2#top",
    "https://SHOP.example/año/index.html?a=1&utm_source=x&b=2&fbclid=y&gclid=z",
  ])("%s is one page with the others", (url) => expect(keyOf(url)).toBe("shop.example/a%C3%B1o?a=1&b=2"));

  it.each([
    ["http://shop.example/es/a", `${origin}/es/a`],
    [`${origin}/files/menu.pdf`, `${origin}/files/menu.pdf`],
    [`${origin}/estate`, undefined],
    [`${origin}/es/photo.JPG`, undefined],
    [`${origin}/es/a?add-to-cart=3`, undefined],
    ["https://blog.shop.example/es/a", undefined],
    ["https://shop.example:8443/es/a", undefined],
    ["https://shop.example.test/es/a", undefined],
  ])("in a section, %s is asked for as %s", (link, asked) =>
    expect(within({ origin, section: "/es" }, link)?.href).toBe(asked),
  );
});

describe("the frontier", () => {
  /** Walks an imagined site, for at most 500 pages, and returns the paths visited. */
  function walk(first: string[], page: (path: string, count: number) => { links?: string[]; isNew: boolean }) {
    const frontier = new Frontier({ origin });
    const absolute = (paths: string[] = []) => paths.map((path) => origin + path);
    frontier.add(absolute(first), "linked");
    const visited: string[] = [];
    for (let stop = frontier.next(() => true); stop && visited.length < 500; stop = frontier.next(() => true)) {
      const path = stop.url.href.slice(origin.length);
      const { links, isNew } = page(path, visited.push(path));
      frontier.judge(stop, isNew);
      frontier.add(absolute(links), "linked", !isNew);
    }
    return visited;
  }

  it.each([
    ["a calendar with a price on each day", (count: number) => `/rooms/${2030 + count}/01`, true, 26],
    ["a filter", (count: number) => `/shop?colour=${count}&size=${count}`, false, 10],
    ["a filter in the path", (count: number) => `/shop/${count.toString(36)}x/${"y".repeat(count)}`, false, 33],
  ])("ends %s", (_, link, isNew, most) => {
    const visited = walk(["/a"], (_path, count) => ({ links: [link(count * 2), link(count * 2 + 1)], isNew }));
    expect(visited.length).toBeGreaterThan(5);
    expect(visited.length).toBeLessThanOrEqual(most);
  });

  it("follows a long listing, and every product of it, while they say something new", () => {
    const listing = (path: string, count: number) =>
      path.includes("page") && count < 200 ? [`/index.php?product=${count}`, `/index.php?page=${count + 1}`] : [];
    expect(walk(["/index.php?page=1"], (path, count) => ({ links: listing(path, count), isNew: true }))).toHaveLength(
      201,
    );
  });

  it("visits the contact page first, and what may be endless last", () => {
    const visited = walk(["/events?month=2", "/chairs", "/contacto"], () => ({ isNew: true }));
    expect(visited).toEqual(["/contacto", "/chairs", "/events?month=2"]);
  });
});

describe("a sync's verdict", () => {
  const pages = (count: number) =>
    new Map(
      Array.from({ length: count }, (_, at) => [
        `${at}`,
        { documentId: `${at}`, url: `${origin}/${at}`, title: `Page ${at}`, characters: 900 },
      ]),
    );
  /** A number is the page of that title, a sentence is a short page titled so, and the rest are outcomes. */
  const crawl = (...found: (number | `${string}.` | Visit["outcome"])[]) =>
    new Map(
      found.map((one, at): [string, Pick<Visit, "outcome" | "found">] => {
        if (typeof one === "number")
          return [`${at}`, { outcome: "read", found: { title: `Page ${one}`, characters: 900 } }];
        if (one === "gone" || one === "moved" || one === "failed") return [`${at}`, { outcome: one, found: {} }];
        return [`${at}`, { outcome: "read", found: { title: one, characters: 40 } }];
      }),
    );

  it.each([
    ["every address gives the home page", 3, crawl(0, "moved", "moved"), true],
    ["a notice names each address", 3, crawl("Back soon.", "Back soon.", "Back soon."), true],
    ["a site of one page is parked", 1, crawl("For sale."), true],
    ["two pages of three are gone", 3, crawl(0, "gone", "gone"), false],
    ["a site of one page has a new title", 1, crawl(7), false],
    ["a first crawl finds one page", 0, crawl("Welcome."), false],
  ])("when %s", (_, held, visits, expected) => expect(isStandIn(pages(held), visits)).toBe(expected));

  const menu = { documentId: "menu", url: `${origin}/menu.pdf`, title: "menu.pdf", characters: 9000 };

  it("does not take a site of one page and a file for parked when its title changes", () =>
    expect(isStandIn(pages(1).set("menu", menu), crawl(7))).toBe(false));

  it("removes a file that nothing leads to, unless a page that might could not be read", () => {
    const missing = (visits: ReturnType<typeof crawl>, wasCutShort = false) =>
      missingPages(pages(2).set("menu", menu), visits, wasCutShort).missing;
    expect([missing(crawl(0, 1)), missing(crawl(0, "failed")), missing(crawl(0), true)]).toEqual([["menu"], [], []]);
  });

  it("removes only what is gone or has moved, and doubts it when much else fails", () => {
    expect(missingPages(pages(6), crawl(0, 1, "gone", "moved", "failed"), false)).toEqual({
      missing: ["2", "3"],
      isDoubtful: false,
    });
    expect(missingPages(pages(4), crawl(0, "gone", "failed", "failed"), false).isDoubtful).toBe(true);
    expect(missingPages(pages(2), crawl(0, "gone"), true).isDoubtful).toBe(true);
  });
});
