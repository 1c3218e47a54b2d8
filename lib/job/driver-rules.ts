const manage = ["get", "list", "watch", "create", "update", "patch", "delete"];

/** What a driver may do in its own namespace. The chart grants the same, and a test holds the two together. */
export const DRIVER_RULES = [
  {
    apiGroups: [""],
    resources: ["pods", "configmaps", "services", "persistentvolumeclaims"],
    verbs: [...manage, "deletecollection"],
  },
  { apiGroups: ["apps"], resources: ["statefulsets", "deployments"], verbs: manage },
  { apiGroups: ["apps"], resources: ["statefulsets/scale", "deployments/scale"], verbs: ["get", "update", "patch"] },
  { apiGroups: [""], resources: ["pods/resize"], verbs: ["update", "patch"] },
  { apiGroups: ["metrics.k8s.io"], resources: ["pods"], verbs: ["get", "list"] },
];
