import { after } from 'next/server'
import type { Work } from '@/lib/server/import-export/turns'

const WORTH_WAITING_MS = 700

/** Short work is done before the answer goes out; longer work goes on after it. */
export async function runLongWork(work: Work): Promise<void> {
  if (!(await work(WORTH_WAITING_MS))) after(() => work())
}
