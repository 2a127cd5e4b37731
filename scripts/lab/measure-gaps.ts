// Usage: npm run measure:gaps [-- --held-out]. It lists the mistakes of the tuned half only.
import { groupQuestions } from "@/lib/gaps/group";
import { stripQuestion, stripReply } from "@/lib/gaps/strip/strip";
import { questions } from "./gaps/questions";
import { published, replies } from "./gaps/replies";

const isHeldOut = process.argv.includes("--held-out");
const inHalf = (place: number) => place % 2 === Number(isHeldOut);
const mistake = (text: string) => isHeldOut || console.log(`  ${text}`);
const share = (part: number, all: number) => `${part}/${all} (${Math.round((100 * part) / all)}%)`;

function measureStripping() {
  const results = replies
    .filter((_, place) => inHalf(place))
    .map(({ text, out, keep, ...known }) => {
      const stripped = stripReply(text, { ...known, published });
      const has = (piece: string) => stripped.toLowerCase().includes(piece.toLowerCase());
      const [left, lost] = [out.filter(has), keep.filter((piece) => !has(piece))];
      if (left.length + lost.length > 0) mistake(`left [${left}], lost [${lost}]: ${stripped}`);
      return { out: out.length, left: left.length, keep: keep.length, lost: lost.length };
    });
  const sum = (key: keyof (typeof results)[number]) => results.reduce((total, result) => total + result[key], 0);
  console.log(`Personal details and courtesies removed: ${share(sum("out") - sum("left"), sum("out"))}`);
  console.log(`Facts kept: ${share(sum("keep") - sum("lost"), sum("keep"))}`);
}

async function measureGrouping() {
  const items = questions.flatMap((wordings, label) =>
    inHalf(Math.floor(label / 2)) ? wordings.map((text) => ({ label, question: stripQuestion(text) })) : [],
  );
  const pairsOf = (group: typeof items) =>
    group.flatMap((a, at) => group.slice(at + 1).map((b) => a.label === b.label));
  const groups = await groupQuestions(items);
  for (const group of groups) mistake(group.map(({ label, question }) => `${label} ${question}`).join(" | "));
  const joined = groups.flatMap(pairsOf);
  const right = joined.filter(Boolean).length;
  console.log(`${items.length} questions. Pairs grouped that belong together: ${share(right, joined.length)}`);
  console.log(`Pairs that belong together and were grouped: ${share(right, pairsOf(items).filter(Boolean).length)}`);
}

measureStripping();
await measureGrouping();
