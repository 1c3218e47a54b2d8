/** Set by Spark itself. */
export const ROLE_LABEL = "spark-role";
export const SPARK_APP_ID_LABEL = "spark-app-selector";

/** The role of a Spark Connect server, which is a driver in all else. */
export const CONNECT_SERVER_ROLE = "connect-server";

/** The attempt's serial, on the driver and every executor. */
export const ATTEMPT_LABEL = "sparkshard.io/attempt";

/** Keeps a new driver from running until its uid is in status. */
export const SUBMISSION_GATE = "sparkshard.io/submission";

/** Keeps a driver pod until its end is in status. */
export const DRIVER_FINALIZER = "sparkshard.io/outcome";

/** The application's uid, on the driver and every executor: a name can be reused, a uid cannot. */
export const APPLICATION_UID_LABEL = "sparkshard.io/application-uid";

/** The namespace of the operator whose finalizer a driver carries. */
export const OPERATOR_LABEL = "sparkshard.io/operator";
/** The same, for a finalizer from admission. managedFields do not record one, and the label may be stripped. */
export const ADMITTED_BY_ANNOTATION = "sparkshard.io/admitted-by";

/** The application's generation that a driver was built from. */
export const GENERATION_ANNOTATION = "sparkshard.io/generation";

/** On a driver: the application-owned objects of its attempt, in case it is never recorded in status. */
export const OBJECTS_ANNOTATION = "sparkshard.io/objects";

/** `<application uid>/<serial>/<driver uid>`, on every other object that an attempt creates. */
export const MADE_FOR_ANNOTATION = "sparkshard.io/made-for";

/** A driver's own uid, set when its gate is lifted. A pod that bears another's is a copy, as a restore makes. */
export const RECORDED_AS_ANNOTATION = "sparkshard.io/recorded-as";

/** On a scheduled run: the raised memory with which its schedule's last run succeeded, as JSON. */
export const START_MEMORY_ANNOTATION = "sparkshard.io/start-memory";

/** A new value starts an application again, once. */
export const RERUN_ANNOTATION = "sparkshard.io/rerun";

/** A new value starts one run of a schedule. */
export const TRIGGER_ANNOTATION = "sparkshard.io/trigger";

/** On a run: its tick, or the time that its trigger gave. */
export const SCHEDULED_TIME_ANNOTATION = "sparkshard.io/scheduled-time";

/** Conditions of every kind. Each is present only while it is true, and its reason is the diagnosis's cause. */
export const BLOCKED = "Blocked";
export const ATTEMPT_FAILED = "AttemptFailed";
