import type { Kube } from "./client.ts";

/** The name that the API server knows the caller by. */
export async function whoAmI(kube: Kube): Promise<string> {
  const { status } = await kube.request<{ status: { userInfo: { username: string } } }>({
    method: "POST",
    path: "/apis/authentication.k8s.io/v1/selfsubjectreviews",
    body: {},
  });
  return status.userInfo.username;
}
