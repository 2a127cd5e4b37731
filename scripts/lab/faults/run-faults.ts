import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { inParallel } from "../in-parallel";
import { brokenGuarantees } from "./broken-guarantees";
import { brokenOnChannel } from "./broken-on-channels";
import { type Business, openBusiness, type Phase, REPLACEMENT, SECRET } from "./business";
import { beginChannelStory, type ChannelStory, channelMoves } from "./channel-story";
import { openChannels, type Provider } from "./channels";
import type { Cluster } from "./cluster";
import { beginStory, lastMoves, type Move, type Story, usualMoves } from "./story";

/** Each fault: the move that one conversation makes, where that is held, and what is then done to the cluster. */
const strikes = {
  "kill mid-stream": { move: "chat", phase: "stream", blow: "kill" },
  "kill mid-tool": { move: "book", phase: "tool", blow: "kill" },
  "kill mid-review": { move: "chat", phase: "review", blow: "kill" },
  // Either instance may have taken the decision.
  "kill after an approval": { move: "route", phase: "recheck", blow: "kill both" },
  "kill in an approved tool": { move: "route", phase: "tool", blow: "kill both" },
  "database crash": { move: "book", phase: "tool", blow: "database" },
  SIGTERM: { move: "chat", phase: "stream", blow: "terminate" },
} as const satisfies Record<string, { move: Move; phase: Phase; blow: string }>;
type Strike = keyof typeof strikes;
export const faults = [...(Object.keys(strikes) as Strike[]), "kill on the channels"] as const;
type Fault = (typeof faults)[number];

/** How long the held conversation may take to reach its moment, once it has sent all that it had to. */
const ARRIVAL_MS = 30_000;

type Options = { seed: number; waves: readonly Fault[]; perWave: number; stalls: boolean };

function drawWaves({ seed, waves, perWave, stalls }: Options) {
  // Moves that end in a handoff are drawn less often, or few conversations would get far.
  const drawn = [
    ...usualMoves,
    ...usualMoves,
    ...usualMoves,
    ...lastMoves.filter((move) => stalls || move !== "stall"),
  ];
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

/** For each wave, the moves of some customers of each channel. */
function drawChannelWaves({ seed, waves, perWave }: Options) {
  const plan = fc.record({
    startMs: fc.nat(1500),
    moves: fc.array(fc.constantFrom(...channelMoves), { minLength: 2, maxLength: 3 }),
  });
  const count = Math.ceil(perWave / 8);
  return fc.sample(fc.array(plan, { minLength: count, maxLength: count }), {
    seed,
    numRuns: waves.length,
    unbiased: true,
  });
}

/** On each channel, both instances die in a send, in a tool that a card set off, and just after a message came. */
async function strikeChannels(begin: () => ChannelStory[], cluster: Cluster, business: Business): Promise<string[]> {
  const [sending, booking, writing] = [begin(), begin(), begin()];
  const holds = [
    ...sending.map(({ address }) => business.holdAt("send", address)),
    ...booking.map(({ ref }) => business.holdAt("tool", ref(0))),
  ];
  const playing = [...sending.map(({ play }) => play("chat", 0)), ...booking.map(({ play }) => play("book", 0))];
  const reached = Promise.all(holds.map((held) => held.reached)).then(() => true);
  const gotThere = await Promise.race([reached, sleep(2 * ARRIVAL_MS, false, { ref: false })]);
  await Promise.all(writing.map(({ write, ref }) => write(`chat ${ref(0)}`)));

  const both = [cluster.instance(0), cluster.instance(1)];
  await Promise.all(both.map((one) => one.kill()));
  for (const held of holds) held.release();
  await Promise.all([...playing, ...both.map((one) => one.restart())]);
  return gotThere ? [] : ["kill on the channels: a conversation never got there"];
}

/** One conversation is held at the fault's own moment. The others are caught wherever they happen to be. */
async function strike(fault: Strike, story: Story, cluster: Cluster, business: Business): Promise<string[]> {
  const { move, phase, blow } = strikes[fault];
  const held = business.holdAt(phase, story.ref(0));
  const playing = story.play(move, story.ref(0));
  const missed = playing.then(() => sleep(ARRIVAL_MS, false, { ref: false }));
  if (!(await Promise.race([held.reached.then(() => true), missed])))
    return [`${fault}: the conversation never got there`];
  const server = story.instance();
  const stopped =
    blow === "kill both" ? [cluster.instance(0), cluster.instance(1)] : blow === "database" ? [] : [server];

  if (blow === "database") await cluster.database.restart();
  const exit = blow === "terminate" ? server.terminate() : undefined;
  if (!exit) await Promise.all(stopped.map((one) => one.kill()));
  while (exit && (await fetch(`${server.url}/api/health`).catch(() => undefined))?.ok) await sleep(20);
  held.release();
  await exit;
  await Promise.all([playing, ...stopped.map((one) => one.restart())]);
  const wasCut = fault === "SIGTERM" && (await story.witness()).finished.length === 0;
  return wasCut ? ["SIGTERM: the turn in hand did not finish"] : [];
}

async function playWaves(cluster: Cluster, business: Business, providers: Provider[], options: Options) {
  const stories: Story[] = [];
  const playing: Promise<void>[] = [];
  const broken: string[] = [];
  function begin(isReviewed: boolean) {
    const story = beginStory(cluster, business, stories.length, business.agents[isReviewed ? "reviewed" : "plain"]);
    stories.push(story);
    return story;
  }
  const channelStories: ChannelStory[] = [];
  const beginOnEach = () =>
    providers.map((provider) => {
      const story = beginChannelStory(cluster, business, provider, channelStories.length);
      channelStories.push(story);
      return story;
    });

  const channelWaves = drawChannelWaves(options);
  for (const [index, { strikeMs, plans }] of drawWaves(options).entries()) {
    for (const provider of providers) provider.throttle();
    for (const { startMs, moves } of channelWaves[index] ?? []) {
      const play = async (story: ChannelStory) => {
        await sleep(startMs);
        for (const [number, move] of moves.entries()) await story.play(move, number);
      };
      playing.push(...beginOnEach().map(play));
    }
    for (const plan of plans) {
      const story = begin(plan.isReviewed);
      const play = async () => {
        for (const [number, move] of plan.moves.entries()) await story.play(move, story.ref(number));
      };
      playing.push(sleep(plan.startMs).then(play));
    }
    const fault = options.waves[index] as Fault;
    await sleep(strikeMs);
    const struck =
      fault === "kill on the channels"
        ? strikeChannels(beginOnEach, cluster, business)
        : strike(fault, begin(strikes[fault].phase === "review"), cluster, business);
    broken.push(...(await struck));
  }
  await Promise.all(playing);

  const onChannels = await inParallel(channelStories.length, 20, (index) =>
    (channelStories[index] as ChannelStory).witness((seen) => brokenOnChannel(seen, business.runs).length === 0),
  );
  return { stories, onChannels, broken };
}

/** Plays waves of conversations, with one fault in each, and then checks every guarantee from the outside. */
export async function runFaults(cluster: Cluster, options: Options) {
  const business = await openBusiness(cluster);
  const providers = await openChannels(cluster, business);
  const { stories, onChannels, broken } = await playWaves(cluster, business, providers, options).finally(() =>
    Promise.all(providers.map((provider) => provider.close?.())),
  );

  const witnesses = await inParallel(stories.length, 20, (index) => (stories[index] as Story).witness());
  const prompts = cluster.provider.requests.map(({ system }) => system);
  const { transfers } = business;
  const runs = [...business.runs, ...(await business.recordRuns())];
  broken.push(...brokenGuarantees({ witnesses, runs, transfers, prompts }), ...cluster.provider.invalid);
  broken.push(...onChannels.flatMap((witness) => brokenOnChannel(witness, runs)), ...cluster.graph.invalid);
  const logs = cluster.instance(0).output() + cluster.instance(1).output();
  if (/\bc\d+m\d+b?\b/.test(logs) || logs.includes(SECRET)) broken.push("The logs hold a message's text or a secret");

  const parts = witnesses.flatMap(({ final }) => final.messages).flatMap((message) => message.parts);
  const approved = witnesses.flatMap(({ requests }) => requests).filter(({ status }) => status === "approved");
  const counts = {
    conversations: witnesses.length,
    acknowledged: witnesses.flatMap((witness) => witness.acknowledged).length,
    finished: witnesses.flatMap((witness) => witness.finished).length,
    toolRuns: runs.length,
    records: runs.filter(({ tool }) => tool === "note").length,
    transfersAsked: transfers.length,
    requests: witnesses.flatMap(({ requests }) => requests).length,
    approved: approved.length,
    approvedAndRun: runs.filter(({ tool }) => tool === "refund").length,
    approvedAndUnknown: approved.filter(({ outcome }) => outcome === "unknown").length,
    unknownWrites: parts.filter((part) => part.type === "tool_call" && part.status === "unknown").length,
    recoveredTurns: logs.split('"outcome":"recovered"').length - 1,
    withTeam: witnesses.filter(({ final }) => final.status !== "agent").length,
    channels: providers.length,
    onChannels: onChannels.length,
    writtenOnChannels: onChannels.flatMap(({ written }) => written).length,
    acceptedOnChannels: onChannels.flatMap(({ accepted }) => accepted).length,
    sentOnChannels: onChannels.flatMap(({ got }) => got).length,
    stoppedOnChannels: onChannels.flatMap(({ got }) => got).filter((text) => text.includes(REPLACEMENT)).length,
  };
  const wronged = onChannels.filter((witness) => brokenOnChannel(witness, runs).length > 0);
  return { broken, counts, witnesses, wronged };
}
