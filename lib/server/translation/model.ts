// Asks the admin's model for text. Never call it inside a transaction: it waits on the network.
import { Refusal, type Sentence } from '@/lib/domain/refusal'
import type { Context } from '@/lib/server/db/context'
import { readSetting } from '@/lib/server/settings/settings'

const ANTHROPIC_URL = 'https://api.anthropic.com'
const PATIENCE_MS = 60_000

interface Question {
  instructions: string
  text: string
  mostTokens: number
  patienceMs?: number
}

interface Model {
  provider: 'anthropic' | 'openai'
  name: string
  url: string
  key: string | null
}

interface Answer {
  text: string
  isCutOff: boolean
}

export async function configuredModel(ctx: Context): Promise<Model | null> {
  const provider = await readSetting(ctx, 'model_provider')
  if (provider === 'off') return null
  const name = await readSetting(ctx, 'model_name')
  const key = await readSetting(ctx, 'model_key')
  const given = await readSetting(ctx, 'model_url')
  const url = given ?? (provider === 'anthropic' && key ? ANTHROPIC_URL : null)
  return name && url ? { provider, name, url, key } : null
}

export async function askModel(ctx: Context, question: Question): Promise<string> {
  const model = await configuredModel(ctx)
  if (!model) {
    throw new Refusal('unavailable', {
      de: 'Es ist kein Modell eingerichtet. Ein Admin kann Anbieter, Modell und Adresse oder Schlüssel in den Einstellungen eintragen.',
      en: 'No model is set up. An admin can enter the provider, the model and its address or key in the settings.',
    })
  }
  // Unlike the SDKs' own time-out, this also covers the retry and a reply that stalls half-way.
  const signal = AbortSignal.timeout(question.patienceMs ?? PATIENCE_MS)
  let answer: Answer
  try {
    const ask = model.provider === 'anthropic' ? askAnthropic : askOpenAi
    answer = await Promise.race([ask(model, question, signal), rejectedOn(signal)])
  } catch (error) {
    const status = statusOf(error)
    // The provider's own message can repeat the key or the text, so it is neither shown nor logged.
    ctx.log.warn({ provider: model.provider, status, timedOut: signal.aborted }, 'the model failed')
    throw new Refusal('unavailable', signal.aborted ? TOO_SLOW : failure(status))
  }
  if (answer.isCutOff || !answer.text.trim()) throw new Refusal('unavailable', UNUSABLE)
  // Local models think aloud first.
  return answer.text.split('</think>').at(-1) ?? ''
}

// Every credential and address is passed, so that the SDKs take none from the server's environment.
function optionsFor({ key }: Model) {
  // No option turns these off, and they can hold another program's credentials.
  delete process.env.ANTHROPIC_CUSTOM_HEADERS
  delete process.env.OPENAI_CUSTOM_HEADERS
  return {
    apiKey: key ?? 'none',
    maxRetries: 1,
    logLevel: 'off',
    fetchOptions: { redirect: 'error' },
  } as const
}

async function askAnthropic(
  model: Model,
  question: Question,
  signal: AbortSignal,
): Promise<Answer> {
  const { default: Anthropic } = await import('@anthropic-ai/sdk')
  // This SDK adds /v1 itself, whereas OpenAI's expects it in the address.
  const baseURL = model.url.replace(/\/v1\/*$/, '')
  const client = new Anthropic({ ...optionsFor(model), baseURL, authToken: null })
  const message = await client.messages.create(
    {
      model: model.name,
      max_tokens: question.mostTokens,
      system: question.instructions,
      messages: [{ role: 'user', content: question.text }],
    },
    { signal, timeout: PATIENCE_MS },
  )
  const text = message.content.map((block) => (block.type === 'text' ? block.text : '')).join('')
  return { text, isCutOff: message.stop_reason === 'max_tokens' }
}

async function askOpenAi(model: Model, question: Question, signal: AbortSignal): Promise<Answer> {
  const { default: OpenAI } = await import('openai')
  const client = new OpenAI({
    ...optionsFor(model),
    baseURL: model.url,
    adminAPIKey: null,
    organization: null,
    project: null,
  })
  const ask = (limit: 'max_completion_tokens' | 'max_tokens') =>
    client.chat.completions.create(
      {
        model: model.name,
        [limit]: question.mostTokens,
        messages: [
          { role: 'system', content: question.instructions },
          { role: 'user', content: question.text },
        ],
      },
      { signal },
    )
  // OpenAI's newer models refuse the old name of the limit, and some other services the new one.
  // Their error texts differ, so any refusal of the request's form gets the second try.
  const { choices } = await ask('max_completion_tokens').catch((error: unknown) =>
    [400, 422].includes(statusOf(error) ?? 0) ? ask('max_tokens') : Promise.reject(error),
  )
  return {
    text: choices[0]?.message.content ?? '',
    isCutOff: choices[0]?.finish_reason === 'length',
  }
}

function statusOf(error: unknown): number | null {
  return error instanceof Error && 'status' in error ? Number(error.status) || null : null
}

/** The SDKs wait out a Retry-After whatever the signal says. */
function rejectedOn(signal: AbortSignal): Promise<never> {
  return new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)))
}

export const UNUSABLE: Sentence = {
  de: 'Das Modell hat keine brauchbare Antwort gegeben. Nichts wurde geändert; versuche es noch einmal oder schreibe den Text selbst.',
  en: 'The model gave no usable answer. Nothing was changed; try again or write the text yourself.',
}

const TOO_SLOW: Sentence = {
  de: 'Das Modell hat nicht rechtzeitig geantwortet. Versuche es später noch einmal.',
  en: 'The model did not answer in time. Try again later.',
}

function failure(status: number | null): Sentence {
  if (status === null) {
    return {
      de: 'Unter der eingetragenen Adresse antwortet kein Modell. Ein Admin kann sie in den Einstellungen prüfen.',
      en: 'No model answers at the configured address. An admin can check it in the settings.',
    }
  }
  if (status === 401 || status === 403) {
    return {
      de: 'Der Anbieter hat den API-Schlüssel abgelehnt. Ein Admin kann ihn in den Einstellungen ersetzen.',
      en: 'The provider refused the API key. An admin can replace it in the settings.',
    }
  }
  if (status === 429 || status >= 500) {
    return {
      de: `Das Modell ist gerade überlastet oder gestört (HTTP ${status}). Versuche es später noch einmal.`,
      en: `The model is overloaded or down just now (HTTP ${status}). Try again later.`,
    }
  }
  return {
    de: `Der Anbieter hat die Anfrage abgelehnt (HTTP ${status}). Ein Admin kann Modellname und Adresse prüfen.`,
    en: `The provider refused the request (HTTP ${status}). An admin can check the model's name and address.`,
  }
}
