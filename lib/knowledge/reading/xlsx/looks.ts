// What the library leaves out: each cell's font and background, and the ranges that have a filter.
import path from "node:path";
import { type Range, utils } from "@e965/xlsx";
import { DomUtils, Parser } from "htmlparser2";
import { allNamed, childAt, childrenNamed, isNamed, isOn, parseXml } from "@/lib/knowledge/reading/markup";

/** `runs` is the XML of a text that changes font midway. */
export type Look = { strong?: boolean; struck?: boolean; fill?: number; runs?: string };

/** The first row of a filter's range is its header. One that `isActive` hides some of the others. */
export type Filter = Range & { isActive: boolean };

type Files = Record<string, string>;

/** The files that one refers to, by the id of the reference. */
function related(files: Files, from: string): Map<string, string> {
  const { dir, base } = path.posix.parse(from);
  const links = allNamed("Relationship", parseXml(files[`${dir}/_rels/${base}.rels`]));
  return new Map(
    links.map(({ attribs: { Id = "", Target = "" } }) => [Id, path.posix.resolve(`/${dir}`, Target).slice(1)]),
  );
}

function stylesOf(files: Files): Look[] {
  const styles = parseXml(files["xl/styles.xml"]);
  const fonts = childrenNamed("font", allNamed("fonts", styles)[0]);
  return childrenNamed("xf", allNamed("cellXfs", styles)[0]).map(({ attribs }) => {
    const font = fonts[Number(attribs.fontId)];
    const fill = Number(attribs.fillId) || undefined;
    return { strong: isOn(childAt(font, "b")), struck: isOn(childAt(font, "strike")), fill };
  });
}

/** A sheet can be too large to hold as a tree. */
function scan(xml: string, styles: Look[]) {
  const looks = new Map<string, Look>();
  const filters: Filter[] = [];
  let [address, start] = ["", 0];
  const parser: Parser = new Parser(
    {
      onopentag(tag, { r = "", s = 0, ref }) {
        if (isNamed(tag, "c")) {
          address = r;
          const look = styles[Number(s)];
          if (look?.strong || look?.struck || look?.fill) looks.set(address, look);
        } else if (isNamed(tag, "is")) start = parser.startIndex;
        else if (isNamed(tag, "autoFilter") && ref) filters.push({ ...utils.decode_range(ref), isActive: false });
        else if (isNamed(tag, "filterColumn")) Object.assign(filters.at(-1) ?? {}, { isActive: true });
      },
      onclosetag(tag) {
        const runs = isNamed(tag, "is") ? xml.slice(start, parser.endIndex + 1) : "";
        if (runs.includes("rPr")) looks.set(address, { ...looks.get(address), runs });
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
  return { looks, filters };
}

/** Returns how to get a sheet's looks, by cell address, and its filters. */
export function looksIn(files: Files) {
  const styles = stylesOf(files);
  const paths = related(files, "xl/workbook.xml");
  const sheets = allNamed("sheet", parseXml(files["xl/workbook.xml"]));
  return (index: number) => {
    const id = Object.entries(sheets[index]?.attribs ?? {}).find(([name]) => name.endsWith(":id"))?.[1];
    const file = paths.get(id ?? "") ?? "";
    const { looks, filters } = scan(files[file] ?? "", styles);
    const tables = [...related(files, file).values()].filter((other) => other.includes("tables/"));
    return { looks, filters: [...filters, ...tables.flatMap((table) => scan(files[table] ?? "", []).filters)] };
  };
}

/** What is left of a text without its crossed-out runs, or nothing if it has no runs. */
export function unstruckRuns({ runs, struck }: Look): string | undefined {
  if (!runs?.includes("rPr") || !(struck || runs.includes("strike"))) return undefined;
  const kept = allNamed("r", parseXml(runs)).map((run) => {
    const font = childAt(run, "rPr");
    return (font ? isOn(childAt(font, "strike")) : struck) ? " " : DomUtils.textContent(childrenNamed("t", run));
  });
  return kept.join("");
}
