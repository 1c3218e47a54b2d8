import type { Kube } from "./client.ts";
import type { ObjectName, Resource } from "./resources.ts";

/** Asks the API server whether the caller may do this. */
export async function mayDo(
  kube: Kube,
  verb: string,
  { apiVersion, plural }: Resource,
  { namespace, name }: Partial<ObjectName>,
  subresource?: string,
): Promise<boolean> {
  const group = apiVersion.includes("/") ? apiVersion.split("/")[0] : "";
  const { status } = await kube.request<{ status: { allowed: boolean } }>({
    method: "POST",
    path: "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews",
    body: { spec: { resourceAttributes: { verb, group, resource: plural, subresource, namespace, name } } },
  });
  return status.allowed;
}
