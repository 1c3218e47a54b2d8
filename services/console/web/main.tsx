import { render } from "preact";
import { Gate } from "./gate.tsx";
import { applyStoredTheme } from "./state/theme.ts";
import { takeSecretFromAddress } from "./state/token.ts";

takeSecretFromAddress();
applyStoredTheme();
render(<Gate />, document.getElementById("console") ?? document.body);
