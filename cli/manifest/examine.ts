import { withNamespaceDefaults } from "../../lib/job/namespace-defaults.ts";
import { isObject, type JsonObject } from "../../lib/kube/json.ts";
import { describeProblem } from "../../lib/schema/problem.ts";
import { DNS_LABEL } from "../../lib/spark/kube-syntax.ts";
import { createJudge, type Judgement, type JudgeOptions } from "./judge.ts";
import type { AnnotationsOf } from "./namespace-defaults.ts";
import { readManifests, shownName } from "./read.ts";
import { offlineKinds } from "./specs.ts";

export interface Examination {
  /** Every object of ours that would be admitted. */
  accepted: (Required<Judgement> & { file: string })[];
  /** Unreadable files and refused objects. */
  failures: number;
}

/** Judges every object in the files, and tells `say` of each problem, warning and object of another kind. */
export async function examine(
  paths: string[],
  settings: JudgeOptions,
  say: (line: string) => void,
  annotationsOf?: AnnotationsOf,
): Promise<Examination> {
  const judge = await judgeFor(settings, annotationsOf);
  const result: Examination = { accepted: [], failures: 0 };
  // A terminal would act on control characters in a name.
  const tell = (line: string) => say(line.replace(/\p{Cc}/gu, "?"));
  for (const { name: file, objects, notes, error } of await readManifests(paths)) {
    for (const note of notes) tell(`${file}: warning: ${note}`);
    if (error) {
      tell(`${file}: ${error}`);
      result.failures++;
    }
    for (const object of objects) {
      const { title, kind, admitted, problems, warnings } = await judge(object);
      for (const warning of warnings) tell(`${file}: ${title}: warning: ${describeProblem(warning)}`);
      if (problems.length > 0) {
        tell(`${file}: ${title} is invalid:`);
        for (const { field, message } of problems) tell(`  ${field}: ${message}`);
        result.failures++;
      } else if (kind && admitted) result.accepted.push({ file, title, kind, admitted, problems, warnings });
      else tell(`${file}: skipped ${title}, which is not a Spark application`);
    }
  }
  if (result.accepted.length + result.failures === 0) {
    tell(`found no Spark application in ${paths.map(shownName).join(", ")}`);
    result.failures++;
  }
  return result;
}

/** With `annotationsOf`, each of our objects is judged with its namespace's defaults. */
async function judgeFor(settings: JudgeOptions, annotationsOf: AnnotationsOf | undefined) {
  const plain = createJudge(await offlineKinds(settings), settings);
  const byNamespace = new Map<string, typeof plain>();
  return async (object: JsonObject): Promise<Judgement> => {
    const judgement = plain(object);
    const namespace = String((isObject(object.metadata) && object.metadata.namespace) || settings.namespace);
    if (!annotationsOf || !judgement.kind || !DNS_LABEL.accepts(namespace)) return judgement;
    const judge =
      byNamespace.get(namespace) ??
      createJudge(await offlineKinds(withNamespaceDefaults(settings, await annotationsOf(namespace))), settings);
    byNamespace.set(namespace, judge);
    return judge(object);
  };
}
