const under = (prefix: string, names: string) => names.split(/\s+/).map((name) => `spark.${prefix}${name}`);

/** The keys that jobs set most. Spark and its plugins have thousands more, so only a near miss of these is reported. */
const COMMON_KEYS = [
  ...["driver", "executor"].flatMap((role) => [
    ...under(
      `${role}.`,
      `cores memory memoryOverhead memoryOverheadFactor extraJavaOptions extraClassPath extraLibraryPath
      userClassPathFirst`,
    ),
    ...under(`kubernetes.${role}.`, "request.cores limit.cores container.image podTemplateFile"),
    `spark.kubernetes.authenticate.${role}.serviceAccountName`,
  ]),
  ...under(
    "",
    `app.name archives authenticate decommission.enabled default.parallelism driver.maxResultSize eventLog.compress
    eventLog.dir eventLog.enabled executor.heartbeatInterval executor.instances executor.pyspark.memory files jars
    jars.excludes jars.ivy jars.packages jars.repositories kryoserializer.buffer.max local.dir memory.fraction
    memory.offHeap.enabled memory.offHeap.size memory.storageFraction network.timeout pyspark.python scheduler.mode
    serializer shuffle.compress shuffle.service.enabled speculation submit.pyFiles task.cpus task.maxFailures
    ui.enabled ui.port ui.prometheus.enabled`,
  ),
  ...under(
    "dynamicAllocation.",
    `enabled executorIdleTimeout initialExecutors maxExecutors minExecutors schedulerBacklogTimeout
    shuffleTracking.enabled shuffleTracking.timeout`,
  ),
  ...under(
    "kubernetes.",
    `allocation.batch.size container.image container.image.pullPolicy container.image.pullSecrets driver.pod.name
    executor.deleteOnTermination executor.podNamePrefix file.upload.path local.dirs.tmpfs memoryOverheadFactor namespace`,
  ),
  ...under(
    "sql.",
    `adaptive.coalescePartitions.enabled adaptive.enabled adaptive.skewJoin.enabled ansi.enabled
    autoBroadcastJoinThreshold broadcastTimeout catalogImplementation execution.arrow.pyspark.enabled extensions
    files.maxPartitionBytes parquet.compression.codec session.timeZone shuffle.partitions
    sources.partitionOverwriteMode streaming.checkpointLocation warehouse.dir`,
  ),
];

const KNOWN = new Set(COMMON_KEYS);
/** By a key's length, the common keys that are within one letter of it. */
const CANDIDATES: { key: string; lowerCase: string }[][] = [];
for (const key of COMMON_KEYS) {
  const candidate = { key, lowerCase: key.toLowerCase() };
  for (const length of [key.length - 1, key.length, key.length + 1]) {
    CANDIDATES[length] = [...(CANDIDATES[length] ?? []), candidate];
  }
}

/** The common key that this one misses by its case, or by one letter added, dropped, changed or swapped. */
export function intendedKey(key: string): string | undefined {
  if (KNOWN.has(key) || !key.startsWith("spark.")) return undefined;
  const typed = key.toLowerCase();
  return CANDIDATES[typed.length]?.find(({ lowerCase }) => isOneSlipFrom(typed, lowerCase))?.key;
}

/** Before the last difference, the rest must match. It works from the end, as most keys start alike. */
function isOneSlipFrom(typed: string, known: string): boolean {
  let [typedEnd, knownEnd] = [typed.length, known.length];
  while (typedEnd > 0 && knownEnd > 0 && typed.charCodeAt(typedEnd - 1) === known.charCodeAt(knownEnd - 1)) {
    typedEnd--;
    knownEnd--;
  }
  const longer = Math.max(typedEnd, knownEnd);
  const isSwap =
    typedEnd === knownEnd && typed[longer - 1] === known[longer - 2] && typed[longer - 2] === known[longer - 1];
  for (let at = longer - (isSwap ? 3 : 2); at >= 0; at--)
    if (typed.charCodeAt(at) !== known.charCodeAt(at)) return false;
  return true;
}
