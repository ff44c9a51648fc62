// Charts have no viewBox: across they are laid out in percent and down in pixels, so that their
// text keeps its size on any screen.

/** Where the bar of one of `count` equal columns goes. */
export function column(index: number, count: number, filled = 0.64) {
  const at = (columns: number): string => `${((100 * columns) / count).toFixed(2)}%`
  return {
    centre: at(index + 0.5),
    bar: { x: at(index + (1 - filled) / 2), width: at(filled) },
  }
}

/** Anything above zero stays visible. */
export function barHeight(value: number, limit: number, room: number): number {
  return value === 0 ? 0 : Math.max(2, Math.round((value / limit) * room))
}
