import { auth } from "./auth";
import { callAuth, limitAttempts } from "./call-auth";

type Credentials = { email: string; password: string };

export const startSession = (body: Credentials) => callAuth(auth().api.signInEmail({ body, returnHeaders: true }));

export async function signIn(request: Request, credentials: Credentials): Promise<Response> {
  await limitAttempts(request);
  return startSession(credentials);
}

export const signOut = ({ headers }: Request) => callAuth(auth().api.signOut({ headers, returnHeaders: true }));
