/** How much each row does. The targets are set for the full sizes. */
export const FULL_SIZES = {
  /** Many short rounds, as a virtual machine's speed drifts within seconds. */
  admissionRounds: 9,
  admissionSeconds: 1,
  admissionBodies: 4096,
  warmUpApplications: 50,
  submissionRounds: 3,
  submissions: 1000,
  peerJobs: 20,
  latencySeconds: 30,
  idleSeconds: 15,
  scaleStep: 600,
  scaleSteps: 10,
  executors: 2000,
  /** Names fall on labels by chance: with four relays, each share of this many has a standard deviation of 4.3%. */
  relayApplications: 1600,
  mostRelays: 4,
  queuedJobs: 1000,
  coldStarts: 15,
  overloadConnections: 2000,
  overloadSeconds: 20,
  burst: 1200,
  burstProbes: 20,
  manyTenants: 3000,
  tenantProbes: 5,
};

export type Sizes = typeof FULL_SIZES;

export const QUICK_SIZES: Sizes = {
  ...FULL_SIZES,
  admissionRounds: 1,
  admissionBodies: 1280,
  warmUpApplications: 10,
  submissionRounds: 1,
  submissions: 60,
  peerJobs: 2,
  latencySeconds: 3,
  idleSeconds: 2,
  scaleStep: 30,
  scaleSteps: 3,
  executors: 200,
  relayApplications: 40,
  mostRelays: 2,
  queuedJobs: 100,
  coldStarts: 3,
  overloadSeconds: 6,
  burst: 150,
  burstProbes: 5,
  manyTenants: 200,
  tenantProbes: 1,
};
