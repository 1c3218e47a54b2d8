import type { Kube } from "../../lib/kube/client.ts";

/** Connects for the length of one command. The client is loaded only then, so that other commands start without it. */
export async function withKube<T>(
  { kubeconfig, context }: { kubeconfig?: string; context?: string },
  use: (kube: Kube) => Promise<T>,
): Promise<T> {
  const { Kube } = await import("../../lib/kube/client.ts");
  const kube = await Kube.connect(kubeconfig, context);
  try {
    return await use(kube);
  } finally {
    await kube.close();
  }
}
