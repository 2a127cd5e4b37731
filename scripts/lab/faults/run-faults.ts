import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { inParallel } from "../in-parallel";
import { brokenGuarantees } from "./broken-guarantees";
import { type Business, openBusiness, SECRET } from "./business";
import type { Cluster } from "./cluster";
import { beginStory, type Move, moves, type Story } from "./story";

export const faults = ["kill mid-stream", "kill mid-tool", "kill mid-review", "database crash", "SIGTERM"] as const;
type Fault = (typeof faults)[number];

type Options = { seed: number; waves: readonly Fault[]; perWave: number; stalls: boolean };

function drawWaves({ seed, waves, perWave, stalls }: Options) {
  // Moves that end in a handoff are drawn less often, or few conversations would get far.
  const usual = moves.slice(0, moves.indexOf("overtake"));
  const drawn = [...usual, ...usual, ...moves.filter((move) => stalls || move !== "stall")];
  const plan = fc.record({
    isReviewed: fc.boolean(),
    startMs: fc.nat(1500),
    moves: fc.array(fc.constantFrom<Move>(...drawn), { minLength: 2, maxLength: 4 }),
  });
  const wave = fc.record({
    strikeMs: fc.nat(1200),
    plans: fc.array(plan, { minLength: perWave - 1, maxLength: perWave - 1 }),
  });
  return fc.sample(wave, { seed, numRuns: waves.length, unbiased: true });
}

/** One conversation is held at the fault's own moment. The others are caught wherever they happen to be. */
async function strike(fault: Fault, story: Story, cluster: Cluster, business: Business): Promise<string[]> {
  const phase = fault === "kill mid-review" ? "review" : /tool|database/.test(fault) ? "tool" : "stream";
  const held = business.holdAt(phase, story.ref(0));
  const playing = story.play(phase === "tool" ? "book" : "chat", story.ref(0));
  const isHeld = await Promise.race([held.reached.then(() => true), playing.then(() => false)]);
  if (!isHeld) return [`${fault}: the conversation never got there`];
  const server = story.instance();

  if (fault === "database crash") await cluster.database.restart();
  else if (fault !== "SIGTERM") await server.kill();
  const exit = fault === "SIGTERM" ? server.terminate() : undefined;
  while (exit && (await fetch(`${server.url}/api/health`).catch(() => undefined))?.ok) await sleep(20);
  held.release();
  await Promise.all([playing, exit]);
  if (fault !== "database crash") await server.restart();
  const wasCut = fault === "SIGTERM" && (await story.witness()).finished.length === 0;
  return wasCut ? ["SIGTERM: the turn in hand did not finish"] : [];
}

/** Plays waves of conversations, with one fault in each, and then checks every guarantee from the outside. */
export async function runFaults(cluster: Cluster, options: Options) {
  const business = await openBusiness(cluster);
  const stories: Story[] = [];
  const playing: Promise<void>[] = [];
  const broken: string[] = [];
  function begin(isReviewed: boolean) {
    const story = beginStory(cluster, business, stories.length, business.agents[isReviewed ? "reviewed" : "plain"]);
    stories.push(story);
    return story;
  }

  for (const [index, { strikeMs, plans }] of drawWaves(options).entries()) {
    for (const plan of plans) {
      const story = begin(plan.isReviewed);
      const play = async () => {
        for (const [number, move] of plan.moves.entries()) await story.play(move, story.ref(number));
      };
      playing.push(sleep(plan.startMs).then(play));
    }
    const fault = options.waves[index] as Fault;
    await sleep(strikeMs);
    broken.push(...(await strike(fault, begin(fault === "kill mid-review"), cluster, business)));
  }
  await Promise.all(playing);

  const witnesses = await inParallel(stories.length, 20, (index) => (stories[index] as Story).witness());
  const prompts = cluster.provider.requests.map(({ system }) => system);
  broken.push(...brokenGuarantees({ witnesses, runs: business.runs, prompts }), ...cluster.provider.invalid);
  const logs = cluster.instance(0).output() + cluster.instance(1).output();
  if (/\bc\d+m\d+\b/.test(logs) || logs.includes(SECRET)) broken.push("The logs hold a message's text or a secret");

  const parts = witnesses.flatMap(({ final }) => final.messages).flatMap((message) => message.parts);
  const counts = {
    conversations: witnesses.length,
    acknowledged: witnesses.flatMap((witness) => witness.acknowledged).length,
    finished: witnesses.flatMap((witness) => witness.finished).length,
    toolRuns: business.runs.length,
    unknownWrites: parts.filter((part) => part.type === "tool_call" && part.status === "unknown").length,
    recoveredTurns: logs.split('"outcome":"recovered"').length - 1,
    withTeam: witnesses.filter(({ final }) => final.status !== "agent").length,
  };
  return { broken, counts, witnesses };
}
