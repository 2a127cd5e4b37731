import { expect, it } from "vitest";
import { around, isFor } from "./use-queue";

it.each([
  ["it is in the list", "abcde", "c", "ab", "de"],
  ["none is open", "abcde", "", "", "abcde"],
  ["it has left the list", "abde", "c", "ab", "de"],
  ["a colleague also took those above it", "de", "c", "", "de"],
  ["a colleague also took the next", "abe", "c", "ab", "e"],
  ["it was the last and another has arrived", "abcdf", "e", "abcd", "f"],
  ["the list never held it", "abcde", "z", "", "abcde"],
])("finds the open conversation's place when %s", (_, ids, openId, above, below) => {
  expect(around([...ids], openId, [..."abcde"])).toEqual({ above: [...above], below: [...below] });
});

it.each([
  ["nobody's", {}, ["billing"], true],
  ["their team's", { teamId: "billing" }, ["billing"], true],
  ["another team's", { teamId: "sales" }, ["billing"], false],
  ["a team's, and they are in none", { teamId: "sales" }, [], true],
  ["another team's, but assigned to them", { teamId: "sales", assigneeId: "luis" }, ["billing"], true],
  ["a colleague's", { assigneeId: "eva" }, [], false],
])("decides whether to lead on to a waiting conversation that is %s", (_, row, teamIds, leads) => {
  const waiting = { status: "waiting" as const, assigneeId: null, teamId: null, colleagues: [], ...row };
  expect(isFor(waiting, { id: "luis", teamIds })).toBe(leads);
});
