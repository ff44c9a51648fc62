'use client'

import { useRouter } from 'next/navigation'
import { useEffect, useTransition } from 'react'

const LOOK_AGAIN_MS = 1000

/** Renders the page afresh every second, for as long as this is part of it. */
export function KeepFresh() {
  const router = useRouter()
  const [isLooking, look] = useTransition()
  useEffect(() => {
    if (isLooking) return
    // Without a connection, a refresh would end on the browser's error page.
    const refresh = () => navigator.onLine && look(() => router.refresh())
    const timer = setInterval(refresh, LOOK_AGAIN_MS)
    return () => clearInterval(timer)
  }, [isLooking, router])
  return null
}
