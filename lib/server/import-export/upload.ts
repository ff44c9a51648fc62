import { MAX_BYTES } from '@/lib/formats/input/refusals'
import { MB } from '@/lib/server/runtime/request-size'

/** The one route that takes more than MAX_REQUEST_BYTES: the files, and the form around them. */
export const UPLOAD = { route: '/api/exchange/import', maxBytes: MAX_BYTES + MB / 2 }
