/** Caches the function's results for up to `limit` texts. Callers must not change a result. */
export function memoize<Answer>(
  limit: number,
  work: (text: string) => Answer,
): (text: string) => Answer {
  const answers = new Map<string, Answer>()
  return (text) => {
    const known = answers.get(text)
    if (known !== undefined || answers.has(text)) return known as Answer
    if (answers.size >= limit) answers.clear()
    const answer = work(text)
    answers.set(text, answer)
    return answer
  }
}
