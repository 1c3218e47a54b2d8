import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Mode, Session } from "../protocol/session.ts";
import { submitted } from "./parts/fields.tsx";
import { Notice } from "./parts/layout.tsx";
import { Failure, Loading } from "./parts/states.tsx";
import { Brand, Shell } from "./shell.tsx";
import { apiUrl, asRequestError, type RequestError, read, SIGNED_OUT } from "./state/api.ts";
import { pause, retryDelayMs } from "./state/timing.ts";
import { forgetToken, keepToken, settleSecret, takeSecretFromAddress, typedToken } from "./state/token.ts";

type Stage =
  | { name: "asking"; error?: RequestError }
  | { name: "in"; session: Session }
  | { name: "out"; mode: Mode["mode"]; wasRefused: boolean };

async function findStage(): Promise<Stage> {
  const { mode } = await read<Mode>(apiUrl(["mode"]));
  settleSecret(mode === "local");
  try {
    return { name: "in", session: await read<Session>(apiUrl(["session"])) };
  } catch (error) {
    if (asRequestError(error).status !== 401) throw error;
    const wasRefused = typedToken() !== null;
    forgetToken();
    return { name: "out", mode, wasRefused };
  }
}

/** Shows the console to a caller whom the server knows, and to any other the way in. */
export function Gate() {
  const [stage, setStage] = useState<Stage>({ name: "asking" });
  const askAgain = () => setStage({ name: "asking" });
  useEffect(() => {
    const ending = new AbortController();
    if (stage.name === "in") addEventListener(SIGNED_OUT, askAgain, ending);
    // A console that was started again has a new secret, which may be pasted here or opened in another tab.
    addEventListener("hashchange", () => takeSecretFromAddress() && askAgain(), ending);
    if (stage.name === "out") addEventListener("storage", askAgain, ending);
    void (async () => {
      for (let failures = 0; stage.name === "asking" && !ending.signal.aborted; failures++) {
        try {
          return setStage(await findStage());
        } catch (error) {
          setStage({ name: "asking", error: asRequestError(error) });
          await pause(retryDelayMs(failures));
        }
      }
    })();
    return () => ending.abort();
  }, [stage.name]);

  if (stage.name === "in") return <Shell session={stage.session} />;
  if (stage.name === "asking") {
    return <Door title="Connecting">{stage.error ? <Failure error={stage.error} /> : <Loading />}</Door>;
  }
  if (stage.mode === "local") {
    return (
      <Door title="Open the printed address">
        <p class="muted">
          This console acts as you, so it answers only with the secret in the address that{" "}
          <code>sparkshard console</code> or <code>sparkshard up</code> printed. Each start makes a new one.
        </p>
      </Door>
    );
  }
  const signIn = (token: string) => {
    keepToken(token.replace(/^Bearer\s+/i, ""));
    askAgain();
  };
  return (
    <Door title="Sign in">
      <p class="muted">The console passes your token to the cluster, and has no rights of its own.</p>
      {stage.wasRefused && <Notice tone="bad">The cluster did not accept the token. It may have expired.</Notice>}
      <form class="stack" onSubmit={submitted(signIn)}>
        <input
          class="field"
          type="password"
          aria-label="Bearer token"
          placeholder="Bearer token"
          autocomplete="off"
          pattern="[ -~]+"
          required
        />
        <button type="submit" class="button primary">
          Sign in
        </button>
      </form>
      <p class="detail">
        For a service account: <code>kubectl create token NAME</code>
      </p>
    </Door>
  );
}

function Door({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <main class="gate">
      <div class="card stack">
        <Brand />
        <h1>{title}</h1>
        {children}
      </div>
    </main>
  );
}
