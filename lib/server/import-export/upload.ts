import { MAX_UPLOAD_BYTES } from '@/lib/formats/input/refusals'

/** The one route that takes more than MAX_REQUEST_BYTES. */
export const UPLOAD = { route: '/api/exchange/import', maxBytes: MAX_UPLOAD_BYTES }
