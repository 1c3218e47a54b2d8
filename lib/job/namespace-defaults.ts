import type { StringMap } from "../kube/types.ts";
import { type AdministratorDefaults, DRIVER_ACCOUNT_KEY } from "./administrator.ts";
import {
  DEFAULT_SERVICE_ACCOUNT_ANNOTATION,
  DEFAULT_SPARK_CONF_ANNOTATION,
  namespaceDefaultsOf,
} from "./policy-namespace.ts";

const MAX_REMEMBERED = 256;

/** The operator's settings, with a namespace's defaults laid over its own. */
export function withNamespaceDefaults<Settings extends object>(
  settings: Settings & Partial<AdministratorDefaults>,
  annotations: StringMap | undefined,
): Settings {
  const { sparkConf, serviceAccount } = namespaceDefaultsOf(annotations);
  if (!serviceAccount) return { ...settings, defaultSparkConf: { ...settings.defaultSparkConf, ...sparkConf } };
  // The operator can name an account in three ways, and the namespace outranks them all.
  const { [DRIVER_ACCOUNT_KEY]: _, ...conf } = settings.defaultSparkConf ?? {};
  const template = structuredClone(settings.defaultDriverTemplate);
  delete template?.spec?.serviceAccountName;
  delete template?.spec?.serviceAccount;
  return {
    ...settings,
    defaultSparkConf: { ...conf, ...sparkConf },
    defaultServiceAccount: serviceAccount,
    defaultDriverTemplate: template,
  };
}

/** Makes something from the settings once for each distinct set of defaults, and at once for namespaces with none. */
export function perNamespace<Settings extends object, T>(
  settings: Settings,
  make: (settings: Settings) => T,
): (annotations: StringMap | undefined) => T {
  const plain = make(settings);
  const made = new Map<string, T>();
  return (annotations) => {
    const texts = [annotations?.[DEFAULT_SPARK_CONF_ANNOTATION], annotations?.[DEFAULT_SERVICE_ACCOUNT_ANNOTATION]];
    if (texts.every((text) => text === undefined)) return plain;
    const key = JSON.stringify(texts);
    const result = made.get(key) ?? make(withNamespaceDefaults(settings, annotations));
    if (made.size >= MAX_REMEMBERED && !made.has(key)) made.clear();
    made.set(key, result);
    return result;
  };
}
