import { hashPassword } from "better-auth/crypto";
import type { Database } from "@/db/connection";
import { credentials, users } from "@/db/schema/accounts";
import { newId } from "@/lib/definition/new-id";
import { startSession } from "./sign-in";

type Person = { name: string; email: string; password: string; operator?: boolean };

/**
 * Sign-up is closed, so an account is written in the same transaction that uses up its link.
 * The slow hash is made first, outside it.
 */
export async function newAccount({ password, ...person }: Person) {
  const id = newId("user");
  const hash = await hashPassword(password);
  return {
    id,
    /** False if the address, or the operator's place, is taken. */
    async insert(tx: Database): Promise<boolean> {
      const [user] = await tx
        .insert(users)
        .values({ id, ...person })
        .onConflictDoNothing()
        .returning({ id: users.id });
      if (!user) return false;
      await tx.insert(credentials).values({ id, userId: id, accountId: id, providerId: "credential", password: hash });
      return true;
    },
    signIn: () => startSession({ email: person.email, password }),
  };
}
