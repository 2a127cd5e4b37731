import { z } from "zod";
import { gatesOf } from "@/lib/definition/gates";
import { modelParameters } from "@/lib/definition/model-arguments";
import { newId } from "@/lib/definition/new-id";
import { stepsOf, withCallees } from "@/lib/definition/procedures/links";
import type { Procedure } from "@/lib/definition/schema/procedure";
import { type Tool, writes } from "@/lib/definition/schema/tool";
import { render, type Values } from "@/lib/definition/template/render";
import { toolLabel } from "@/lib/definition/tool-label";
import { optionTools } from "@/lib/engine/gate/option-sources";
import type { RespondRequest } from "@/lib/engine/ports";
import { enteredBodies, namedInPrompt } from "@/lib/engine/procedures/free";
import { renderBody } from "@/lib/engine/prompt/bodies";
import { packs } from "@/lib/language/languages";
import { wordsOf } from "@/lib/language/text";
import { fillerWords } from "@/lib/language/words";
import type { ModelCall } from "@/lib/protocol/history";
import { type Asker, lettered, MAX_LETTERED } from "./asker";
import { choose, describe } from "./choose";
import { callsOf, dialogueOf, partsOf } from "./conversation";
import { decide } from "./decide";
import { findValues, type Wanted, wantedFor } from "./find-values";
import { type Choice, menuOf, procedureChoice, toolChoice } from "./menu";
import { factOf } from "./word";

/** A call to make, a text that needs no model, or a reply for the model to word, with what it should achieve. */
export type Move = { call: ModelCall } | { say: string } | { word: string | undefined };

const WORD: Move = { word: undefined };

export const NEXT_PROMPT = `You pick a customer-service agent's next step.
Answer in JSON. "why": the reason, in at most 10 English words. "next": the letter of the step.`;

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

  async nextMove(): Promise<Move> {
    const { cue, tools } = this.request;
    const isInBody = cue?.type === "next" || (cue?.type === "ended" && cue.inCaller);
    if (tools.length === 0 || (cue && cue.type !== "aside" && !isInBody)) return WORD;
    const last = this.parts.made.at(-1);
    if (last && !last.byStep && (!isInBody || last.tool !== "start_procedure")) return this.goOn(last);
    return isInBody ? this.followBody() : this.begin();
  }

  private async begin(): Promise<Move> {
    const { definition } = this.request;
    const { earlier, text } = this.parts;
    const before = dialogueOf(earlier, 1, 300);
    const last = earlier
      .flatMap(callsOf)
      .flatMap((made) => choiceIdOf(made) ?? [])
      .at(-1);
    const choice = await choose(this.asker, { definition, menu: this.menu, text, before, last });
    const isInHand = choice?.type === "procedure" && this.bodies().some(({ id }) => id === choice.procedure.id);
    if (choice && choice.type !== "question" && !isInHand) return this.start(choice);

    // The message may hold what the last reply asked for.
    const asked = callsOf(earlier.at(-1)).at(-1);
    const waiting = asked?.result?.status === "not_run" ? this.choiceOf(asked) : undefined;
    const tool = waiting?.type === "tools" ? waiting.tools.find(({ id }) => id === asked?.tool) : undefined;
    if (waiting && tool && !choice) {
      const input = await this.argumentsOf(tool, waiting);
      if (JSON.stringify(input) !== JSON.stringify(asked?.input)) return this.attempt(tool, waiting, input);
    }
    if (this.bodies().length > 0 && choice?.type !== "question") return this.followBody();
    return this.offers("search_knowledge") ? call("search_knowledge", { query: text }) : WORD;
  }

  private async start(choice: Choice): Promise<Move> {
    const { definition } = this.request;
    switch (choice.type) {
      case "handoff": {
        const summary = packs[definition.language].phrases.team.customerWrote(this.parts.text.slice(0, 500));
        return call("hand_off", { reason: choice.reason, summary });
      }
      case "procedure": {
        const values = await this.valuesFor(choice, this.questionsOf(choice.procedure));
        return call("start_procedure", { id: choice.procedure.id, values }, { choice: choice.id });
      }
      case "tools": {
        const [only] = choice.tools;
        return only && choice.tools.length === 1 ? this.attempt(only, choice) : this.pickTool(choice, choice.tools);
      }
      case "question":
        return WORD;
    }
  }

  private async goOn(last: ModelCall): Promise<Move> {
    const { definition, scope, cue } = this.request;
    const { phrases } = packs[scope.spoken ?? scope.language];
    const tool = definition.tools.find(({ id }) => id === last.tool);
    const choice = this.choiceOf(last);
    const { result } = last;
    // Told by the model, these are where it most often says that all went well.
    const notDone = tool && `${phrases.truth.notDone(toolLabel(tool, scope))} ${phrases.customer.afterTruth}`;
    if (notDone && result?.status === "rejected") return { say: notDone };
    if (result?.status === "not_run" && result.reason === "needs_sign_in") return { say: phrases.customer.signIn };
    if (tool && result?.status === "not_run" && !result.reason) return { word: this.missingOf(tool, last) };
    if (result?.status !== "success")
      return tool ? { word: "Say that it was not done, and why if the facts say so." } : WORD;
    if (!tool) return last.tool === "start_procedure" && this.bodies().length > 0 ? this.followBody() : WORD;

    const wanted = definition.tools.find(({ id }) => id === last.providerMetadata?.guided?.before);
    if (wanted) return this.attempt(wanted, choice);
    const left = choice?.type === "tools" ? choice.tools.filter(({ id }) => !this.hasCalled(id)) : [];
    if (choice && left.length > 0 && !writes(tool)) return this.pickTool(choice, left);
    if (this.bodies().length > 0 && cue?.type !== "aside") return this.followBody();
    // The admin's own words for a finished action. What a lookup found has to be fitted to the question.
    const done =
      writes(tool) &&
      (scope.spoken ?? scope.language) === scope.language &&
      render(tool.doneMessage ?? "", scope).trim();
    return done ? { say: done } : WORD;
  }

  /** First the tools whose results the cards list, which take no deciding. */
  private async attempt(tool: Tool, choice: Choice | undefined, known?: Values): Promise<Move> {
    const { definition } = this.request;
    const sources = optionTools(definition, tool).filter((id) => this.offers(id) && !this.hasCalled(id));
    const source = definition.tools.find(({ id }) => id === sources[0]);
    if (source) return call(source.id, await this.argumentsOf(source, choice), { choice: choice?.id, before: tool.id });
    if (!(await this.isWanted(tool))) return WORD;
    return call(tool.id, known ?? (await this.argumentsOf(tool, choice)), { choice: choice?.id });
  }

  /** A question about cancelling resembles a request to cancel, and a write with no card has nobody else to stop it. */
  private async isWanted(tool: Tool): Promise<boolean> {
    const { definition, scope } = this.request;
    if (!writes(tool) || gatesOf(definition, tool.id).length > 0) return true;
    const question = `Has the customer asked for this to be done, rather than only asked about it: "${toolLabel(tool, scope)}"?`;
    return (await decide(this.asker, { ...this.request, questions: [question] }))?.[0] === true;
  }

  private async pickTool(choice: Choice, tools: Tool[]): Promise<Move> {
    const { definition, scope } = this.request;
    const rules = definition.instructions.filter(
      (one) => one.enabled && tools.some(({ id }) => one.tools.includes(id)),
    );
    const task = rules.map(({ content }) => render(content, scope)).join("\n");
    const next = await this.pick(
      task,
      tools.map((tool) => toolChoice(tool, this.request)),
    );
    const [tool] = next?.type === "tools" ? next.tools : [];
    return tool ? this.attempt(tool, choice) : WORD;
  }

  /** A free procedure says in prose when to use what it names, so the model has to judge that. */
  private async followBody(): Promise<Move> {
    const { definition, prompt } = this.request;
    const [tools, procedures] = (["tool", "procedure"] as const).map((kind) =>
      namedInPrompt(definition, prompt.task, kind),
    );
    const isStarted = ({ id }: Procedure) =>
      this.parts.made.some(({ input }) => z.object({ id: z.literal(id) }).safeParse(input).success);
    const steps = [
      ...definition.tools
        .filter(({ id }) => tools?.has(id) && this.offers(id) && !this.hasCalled(id))
        .map((tool) => toolChoice(tool, this.request)),
      ...definition.procedures
        .filter((one) => procedures?.has(one.id) && !isStarted(one))
        .map((one) => procedureChoice(one, this.request)),
    ];
    const next = await this.pick(
      this.bodies()
        .map((body) => renderBody(body, prompt))
        .join("\n\n"),
      steps,
    );
    return next ? this.start(next) : { word: "Take the procedure's next step." };
  }

  /** One of the steps, or nothing if the customer should be answered first. */
  private async pick(task: string, steps: Choice[]): Promise<Choice | undefined> {
    if (steps.length === 0) return undefined;
    const { history } = this.request;
    const options = lettered([undefined, ...steps].slice(0, MAX_LETTERED), (step) =>
      step ? describe(step) : "Write to the customer: to answer them, or to ask for something that is missing.",
    );
    const facts = history
      .flatMap(callsOf)
      .slice(-4)
      .flatMap((made) => factOf(made, this.request));
    const answer = await this.asker.ask({
      system: `${NEXT_PROMPT}\n\nThe task:\n${task}`,
      prompt: [...dialogueOf(history, 6), ...facts, "Steps:", options.text].join("\n"),
      schema: z.object({ why: z.string(), next: z.enum(options.letters) }),
    });
    return options.itemAt(answer?.next);
  }

  private argumentsOf(tool: Tool, choice: Choice | undefined): Promise<Values> {
    return this.valuesFor(choice, wantedFor(modelParameters(this.request.definition, tool)));
  }

  /** «Quiero agendar una cita» holds no value, and that is plain without a model. */
  private async valuesFor(choice: Choice | undefined, wanted: Wanted[]): Promise<Values> {
    const { earlier, text, made } = this.parts;
    const usual = new Set(wordsOf(`${choice?.name} ${choice?.purpose}`));
    const isBare = wordsOf(text).every((word) => usual.has(word) || fillerWords.has(word));
    const hasLookedUp = made.some(({ providerMetadata }) => !providerMetadata?.guided?.before);
    return isBare && earlier.length === 0 && !hasLookedUp ? {} : findValues(this.asker, this.request, wanted);
  }

  private questionsOf(procedure: Procedure): Wanted[] {
    const { definition, scope } = this.request;
    const steps = withCallees(definition, procedure).flatMap(stepsOf);
    const asks = steps.flatMap((step) => (step.type === "ask" && !step.alwaysAsk ? [step] : []));
    const wanted = asks.map(({ variable, question, options }) => ({
      name: variable,
      about: render(question, scope),
      options: Array.isArray(options) ? options : undefined,
    }));
    return [...new Map(wanted.map((one) => [one.name, one])).values()];
  }

  private missingOf(tool: Tool, { input }: ModelCall): string {
    const parameters = modelParameters(this.request.definition, tool);
    const given = z.record(z.string(), z.unknown()).catch({}).parse(input);
    const missing = wantedFor(parameters).filter(({ name }) => parameters.required?.includes(name) && !(name in given));
    return missing.length > 0
      ? `Ask the customer for this, and only this: ${missing.map(({ about }) => about).join("; ")}.`
      : "Say that it was not done, and why.";
  }

  private choiceOf(made: ModelCall): Choice | undefined {
    const tool = this.request.definition.tools.find(({ id }) => id === made.tool);
    return this.menu.find(({ id }) => id === choiceIdOf(made)) ?? (tool && toolChoice(tool, this.request));
  }

  private bodies = () => enteredBodies(this.request.definition, this.request.prompt.task);
  private offers = (name: string) => this.request.tools.some((spec) => spec.name === name);
  private hasCalled = (id: string) => this.parts.made.some(({ tool }) => tool === id);
}

/** What the call is for is kept with it, so that the next step knows it even after a card. */
function call(tool: string, input: Values, guided?: { choice?: string; before?: string }): Move {
  return { call: { id: newId("call"), tool, input, providerMetadata: guided && { guided } } };
}

const choiceIdOf = ({ providerMetadata }: ModelCall) => z.string().safeParse(providerMetadata?.guided?.choice).data;
