// In a container or a CI job, two variables take the place of `lehrgeld login`.

export interface EnvironmentLogin {
  url: string
  token: string
}

/** Either may be empty, which is an error to report. `null` if no login is meant. */
export function environmentLogin(): EnvironmentLogin | null {
  const url = process.env.LEHRGELD_URL?.trim() ?? ''
  const token = process.env.LEHRGELD_TOKEN?.trim() ?? ''
  return url || token ? { url, token } : null
}
