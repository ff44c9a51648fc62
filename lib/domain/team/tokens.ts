/**
 * What a token may send, besides reading. `read`: nothing. `report`: counts of how the rules worked.
 * `propose`: those, and learnings for the inbox. `write`: whatever its person may send.
 */
export const TOKEN_ACCESS = ['read', 'report', 'propose', 'write'] as const
export type TokenAccess = (typeof TOKEN_ACCESS)[number]

/** A service is no person, so its token never has `write`. */
export const SERVICE_ACCESS = ['read', 'report', 'propose'] as const satisfies TokenAccess[]
export type ServiceAccess = (typeof SERVICE_ACCESS)[number]
