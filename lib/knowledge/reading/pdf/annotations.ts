import { z } from "zod";
import { withAddress } from "@/lib/knowledge/reading/block";
import { oneLine } from "@/lib/language/text";
import { isLevel, middleOf, type Run, wordsIn } from "./runs";

const FIELD_SIZE = 10;

const annotationSchema = z.object({
  subtype: z.string(),
  rect: z.array(z.number()),
  hidden: z.boolean().optional(),
  url: z.string().optional(),
  fieldType: z.string().nullish(),
  fieldValue: z.union([z.string(), z.array(z.string())]).nullish(),
  password: z.boolean().optional(),
  checkBox: z.boolean().optional(),
  radioButton: z.boolean().optional(),
  exportValue: z.string().nullish(),
  buttonValue: z.string().nullish(),
  options: z.array(z.object({ exportValue: z.string(), displayValue: z.string() })).optional(),
  contentsObj: z.object({ str: z.string() }).optional(),
});
type Annotation = z.infer<typeof annotationSchema>;

/** What was filled in or typed over the page. It is not in the page's own text. */
function textOf({ subtype, fieldType, fieldValue, options, ...field }: Annotation): string {
  if (field.hidden || field.password) return "";
  if (subtype === "FreeText") return field.contentsObj?.str ?? "";
  if (field.checkBox || field.radioButton)
    return fieldValue === (field.buttonValue ?? field.exportValue) ? "[x]" : "[ ]";
  const shown = (value: string) => options?.find(({ exportValue }) => exportValue === value)?.displayValue ?? value;
  return fieldType === "Tx" || fieldType === "Ch" ? [fieldValue ?? []].flat().map(shown).join(", ") : "";
}

/** Right after the label on its left, or else before the one on its right, or else after the text above it. */
function insert(runs: Run[], value: Run, [bottom, top]: [number, number]): Run[] {
  const beside = runs.filter(({ y, size, text }) => text.trim() && y + size * 0.7 > bottom && y < top);
  const label = beside.filter(({ x }) => x < value.x).sort((a, b) => b.x - a.x || b.y - a.y)[0];
  const neighbour = label ?? beside.sort((a, b) => a.x - b.x)[0];
  if (!neighbour) {
    const distance = ({ x, y }: Run) =>
      y < value.y ? Number.POSITIVE_INFINITY : y - value.y + Math.abs(x - value.x) / 4;
    const [above] = runs.toSorted((a, b) => distance(a) - distance(b));
    return runs.toSpliced(above ? runs.indexOf(above) + 1 : 0, 0, value);
  }
  const level = { ...value, y: neighbour.y, size: neighbour.size };
  const text = neighbour.text.replace(/[_.]{3,}\s*$/, "").trimEnd();
  if (label && (text.endsWith(":") || text !== label.text.trimEnd())) {
    return runs.with(runs.indexOf(label), { ...label, text: `${text} ${value.text}`, strong: false });
  }
  return runs.toSpliced(runs.indexOf(neighbour) + (label ? 1 : 0), 0, level);
}

function link(runs: Run[], url: string, [left, bottom, right, top]: Box): Run[] {
  const isInside = (word: Run) => middleOf(word) > left && middleOf(word) < right;
  const run = runs.findLast(
    (each) =>
      isLevel(each, { ...each, y: Math.min(Math.max(each.y, bottom), top - each.size / 2) }) &&
      wordsIn(each).some(isInside),
  );
  if (!run || withAddress(run.text, url) === run.text) return runs;
  const words = wordsIn(run);
  const last = words.findLastIndex(isInside);
  const text = words.map((word, index) => (index === last ? withAddress(word.text, url) : word.text)).join(" ");
  return runs.with(runs.indexOf(run), { ...run, text });
}

type Box = [left: number, bottom: number, right: number, top: number];

/** A page's runs, with the values of its form and the addresses of its links in their places. */
export function withAnnotations(
  given: Run[],
  annotations: unknown[],
  toPoint: (x: number, y: number) => number[],
): Run[] {
  return annotations.reduce((runs: Run[], each) => {
    const { data } = annotationSchema.safeParse(each);
    if (!data) return runs;
    const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = data.rect;
    const [a = 0, b = 0, c = 0, d = 0] = [...toPoint(x1, y1), ...toPoint(x2, y2)];
    const box: Box = [Math.min(a, c), Math.min(b, d), Math.max(a, c), Math.max(b, d)];
    if (data.url) return link(runs, data.url, box);
    const [left, bottom, right, top] = box;
    const text = oneLine(textOf(data));
    const width = Math.min(right - left - 4, text.length * FIELD_SIZE * 0.5);
    const value = { text, x: left + 2, y: Math.max(bottom, top - FIELD_SIZE * 1.3), width, size: FIELD_SIZE };
    return text ? insert(runs, value, [bottom, top]) : runs;
  }, given);
}
