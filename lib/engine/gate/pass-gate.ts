import { checkArguments } from "@/lib/definition/arguments";
import { type Gate, gatesOf } from "@/lib/definition/gates";
import { cardSupplied } from "@/lib/definition/model-arguments";
import { suppliedBy } from "@/lib/definition/schema/action";
import { type Tool, writes } from "@/lib/definition/schema/tool";
import type { Values } from "@/lib/definition/template/render";
import { askTeam, pointToRequest, sameRequest } from "@/lib/engine/approvals/ask-team";
import { digest } from "@/lib/engine/digest";
import { modelValuesOn } from "@/lib/engine/limits/model-values";
import { release } from "@/lib/engine/limits/release";
import { failedCalculation, unrepeated } from "@/lib/engine/procedures/calculations";
import { buildScope } from "@/lib/engine/scope";
import type { Attempt } from "@/lib/engine/state";
import type { Refusal } from "@/lib/engine/trace";
import { pause, type Running, type Stop, type Turn } from "@/lib/engine/turn";
import type { Medium } from "@/lib/protocol/channels";
import type { ModelCall } from "@/lib/protocol/history";
import { describeArguments } from "./describe-arguments";
import { findRecords } from "./find-records";
import { withFrozen } from "./freeze";
import { optionSources, optionTools } from "./option-sources";
import { renderCard } from "./render-card";
import { needsApproval, unmetRequirement } from "./requirements";
import { results } from "./results";
import { runTool } from "./run-tool";

/** A confirm covers only the arguments it showed: if they change afterwards, it is asked again. */
const passKey = ({ id, action }: Gate, args: Values) => digest([id, action.type, action.type === "confirm" && args]);

export async function* refuse(
  call: ModelCall,
  why: Refusal,
  about: string[] = [],
  medium?: Medium,
): Running<undefined> {
  const worded = results[why];
  const result = typeof worded === "function" ? worded(about, medium) : worded;
  call.result = result;
  const message = "message" in result ? result.message : "";
  yield { type: "trace", event: { type: "refused", tool: call.tool, input: call.input, why, message } };
}

/** Anyone can forge an email, but a card's link goes only to the real address. So an email alone sets off no write. */
const restsOnEmail = ({ medium, hasAccepted }: Turn, call: ModelCall, tool: Tool, { passed }: Attempt) =>
  medium === "email" && writes(tool) && passed.length === 0 && !(call.byStep && hasAccepted);

/** Raises the next card that the attempt lacks. With none left, asks the team if it must, or runs the tool. */
export async function* passGate(
  turn: Turn,
  call: ModelCall,
  tool: Tool,
  attempt: Attempt,
  { isApproved = false } = {},
): Running<Stop | undefined> {
  const { definition, state } = turn;
  const { args, faults } = checkArguments(tool.parameters, { ...attempt.args, ...attempt.frozen.bound });
  const scope = { ...withFrozen(buildScope(turn), attempt.frozen), args };
  const open = gatesOf(definition, tool.id).filter((gate) => !attempt.passed.includes(passKey(gate, args)));

  // Every answer to a card and every approval comes back through here, so this is also checked just before the tool runs.
  const unmet = unmetRequirement(
    turn,
    tool,
    args,
    open.flatMap(({ action }) => suppliedBy(action)),
  );
  if (unmet !== undefined) return yield* refuse(call, "requirement", [unmet]);

  const records = open.some(({ action }) => action.type === "confirm") ? findRecords(turn, args) : {};
  const onCards = { ...scope, argItems: records };
  // Render every card first, so that nobody consents or fills in a form only to meet an empty list.
  const cards = open.map((gate) => ({ gate, card: renderCard(gate.action, onCards, state.sensitive) }));
  const empty = cards.find(({ card }) => !card);
  if (empty) {
    // Tell the model when the list was never fetched. If told that it is empty, it tells the customer that there is
    // nothing.
    const unfetched = optionTools(definition, tool).filter((id) => !call.byStep && state.results[id] === undefined);
    if (unfetched.length > 0) return yield* refuse(call, "optionsUnfetched", unfetched);
    return yield* refuse(call, "noOptions", optionSources(empty.gate.action));
  }

  // A card may ask for more than the parameters list; and until it has asked, its values may be missing.
  const supplied = cardSupplied(definition, tool);
  const stillAsking = open.some(({ action }) => action.type === "select" || action.type === "form");
  const listed = (name: string) => Object.hasOwn(tool.parameters.properties ?? {}, name);
  const wrong = faults.filter(({ name }) => !supplied.includes(name) || (listed(name) && !stillAsking));
  if (wrong.length > 0)
    return yield* refuse(
      call,
      "badArguments",
      wrong.map((fault) => fault.message),
    );

  const asked = stillAsking || isApproved ? undefined : sameRequest(turn, tool, attempt, args);
  if (asked) return yield* pointToRequest(turn, call, asked);

  for (const { gate, card } of cards) {
    const { action } = gate;
    const remember = action.type === "consent" && action.remember === true;
    if (!card || (remember && state.consents.includes(digest(card.message)))) continue;
    // A card was added while the team was deciding, and the customer never saw it.
    if (isApproved) return yield* refuse(call, "changed");
    if (state.paused) return yield* refuse(call, "cardWaiting");

    // The admin's lines give way to the arguments themselves rather than leave out an amount.
    if (action.type === "confirm" && (!card.details?.length || failedCalculation(unrepeated(action), onCards))) {
      card.details = describeArguments(tool, attempt, onCards, state.sensitive);
    }
    const stopped = yield* release(turn, modelValuesOn(card, action, call, attempt));
    if (stopped) return stopped;
    yield { type: "trace", event: { type: "card", cardId: card.id, kind: card.kind, instruction: gate.name } };
    const argument = action.type === "select" ? action.name : undefined;
    const { onReject } = action;
    const key = passKey(gate, args);
    if (Object.keys(attempt.wording).length > 0) state.unanswered = { attempt };
    return pause(turn, call, card, {
      type: "gate",
      attempt,
      gateId: gate.id,
      passKey: key,
      onReject,
      remember,
      argument,
    });
  }
  const needsTeam = !isApproved && (restsOnEmail(turn, call, tool, attempt) || needsApproval(turn, tool, args));
  if (needsTeam) return yield* askTeam(turn, call, tool, attempt, args);
  return yield* runTool(turn, call, tool, { args, wording: attempt.wording }, scope);
}
