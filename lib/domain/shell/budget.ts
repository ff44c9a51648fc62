const MAX_NESTING = 16
const MIN_CHARACTERS = 400_000
const PER_CHARACTER = 6

/** Functions that call each other can multiply without end, so only so many characters are read. */
export class Budget {
  /** False once a part of the script was left unread. */
  sufficed = true
  private left: number

  constructor(scriptLength: number) {
    this.left = MIN_CHARACTERS + PER_CHARACTER * scriptLength
  }

  get isSpent(): boolean {
    return this.left <= 0
  }

  allows(characters: number, depth: number): boolean {
    this.left -= characters
    const allowed = !this.isSpent && depth <= MAX_NESTING
    this.sufficed &&= allowed
    return allowed
  }

  /** For what may be skipped, such as one more turn of a loop. It leaves enough for the rest. */
  spares(characters: number): boolean {
    this.left -= characters
    return this.left >= MIN_CHARACTERS / 2
  }
}
