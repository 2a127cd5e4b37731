import { invalid } from "@/lib/platform/errors";
import { errorBody } from "@/lib/platform/http/error-response";
import { parse } from "@/lib/platform/parse";
import type { ErrorBody } from "@/lib/protocol/conversation";
import { fit } from "./fit";
import type { Caller, Operation } from "./operation";
import { inputFaults } from "./schema/input-faults";
import { portableSchema } from "./schema/portable-schema";

const MAX_FAULTS = 20;

type Outcome = { isError: false; body: unknown } | { isError: true; body: ErrorBody };

/** Runs an operation on what a model wrote. It never throws: a refusal is something for the model to read. */
export async function perform<Context extends Caller>(
  operation: Operation<Context>,
  context: Context,
  input: unknown,
): Promise<Outcome> {
  try {
    const faults = [...inputFaults(portableSchema(operation.input), input)];
    if (faults.length > 0) throw invalid(faults.slice(0, MAX_FAULTS));
    return { isError: false, body: fit(await operation.run(context, parse(operation.input, input))) };
  } catch (error) {
    return { isError: true, body: fit(errorBody(error, context.language)) as ErrorBody };
  }
}
