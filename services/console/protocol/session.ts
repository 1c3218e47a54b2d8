import { type Static, Type } from "@sinclair/typebox";
import { oneOf, text } from "./common.ts";

export const Mode = Type.Object({
  mode: oneOf(["local", "token"], "Whether the bearer token is the console's secret, or the caller's for the cluster."),
});
export type Mode = Static<typeof Mode>;

export const Session = Type.Object({
  user: text("Who the API server takes the caller for."),
  cluster: text("The kubeconfig's context."),
  namespace: text("Where to look if the caller may not list jobs everywhere."),
});
export type Session = Static<typeof Session>;
