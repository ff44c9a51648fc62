import { getLocale } from '@/app/_page/preferences'
import { returnPath } from '@/app/_page/return-path'
import { Refusal, type Sentence } from '@/lib/domain/refusal'
import { errorResponse } from './api-route'
import { requestOrigin } from './request'
import { currentCall } from './session'

type BrowserCall = Awaited<ReturnType<typeof currentCall>> & { request: Request }

/** A route that the session cookie authorises, for what a server action cannot carry. */
export function browserRoute(handle: (call: BrowserCall) => Promise<Response>) {
  return async (request: Request): Promise<Response> => {
    try {
      if (!isFromOurPages(request)) throw fromElsewhere()
      return await handle({ ...(await currentCall()), request })
    } catch (error) {
      const answer = errorResponse(error)
      return request.headers.get('accept')?.includes('text/html') ? asPage(answer, request) : answer
    }
  }
}

/** A download is a navigation, so a person reads its refusal: a sentence, or the sign-in page. */
async function asPage(answer: Response, request: Request): Promise<Response> {
  if (answer.status === 401) {
    const from = request.headers.get('referer') ?? ''
    const next = returnPath(URL.canParse(from) ? new URL(from).pathname : null)
    const location = `/sign-in?${new URLSearchParams({ next })}`
    return new Response(null, { status: 303, headers: { location } })
  }
  const { error } = (await answer.json()) as { error: Sentence }
  const headers = {
    'content-type': 'text/plain; charset=utf-8',
    'x-content-type-options': 'nosniff',
  }
  return new Response(error[await getLocale()], { status: answer.status, headers })
}

/** Over plain HTTP browsers send no Sec-Fetch-Site, and with a GET no Origin; a GET changes nothing. */
function isFromOurPages({ headers, method }: Request): boolean {
  const site = headers.get('sec-fetch-site')
  if (site) return site === 'same-origin' || (site === 'none' && method === 'GET')
  const origin = headers.get('origin')
  return origin === null ? method === 'GET' : origin === requestOrigin(headers)
}

function fromElsewhere(): Refusal {
  return new Refusal('forbidden', {
    de: 'Diese Anfrage kam von einer anderen Website. Öffne das Dashboard und versuche es dort.',
    en: 'This request came from another website. Open the dashboard and try it there.',
  })
}
