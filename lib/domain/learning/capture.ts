// How much the agent and the hooks may capture by themselves.

export const MAX_CAPTURES_PER_SESSION = 10

/** After more commands than these between a failure and its success, nobody can tell the fix. */
export const MAX_STEPS_OF_A_FIX = 3

export const MAX_OPEN_FAILURES = 5

/** After so many calls without a retry, the agent has turned to something else. */
export const MAX_CALLS_WAITED = 20
