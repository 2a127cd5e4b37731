import { auth } from "./auth";
import { callAuth } from "./call-auth";
import { limitGuesses } from "./limit-guesses";

type Credentials = { email: string; password: string };

export const startSession = (body: Credentials) => callAuth(auth().api.signInEmail({ body, returnHeaders: true }));

export const signIn = (request: Request, credentials: Credentials) =>
  limitGuesses(request, credentials.email, () => startSession(credentials));

export const signOut = ({ headers }: Request) => callAuth(auth().api.signOut({ headers, returnHeaders: true }));
