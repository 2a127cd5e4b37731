import { z } from "zod";
import { modelParameters } from "@/lib/definition/model-arguments";
import { newId } from "@/lib/definition/new-id";
import { catalogOf } from "@/lib/definition/procedures/catalog";
import { TRANSFER } from "@/lib/definition/procedures/routes";
import type { Procedure } from "@/lib/definition/schema/procedure";
import { type Tool, writes } from "@/lib/definition/schema/tool";
import { render, type Values } from "@/lib/definition/template/render";
import { toolLabel } from "@/lib/definition/tool-label";
import { doneMessageOf } from "@/lib/engine/gate/done-message";
import { optionTools } from "@/lib/engine/gate/option-sources";
import { toCustomerOf } from "@/lib/engine/phrases";
import type { RespondRequest } from "@/lib/engine/ports";
import { alwaysBodies, enteredBodies, idsNamedBy } from "@/lib/engine/procedures/free";
import { asksBack } from "@/lib/engine/procedures/reading/talk";
import { renderBody } from "@/lib/engine/prompt/bodies";
import { packs } from "@/lib/language/languages";
import { takesLeave } from "@/lib/model/basic/cues";
import { areForOneAgent, lineUp } from "@/lib/model/basic/line-up";
import type { ModelCall, ModelStep } from "@/lib/protocol/history";
import type { Asker } from "./asker";
import { indexed, type Menu, resembles } from "./choose";
import { callsOf, dialogueOf, hasSucceeded, partsOf, textOf } from "./conversation";
import { wantedFor } from "./find-values";
import { type Choice, menuOf, procedureChoice, toolChoice } from "./menu";
import { resembling, sendersOf, wayBack } from "./pass-back";
import { pickStep } from "./pick-step";
import { isWanted, lookupsFor, missingOf, questionsOf, valuesFor } from "./prepare-call";
import { type Request, requestsIn } from "./requests";

/** Calls and text that need no model, or a reply for the model to word, with what it should achieve. */
export type Move = ModelStep | { word: string | undefined };

const WORD: Move = { word: undefined };
/** How many messages back a call still waits for what it lacked: enough for a question in between. */
const MESSAGES_WAITED = 3;

/** Decides one step of a reply. The runtime knows the way through a task, so the model is asked only what it cannot know. */
export class Guide {
  private readonly menu: Choice[];
  private readonly parts: ReturnType<typeof partsOf>;

  constructor(
    private readonly asker: Asker,
    private readonly request: RespondRequest,
  ) {
    this.menu = menuOf(request, request.tools);
    this.parts = partsOf(request.history);
  }

  private get phrases() {
    const { spoken, language } = this.request.scope;
    return packs[spoken ?? language].phrases;
  }

  async nextMove(): Promise<Move> {
    const { cue, tools } = this.request;
    // Left to word this, a small model carries on with the task as if nothing had been declined.
    if (cue?.type === "ended" && cue.outcome === "cancelled") return say(this.phrases.customer.cancelled);
    const isInBody = cue?.type === "next" || (cue?.type === "ended" && cue.inCaller);
    if (tools.length === 0 || (cue && cue.type !== "aside" && cue.type !== "approved" && !isInBody)) return WORD;
    const last = this.parts.made.at(-1);
    if (last && !last.byStep && (!isInBody || last.tool !== "start_procedure")) return this.goOn(last);
    return isInBody ? this.followBody() : this.begin();
  }

  private async begin(): Promise<Move> {
    const { definition, cue, openCard } = this.request;
    const { earlier, text, hasWaited } = this.parts;
    // The team has seen these words and given them back.
    const menu = indexed(
      definition,
      this.menu.filter(({ type }) => !hasWaited || type !== "handoff"),
    );
    if (this.asksForNothing(menu)) return WORD;
    const senders = !cue || cue.type === "aside" ? sendersOf(this.request) : [];
    const before = dialogueOf(earlier, 1, 300);
    const last = earlier
      .flatMap(callsOf)
      .flatMap((made) => choiceIdOf(made) ?? [])
      .at(-1);
    const requests = await requestsIn(this.asker, { menu, text, before, last }, senders);
    if (requests.length > 1) return this.startSeveral(requests);
    const choice = requests[0]?.choice;
    // Asked for again after its write, a procedure starts afresh.
    const isInHand =
      choice?.type === "procedure" &&
      this.bodies().some(({ id }) => id === choice.procedure.id) &&
      !definition.tools.some((tool) => this.hasWritten(tool));
    if (choice && choice.type !== "question" && !isInHand) return this.start(choice);

    const isMidTask = Boolean(cue || openCard) || this.bodies().length > 0;
    const away = isMidTask && !isInHand ? await wayBack(this.asker, resembling(senders, text), text) : undefined;
    if (away) return this.start(away);
    const resumed = choice ? undefined : await this.resume();
    if (resumed) return resumed;
    if (this.bodies().length > 0 && choice?.type !== "question") return this.followBody();
    const back = isMidTask ? undefined : await wayBack(this.asker, senders, text);
    if (back) return this.start(back);
    return this.offers("search_knowledge") ? call("search_knowledge", { query: text }) : WORD;
  }

  /** Given a menu, a small model picks from it even for «gracias». But after an offer, that may be a yes. */
  private asksForNothing(menu: Menu): boolean {
    const { earlier, text } = this.parts;
    if (!takesLeave(text) || this.bodies().length > 0) return false;
    const said = earlier.slice(-1).map(textOf).join("");
    return !asksBack(said) && !resembles(menu, text) && !resembles(menu, said);
  }

  /** As in basic mode, procedures are queued, and the customer is told what else is left. */
  private async startSeveral(requests: Request[]): Promise<Move> {
    const handoff = requests.find(({ choice }) => choice.type === "handoff");
    if (handoff) return this.start(handoff.choice);
    const { first, now, left } = lineUp(requests, ({ choice }) => choice);
    if (areForOneAgent(requests.map(({ choice }) => choice))) return this.start(first.choice);
    const calls: ModelCall[] = [];
    for (const { choice, text } of now) {
      // Each takes its values from its own words, or two requests would get one order number.
      const history = [...this.parts.earlier, { role: "user" as const, text, isNew: true }];
      const move =
        choice.type === "route"
          ? call(TRANSFER, { agent: choice.agent, request: text })
          : await new Guide(this.asker, { ...this.request, history }).start(choice);
      if ("word" in move) return move;
      calls.push(...move.calls);
    }
    const names = left.map(({ choice }) => choice.name);
    return { text: left.length > 0 ? this.phrases.basic.oneFirst(first.choice.name, names) : "", calls };
  }

  /** The message may hold what a recent call lacked. */
  private async resume(): Promise<Move | undefined> {
    const recent = this.parts.earlier.slice(-MESSAGES_WAITED).flatMap(callsOf);
    const asked = recent.findLast(({ tool }) => tool !== "search_knowledge");
    const tool = this.request.definition.tools.find(({ id }) => id === asked?.tool);
    if (!tool || asked?.result?.status !== "not_run" || asked.byStep || !this.offers(tool.id)) return undefined;
    if (asked.approvalId) return undefined;
    const choice = this.choiceOf(asked);
    const input = await this.argumentsOf(tool, choice);
    if (JSON.stringify(input) === JSON.stringify(asked.input)) return undefined;
    const wanted = this.wantedAfter(asked);
    return wanted ? call(tool.id, input, { choice: choice?.id, before: wanted.id }) : this.attempt(tool, choice, input);
  }

  private async start(choice: Choice): Promise<Move> {
    const { definition } = this.request;
    switch (choice.type) {
      case "handoff": {
        const summary = packs[definition.language].phrases.team.customerWrote(this.parts.text.slice(0, 500));
        return call("hand_off", { reason: choice.reason, summary });
      }
      case "procedure": {
        const values = await valuesFor(this.asker, this.request, choice, questionsOf(choice.procedure, this.request));
        return call("start_procedure", { id: choice.procedure.id, values }, { choice: choice.id });
      }
      case "tools": {
        const [only] = choice.tools;
        return only && choice.tools.length === 1 ? this.attempt(only, choice) : this.pickTool(choice, choice.tools);
      }
      case "route":
        return call(TRANSFER, { agent: choice.agent });
      case "question":
        return WORD;
    }
  }

  private async goOn(last: ModelCall): Promise<Move> {
    const { definition, scope } = this.request;
    const { phrases } = this;
    const tool = definition.tools.find(({ id }) => id === last.tool);
    const choice = this.choiceOf(last);
    const { result } = last;
    // Told by the model, these are where it most often says that all went well.
    const notDone = tool && `${phrases.truth.notDone(toolLabel(tool, scope))} ${phrases.customer.afterTruth}`;
    if (notDone && result?.status === "rejected") return say(notDone);
    if (result?.status === "not_run" && result.reason === "needs_sign_in")
      return say(toCustomerOf(this.request).signIn);
    if (tool && result?.status === "not_run" && (!result.reason || result.reason === "requirement")) {
      const lookup = await this.lookUp(lookupsFor(tool, this.request), tool, choice);
      if (lookup) return lookup;
    }
    if (tool && result?.status === "not_run" && !result.reason) return { word: missingOf(tool, last, this.request) };
    if (result?.status !== "success")
      return tool ? { word: "Say that it was not done, and why if the facts say so." } : WORD;
    if (!tool) return last.tool === "start_procedure" && this.bodies().length > 0 ? this.followBody() : WORD;

    const wanted = this.wantedAfter(last);
    if (wanted) return this.attempt(wanted, choice);
    const left = choice?.type === "tools" ? choice.tools.filter(({ id }) => !this.hasCalled(id)) : [];
    if (choice && left.length > 0 && !writes(tool)) return this.pickTool(choice, left);
    if (this.bodies().length > 0) return this.followBody();
    // The admin's own words for a finished action. What a lookup found has to be fitted to the question.
    const done = writes(tool) && (scope.spoken ?? scope.language) === scope.language && doneMessageOf(tool, scope);
    return done ? say(done) : WORD;
  }

  /** First the tools whose results the cards list, which take no deciding. */
  private async attempt(tool: Tool, choice: Choice | undefined, known?: Values): Promise<Move> {
    const lookup = await this.lookUp(optionTools(this.request.definition, tool), tool, choice);
    if (lookup) return lookup;
    if (!(await isWanted(this.asker, this.request, tool))) return WORD;
    return call(tool.id, known ?? (await this.argumentsOf(tool, choice)), { choice: choice?.id });
  }

  /** A call to the first of these tools that this reply has yet to use, after which `tool` is attempted. */
  private async lookUp(ids: string[], tool: Tool, choice: Choice | undefined): Promise<Move | undefined> {
    const next = ids.find((id) => this.offers(id) && !this.hasCalled(id));
    const source = this.request.definition.tools.find(({ id }) => id === next);
    return source && call(source.id, await this.argumentsOf(source, choice), { choice: choice?.id, before: tool.id });
  }

  private async pickTool(choice: Choice, tools: Tool[]): Promise<Move> {
    const { definition, scope } = this.request;
    const rules = definition.instructions.filter(
      (one) => one.enabled && tools.some(({ id }) => one.tools.includes(id)),
    );
    const task = rules.map(({ content }) => render(content, scope)).join("\n");
    const next = await pickStep(
      this.asker,
      this.request,
      task,
      tools.map((tool) => toolChoice(tool, this.request)),
    );
    const [tool] = next?.type === "tools" ? next.tools : [];
    return tool ? this.attempt(tool, choice) : WORD;
  }

  /** A free procedure says in prose when to use what it names, so the model has to judge that. */
  private async followBody(): Promise<Move> {
    const { definition, prompt } = this.request;
    const [tools, procedures] = (["tool", "procedure"] as const).map(
      (kind) => new Set(idsNamedBy(this.bodies(), kind)),
    );
    const steps = [
      ...definition.tools
        .filter(
          (tool) => tools?.has(tool.id) && this.offers(tool.id) && !this.hasCalled(tool.id) && !this.hasWritten(tool),
        )
        .map((tool) => toolChoice(tool, this.request)),
      ...definition.procedures
        .filter((one) => procedures?.has(one.id) && !this.parts.made.some((made) => starts(made, one)))
        .map((one) => procedureChoice(one, this.request)),
    ];
    const next = await pickStep(
      this.asker,
      this.request,
      this.bodies()
        .map((body) => renderBody(body, prompt))
        .join("\n\n"),
      steps,
    );
    return next ? this.start(next) : { word: "Take the procedure's next step." };
  }

  private argumentsOf(tool: Tool, choice: Choice | undefined): Promise<Values> {
    return valuesFor(this.asker, this.request, choice, wantedFor(modelParameters(this.request.definition, tool)));
  }

  private choiceOf(made: ModelCall): Choice | undefined {
    const tool = this.request.definition.tools.find(({ id }) => id === made.tool);
    return this.menu.find(({ id }) => id === choiceIdOf(made)) ?? (tool && toolChoice(tool, this.request));
  }

  /** The calls since the customer last started a procedure, beginning with that one. */
  private callsOfTask(): ModelCall[] {
    const calls = this.request.history.flatMap(callsOf);
    const catalog = catalogOf(this.request.definition);
    return calls.slice(
      Math.max(
        0,
        calls.findLastIndex((made) => catalog.some((one) => starts(made, one))),
      ),
    );
  }

  /** The free procedures to follow. The engine keeps no task for an always-loaded one, so its start is the only sign. */
  private bodies() {
    const { definition, prompt, cue } = this.request;
    if (cue?.type === "aside") return [];
    const [first] = this.callsOfTask();
    const standing = alwaysBodies(definition).filter((body) => first && starts(first, body));
    return [...standing, ...enteredBodies(definition, prompt.task)];
  }

  private hasWritten = (tool: Tool) => writes(tool) && hasSucceeded(this.callsOfTask(), tool.id);
  private wantedAfter = ({ providerMetadata }: ModelCall) =>
    this.request.definition.tools.find(({ id }) => id === providerMetadata?.guided?.before);
  private offers = (name: string) => this.request.tools.some((spec) => spec.name === name);
  private hasCalled = (id: string) => this.parts.made.some(({ tool }) => tool === id);
}

/** What the call is for is kept with it, so that the next step knows it even after a card. */
function call(tool: string, input: Values, guided?: { choice?: string; before?: string }): Move {
  return { text: "", calls: [{ id: newId("call"), tool, input, providerMetadata: guided && { guided } }] };
}

const say = (text: string): Move => ({ text, calls: [] });

const choiceIdOf = ({ providerMetadata }: ModelCall) => z.string().safeParse(providerMetadata?.guided?.choice).data;

const starts = ({ tool, input }: ModelCall, { id }: Procedure) =>
  tool === "start_procedure" && z.object({ id: z.literal(id) }).safeParse(input).success;
