import { eq } from "drizzle-orm";
import { jwtVerify } from "jose";
import { z } from "zod";
import { db } from "@/db/client";
import { agents } from "@/db/schema/agents";
import { texts } from "@/lib/language/texts";
import { decrypt } from "@/lib/platform/crypto";
import { AppError } from "@/lib/platform/errors";

const subjectSchema = z.union([z.string().min(1).max(200), z.int().transform(String)], '"sub" must be a short text');

/** The `user.*` variables of an identity that the host's server signed. */
export async function readIdentity(agentId: string, identity: string) {
  const [agent] = await db().select({ secret: agents.identitySecret }).from(agents).where(eq(agents.id, agentId));
  const key = new TextEncoder().encode(agent && decrypt(agent.secret));
  try {
    const { payload } = await jwtVerify(identity, key, { algorithms: ["HS256"], requiredClaims: ["sub", "exp"] });
    const { sub, exp, iat, nbf, iss, aud, jti, ...claims } = payload;
    return { ...claims, id: subjectSchema.parse(sub) };
  } catch (cause) {
    const why = cause instanceof z.ZodError ? cause.issues[0]?.message : cause instanceof Error && cause.message;
    const message = texts.conversations.identityRefused({ why: String(why) });
    throw new AppError("unauthorized", message, { cause });
  }
}
