import { defineConfig } from "vitest/config";

const patient = { testTimeout: 120_000, hookTimeout: 180_000 };

const onSharedCluster = {
  globalSetup: ["test/support/global-setup.ts", "test/support/global-setup-cluster.ts"],
  // A cluster has one shuffle ledger, so only the file that tests it may have an operator act on it.
  env: { SPARKSHARD_SHUFFLE_SHARDING: "false" },
  // These tests mostly wait, so more of them run at once than there are cores.
  maxWorkers: 3,
  maxConcurrency: 8,
  sequence: { groupOrder: 1 },
  ...patient,
};

/** These start, stop and break many processes, which would take `npm test` past ten minutes on two cores. */
const LONG = [
  "test/cluster/long/**/*.test.ts",
  "test/cluster/{kube-faults,operator-faults,neighbours}.test.ts",
  "test/cluster/relay/{finalizers,fitness,isolation,membership,scale-out}.test.ts",
  "test/cluster/install/{helm,knative}.test.ts",
];

export default defineConfig({
  test: {
    globalSetup: ["scripts/validators.ts"],
    teardownTimeout: 30_000,
    projects: [
      { test: { name: "unit", include: ["test/{unit,model}/**/*.test.ts"], maxWorkers: 2, testTimeout: 60_000 } },
      {
        test: {
          name: "cluster",
          include: ["test/cluster/**/*.test.ts"],
          exclude: ["test/cluster/solo/**", ...LONG],
          ...onSharedCluster,
        },
      },
      {
        test: {
          name: "long",
          include: LONG,
          ...onSharedCluster,
          // A file here may start 30 processes at once, and three such files starve each other on two cores.
          maxWorkers: 2,
          sequence: { groupOrder: 4 },
          testTimeout: 300_000,
        },
      },
      {
        test: {
          name: "solo",
          include: ["test/cluster/solo/**/*.test.ts"],
          globalSetup: ["test/support/global-setup.ts"],
          fileParallelism: false,
          sequence: { groupOrder: 2 },
          ...patient,
        },
      },
      {
        test: {
          name: "browser",
          include: ["test/browser/**/*.test.ts"],
          ...onSharedCluster,
          // One file starts real Spark, on a cluster of its own and with shuffle sharding on.
          env: {},
          maxWorkers: 1,
          sequence: { groupOrder: 3 },
        },
      },
      {
        test: {
          name: "spark",
          include: ["test/spark/**/*.test.ts"],
          globalSetup: ["test/support/global-setup.ts"],
          fileParallelism: false,
          ...patient,
          testTimeout: 600_000,
        },
      },
    ],
  },
});
