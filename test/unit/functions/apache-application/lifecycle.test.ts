import { describe, expect, test } from "vitest";
import { MAX_HISTORY_ENTRIES } from "../../../../lib/kinds/apache-application/history.ts";
import {
  app,
  at,
  decide,
  driver,
  ended,
  executors,
  HEALTHY,
  iso,
  pendingDriver,
  REQUESTED,
  running,
  statesIn,
  terminating,
} from "../../../support/apache-decisions.ts";

const READY = [...REQUESTED, "DriverStarted", "DriverReady"];

describe("starting", () => {
  test("the application is held by its finalizer before anything is made for it", () => {
    expect(decide(app([], { metadata: { finalizers: [] } })).does).toEqual(["addApplicationFinalizer"]);
    expect(decide(app()).does).toEqual(["createDriver"]);
  });

  test.each([
    ["Failed", { deploymentMode: "ClientMode" }],
    ["Failed", { driverGrpcRouteList: [{ serviceMetadata: {}, serviceSpec: {}, grpcRouteMetadata: {} }] }],
    ["SchedulingFailure", { sparkConf: { "spark.kubernetes.container.image": "" } }],
  ])("one stored without admission ends in %s, once, and then terminates: %j", (state, spec) => {
    const failure = decide(app([], { spec }));
    expect(statesIn(failure.status.stateTransitionHistory)).toEqual(["Submitted", state]);
    expect(failure.events).toEqual([`Warning ${state}`]);
    expect(decide(failure.after).state).toBe("ResourceReleased");
  });

  test("one write records every state that a ready driver has passed through", () => {
    const settings = { progressEvents: true };
    const { status, events, step } = decide(app(REQUESTED), { pods: [driver()], seconds: 4, settings });
    expect(decide(app(REQUESTED), { pods: [driver()] }).events).toEqual([]);
    expect(Object.keys(status.stateTransitionHistory)).toEqual(["0", "1", "2", "3", "4"]);
    expect(status.currentState).toEqual(status.stateTransitionHistory[4]);
    expect(events).toEqual(["Normal DriverStarted", "Normal DriverReady", "Normal RunningHealthy"]);
    expect(step.change).toEqual({
      from: "DriverRequested",
      to: "RunningHealthy",
      measures: { spark_application_start_latency_seconds: 4 },
    });
  });

  test.each([
    [undefined, "DriverStarted"],
    ["SPARK", undefined],
  ])("with main container %s, a ready sidecar alone gives %s", (mainContainer, state) => {
    const pods = [driver({ containerStatuses: [running("spark", false), running("sidecar")] })];
    expect(decide(app(REQUESTED, { engine: { mainContainer } }), { pods }).state).toBe(state);
  });
});

describe("the driver's end", () => {
  const both = (spark: object, sidecar: object) => ({ containerStatuses: [spark, sidecar] });
  test.each([
    ["eviction before any container", { phase: "Failed", reason: "Evicted", containerStatuses: [] }, "DriverEvicted"],
    ["failure before any container", { phase: "Failed", containerStatuses: [] }, "Failed"],
    ["a failed pod", { phase: "Failed", containerStatuses: [ended("spark", 1)] }, "Failed"],
    [
      "a failed init container",
      { phase: "Pending", containerStatuses: [], initContainerStatuses: [ended("init", 2)] },
      "Failed",
    ],
    [
      "a stopped native sidecar",
      { containerStatuses: [ended("spark", 0)], initContainerStatuses: [ended("proxy", 143)] },
      "Succeeded",
    ],
    ["success beside a live sidecar", both(ended("spark", 0), running("sidecar")), "Succeeded"],
    ["a failed sidecar", both(running("spark"), ended("sidecar", 1)), "Failed"],
    ["a restarted container", { containerStatuses: [{ ...running("spark"), restartCount: 1 }] }, "Failed"],
  ])("%s", (_, podStatus, state) => {
    const pod = driver(podStatus);
    const { currentState } = decide(app(HEALTHY), { pods: [pod] }).status;
    expect(currentState).toMatchObject({ currentStateSummary: state, lastObservedDriverStatus: pod.status });
  });

  test("a sidecar does not count once the main container is named", () => {
    const pods = [driver(both(running("spark"), ended("sidecar", 1)))];
    expect(decide(app(HEALTHY, { engine: { mainContainer: "spark" } }), { pods }).steps).toEqual([]);
  });

  test("a driver that was never seen running succeeds with exactly one entry, which has no pod status", () => {
    const { status } = decide(app(REQUESTED), { pods: [driver({ phase: "Succeeded" })] });
    expect(statesIn(status.stateTransitionHistory)).toEqual([...REQUESTED, "Succeeded"]);
    expect(status.currentState).not.toHaveProperty("lastObservedDriverStatus");
  });

  test("a missing driver fails the attempt only on the API server's word", () => {
    expect(decide(app(HEALTHY), { seconds: 60, live: { pods: [driver()] } }).steps).toEqual([]);
    expect(decide(app(HEALTHY), { seconds: 60 }).state).toBe("Failed");
  });
});

describe("timeouts", () => {
  const instanceConfig = { initExecutors: 2 };
  const unready = driver({ containerStatuses: [running("spark"), running("sidecar", false)] });
  const conditions = [{ type: "PodScheduled", status: "False", reason: "Unschedulable" }];
  const unschedulable = driver({ phase: "Pending", containerStatuses: [], conditions });
  const cases = [
    ["DriverRequested", "driverStartTimeoutMillis", "DriverStartTimedOut", [unschedulable]],
    ["DriverStarted", "driverReadyTimeoutMillis", "DriverReadyTimedOut", [unready]],
    ["DriverReady", "executorStartTimeoutMillis", "ExecutorsStartTimedOut", [driver()]],
    [
      "InitializedBelowThresholdExecutors",
      "executorStartTimeoutMillis",
      "ExecutorsStartTimedOut",
      [driver(), ...executors(1)],
    ],
  ];
  test.each(cases)("%s wakes at its %s and then is %s; 0 turns it off", (state, setting, outcome, pods) => {
    const limited = (ms?: number) =>
      app([...REQUESTED, [state, 10]], {
        tolerations: { instanceConfig, applicationTimeoutConfig: ms === undefined ? {} : { [setting]: ms } },
      });
    expect(decide(limited(), { pods, seconds: 11 })).toMatchObject({ steps: [], wakeAt: at(310) });
    expect(decide(limited(5000), { pods, seconds: 14.999 })).toMatchObject({ steps: [], wakeAt: at(15) });
    expect(decide(limited(5000), { pods, seconds: 15 }).events).toEqual([`Warning ${outcome}`]);
    expect(decide(limited(0), { pods, seconds: 1e6 })).toMatchObject({ steps: [], wakeAt: undefined });
  });

  test("a driver that the relay has not yet seen start is not timed out", () => {
    expect(decide(app(REQUESTED), { pods: [pendingDriver()], live: { pods: [driver()] }, seconds: 301 }).state).toBe(
      "RunningHealthy",
    );
  });
});

describe("executor thresholds", () => {
  const [BELOW_INIT, BELOW_MIN, PARTIAL] = [
    "InitializedBelowThresholdExecutors",
    "RunningWithBelowThresholdExecutors",
    "RunningWithPartialCapacity",
  ];
  test.each([
    ["DriverReady", [0, 3, 5], 0, "RunningHealthy"],
    ["RunningHealthy", [0, 3, 5], 0, undefined],
    ["DriverReady", [3, 2, 5], 0, undefined],
    ["DriverReady", [3, 2, 5], 2, BELOW_INIT],
    [BELOW_INIT, [3, 2, 5], 0, undefined],
    [BELOW_INIT, [3, 2, 5], 3, PARTIAL],
    [PARTIAL, [3, 2, 5], 2, undefined],
    [PARTIAL, [3, 2, 5], 5, "RunningHealthy"],
    [PARTIAL, [3, 0, 5], 0, "RunningHealthy"],
    ["RunningHealthy", [3, 2, 5], 1, BELOW_MIN],
    [BELOW_MIN, [3, 2, 5], 2, PARTIAL],
  ])("%s with %j and %i ready becomes %s", (from, [initExecutors, minExecutors, maxExecutors], ready, to) => {
    const tolerations = { instanceConfig: { initExecutors, minExecutors, maxExecutors } };
    const pods = [driver(), ...executors(ready), ...executors(2, { ready: undefined })];
    expect(decide(app([...READY, from], { tolerations }), { pods }).state).toBe(to);
  });

  test("under dynamic allocation, as the attempt was started, fewer than the maximum is healthy", () => {
    const tolerations = { instanceConfig: { initExecutors: 1, minExecutors: 1, maxExecutors: 5 } };
    const pods = [driver(), ...executors(1)];
    expect(decide(app(READY, { tolerations, engine: { dynamicAllocation: true } }), { pods }).state).toBe(
      "RunningHealthy",
    );
    const edited = { sparkConf: { "spark.dynamicAllocation.enabled": "true" } };
    expect(decide(app(READY, { tolerations, spec: edited }), { pods }).state).toBe(PARTIAL);
  });

  test("the history of a job whose executors come and go is bounded, and keeps the attempt's start", () => {
    const flapping = Array.from({ length: 500 }, (_, index) => (index % 2 ? "RunningHealthy" : PARTIAL));
    const { status } = decide(app([...READY, ...flapping]), { pods: [driver({ phase: "Succeeded" })] });
    const keys = Object.keys(status.stateTransitionHistory);
    expect([keys.length, keys[0], keys.at(-1)]).toEqual([MAX_HISTORY_ENTRIES, "0", "504"]);
  });
});

describe("restarts", () => {
  const stopped = (
    state: string,
    restartConfig: object,
    [restartCounter, failureRestartCounter, schedulingFailureRestartCounter] = [0, 0, 0],
  ) =>
    app([...REQUESTED, [state, 100]], {
      tolerations: { restartConfig },
      counters: { id: 4, restartCounter, failureRestartCounter, schedulingFailureRestartCounter },
    });
  const INFRASTRUCTURE = ["SchedulingFailure", "DriverStartTimedOut", "ExecutorsStartTimedOut"];
  const FAILURES = ["Failed", "DriverEvicted", "DriverReadyTimedOut", ...INFRASTRUCTURE];

  test.each([
    ["Never", []],
    ["OnInfrastructureFailure", INFRASTRUCTURE],
    ["OnFailure", FAILURES],
    ["Always", ["Succeeded", ...FAILURES]],
  ])("%s restarts after %j", (restartPolicy, expected) => {
    const restarts = (state: string) => decide(stopped(state, { restartPolicy })).state === "ScheduledToRestart";
    expect(["Succeeded", ...FAILURES].filter(restarts)).toEqual(expected);
  });

  test.each([
    ["SchedulingFailure", {}, [2, 1, 1], [3, 2, 2]],
    ["Failed", {}, [2, 1, 1], [3, 2, 0]],
    ["Succeeded", {}, [2, 1, 1], [3, 0, 0]],
    ["Failed", { restartCounterResetMillis: 100_000 }, [3, 3, 0], [1, 0, 0]],
    ["Failed", { restartCounterResetMillis: 100_001 }, [3, 3, 0], "maxRestartAttempts"],
    ["Succeeded", {}, [3, 0, 0], "maxRestartAttempts"],
    ["Failed", { maxRestartOnFailure: 1 }, [1, 1, 0], "maxRestartOnFailure"],
    ["Succeeded", { maxRestartOnFailure: 0 }, [1, 1, 0], [2, 0, 0]],
    ["SchedulingFailure", { maxRestartOnFailure: 1 }, [1, 1, 0], "maxRestartOnFailure"],
    ["SchedulingFailure", { maxRestartOnFailure: 1, maxRestartOnSchedulingFailure: 1 }, [1, 1, 0], [2, 2, 1]],
    ["SchedulingFailure", { maxRestartOnSchedulingFailure: 1 }, [1, 1, 1], "maxRestartOnSchedulingFailure"],
  ])("%s with %j takes counters %j to %j", (state, config, before, expected) => {
    const application = stopped(state, { restartPolicy: "Always", ...config }, before);
    const { status, counters } = decide(application, { seconds: 101 });
    if (Array.isArray(expected)) {
      expect([
        counters.id,
        counters.restartCounter,
        counters.failureRestartCounter,
        counters.schedulingFailureRestartCounter,
      ]).toEqual([5, ...expected]);
    } else {
      expect(status.currentState).toMatchObject({
        currentStateSummary: "ResourceReleased",
        message: expect.stringContaining(expected),
      });
      expect(status.currentAttemptSummary).toEqual(application.status.currentAttemptSummary);
    }
  });

  const WAITS = {
    restartBackoffMillis: 1000,
    restartBackoffMillisForFailure: 2000,
    restartBackoffMillisForSchedulingFailure: 3000,
  };
  test.each([
    ["Failed", {}, 30],
    ["Succeeded", WAITS, 1],
    ["Failed", WAITS, 2],
    ["SchedulingFailure", WAITS, 3],
    ["SchedulingFailure", { restartBackoffMillisForFailure: 2000 }, 2],
  ])("after %s with %j the next attempt waits %i s from being scheduled", (state, config, wait) => {
    for (const trimStateTransitionHistory of [true, false]) {
      const { after } = decide(stopped(state, { restartPolicy: "Always", ...config }), {
        seconds: 200,
        settings: { trimStateTransitionHistory },
      });
      expect(decide(after, { seconds: 200 })).toMatchObject({ steps: [], wakeAt: at(200 + wait) });
      expect(decide(after, { seconds: 200 + wait }).step.submission.driver.metadata.name).toBe("job-5-driver");
    }
  });

  test("is scheduled only once the API server lists no pod of the last attempt", () => {
    const live = { pods: executors(1) };
    expect(decide(stopped("Failed", { restartPolicy: "Always" }), { live }).does).toEqual(["deletePods"]);
  });
});

describe("release, retention and time to live", () => {
  const done = driver({ phase: "Failed" }, { heldBy: undefined });
  test.each([
    ["Never", "Failed", false],
    ["OnFailure", "Succeeded", false],
    ["OnFailure", "Failed", true],
    ["Always", "Succeeded", true],
  ])("resourceRetainPolicy %s after %s retains: %s", (resourceRetainPolicy, state, retains) => {
    const { does, state: next } = decide(app([...REQUESTED, state], { tolerations: { resourceRetainPolicy } }), {
      pods: [done],
    });
    expect(next ?? does[0]).toBe(retains ? "TerminatedWithoutReleaseResources" : "deletePods");
  });

  test("a retained driver loses our finalizer and is left running even if it timed out", () => {
    const application = app([...REQUESTED, "DriverReadyTimedOut"], { tolerations: { resourceRetainPolicy: "Always" } });
    expect(decide(application, { pods: [driver()] }).does).toEqual(["removeFinalizer"]);
    expect(decide(application, { pods: [driver({}, { heldBy: undefined })] }).state).toBe(
      "TerminatedWithoutReleaseResources",
    );
  });

  test("with restarts, every attempt but the last is released", () => {
    const tolerations = {
      resourceRetainPolicy: "Always",
      restartConfig: { restartPolicy: "OnFailure", maxRestartAttempts: 1 },
    };
    const after = (restartCounter: number) =>
      decide(app([...REQUESTED, "Failed"], { tolerations, counters: { restartCounter } }), { pods: [done] });
    expect([after(0).does[0], after(1).state]).toEqual(["deletePods", "TerminatedWithoutReleaseResources"]);
  });

  test("a driver is deleted by force once the stopping state is older than the grace", () => {
    const application = app([...REQUESTED, ["Failed", 10]]);
    const pods = [driver({}, terminating(40))];
    expect(decide(application, { pods, seconds: 11 })).toMatchObject({ steps: [], wakeAt: at(310) });
    expect(decide(application, { pods, seconds: 310 }).step).toMatchObject({ do: "deletePods", force: true });
  });

  test.each([
    [-1, -1, Infinity],
    [5000, -1, at(15)],
    [5000, 2000, at(12)],
    [-1, 0, at(10)],
  ])("retention of %i ms with a time to live of %i ms", (resourceRetainDurationMillis, ttlAfterStopMillis, wakeAt) => {
    const states = [...REQUESTED, "Failed", ["TerminatedWithoutReleaseResources", 10]];
    const application = app(states, { tolerations: { resourceRetainDurationMillis, ttlAfterStopMillis } });
    const early = decide(application, { pods: [done], seconds: 9 });
    expect([early.steps, early.wakeAt ?? Infinity]).toEqual([[], wakeAt]);
    expect(decide(application, { pods: [done], seconds: 20 }).does).toEqual(wakeAt === Infinity ? [] : ["deletePods"]);
    expect(decide(application, { seconds: 20 }).state).toBe(wakeAt === Infinity ? undefined : "ResourceReleased");
  });

  test("the time to live counts from the entry before ResourceReleased", () => {
    const states = [...REQUESTED, ["Succeeded", 10], ["ResourceReleased", 14]];
    const application = app(states, { tolerations: { ttlAfterStopMillis: 5000 } });
    expect(decide(application, { seconds: 14 })).toMatchObject({ steps: [], wakeAt: at(15) });
    expect(decide(application, { seconds: 15 }).does).toEqual(["deleteApplication"]);
    expect(decide(app(states), { seconds: 1e6 })).toMatchObject({ steps: [], wakeAt: undefined });
  });

  test("deletion releases whatever the policy, appends ResourceReleased and then drops the finalizer", () => {
    const application = app(HEALTHY, {
      tolerations: { resourceRetainPolicy: "Always" },
      metadata: { deletionTimestamp: iso(0) },
    });
    expect(decide(application, { pods: [driver()] }).does).toEqual(["deletePods"]);
    expect(decide(decide(application).after).does).toEqual(["removeApplicationFinalizer"]);
  });

  test("deletion leaves the pods that the garbage collector has orphaned since the snapshot", () => {
    const application = app(HEALTHY, { metadata: { deletionTimestamp: iso(0) } });
    const live = { pods: [driver({}, { application: undefined })] };
    expect(decide(application, { pods: [driver(), ...executors(1)], live }).state).toBe("ResourceReleased");
  });
});

test("the metrics count an application, its executors and its outcome once each", () => {
  const measures = (...args) => decide(...args).step.change.measures;
  expect(measures(app([], { spec: { jars: "/a.jar" } }))).toEqual({
    spark_application_count: 1,
    spark_application_failed_submission_count: 1,
  });
  const pods = [driver({ phase: "Succeeded" }), ...executors(2), ...executors(1, { phase: "Failed" })];
  expect(measures(app(HEALTHY), { pods })).toEqual({
    spark_executor_success_count: 2,
    spark_executor_failure_count: 1,
  });
  expect(measures(app(["Submitted", ["DriverRequested", 2], ["Succeeded", 9]]), { seconds: 10 })).toEqual({
    spark_application_success_count: 1,
    spark_application_success_execution_time_seconds: 7,
  });
  const retained = [...REQUESTED, "Failed", "TerminatedWithoutReleaseResources"];
  expect(measures(app(retained, { tolerations: { ttlAfterStopMillis: 0 } }))).toEqual({});
});
