import type { Row } from "../lab/lab.ts";
import { admission } from "./admission.ts";
import { apache } from "./apache.ts";
import { blastRadius } from "./blast-radius.ts";
import { burst } from "./burst.ts";
import { coldStart } from "./cold-start.ts";
import { webConsole } from "./console.ts";
import { gateway } from "./gateway.ts";
import { life } from "./life.ts";
import { newTenant } from "./new-tenant.ts";
import { overload } from "./overload.ts";
import { queue } from "./queue.ts";
import { requests } from "./requests.ts";
import { executors, relays, scale } from "./scale.ts";
import { latency, peers, submission } from "./submission.ts";

/** In the table's order. */
export const ROWS: Record<string, Row> = {
  apache,
  submission,
  peers,
  latency,
  life,
  requests,
  admission,
  scale,
  executors,
  relays,
  queue,
  "cold-start": coldStart,
  overload,
  burst,
  "new-tenant": newTenant,
  "blast-radius": blastRadius,
  console: webConsole,
  gateway,
};
