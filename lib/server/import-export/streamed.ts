/**
 * Lets a format's writer, which cannot wait, work on items that arrive in pages. The writer must
 * take at most one item for each piece of text that it yields. No page may be empty.
 */
export async function* streamed<Item>(
  pages: AsyncIterator<Item[]>,
  write: (items: Iterable<Item>) => Iterator<string>,
): AsyncGenerator<string> {
  let page = await pages.next()
  let taken = 0
  function* items(): Generator<Item> {
    while (!page.done) {
      if (taken === page.value.length) throw new Error('A writer took two items for one piece.')
      yield page.value[taken++] as Item
    }
  }
  const pieces = write(items())
  let text = ''
  for (let piece = pieces.next(); !piece.done; piece = pieces.next()) {
    text += piece.value
    if (page.done || taken < page.value.length) continue
    yield text
    text = ''
    page = await pages.next()
    taken = 0
  }
  yield text
}
