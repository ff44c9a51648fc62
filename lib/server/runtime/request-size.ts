// Without imports, since next.config.ts reads it.

export const KB = 1024
export const MB = 1024 * KB

/** For any request but the upload of an import. Routes set lower limits of their own. */
export const MAX_REQUEST_BYTES = 32 * MB
export const SMALL_REQUEST_BYTES = 16 * KB
