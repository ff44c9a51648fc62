'use client'

// Nothing that someone has typed is dropped without asking them.
import { useEffect, useEffectEvent, useRef, type RefObject } from 'react'
import { commonWords } from '@/lib/i18n/dashboard/common'
import { useWords } from './locale'

const HOLDS_TEXT = 'textarea, input:is([type=text], [type=url], [type=email], :not([type]))'

/** For each form on the page, a function that says whether it holds unsaved text. */
const forms = new Map<HTMLFormElement, () => boolean>()

function hasUnsaved(within: Node): boolean {
  return [...forms].some(([form, isUnsaved]) => within.contains(form) && isUnsaved())
}

/**
 * Watches what is typed into the form, unless `unsaved` says whether there is anything to lose.
 * Returns the function to call once the form is saved.
 */
export function useUnsaved(ref: RefObject<HTMLFormElement | null>, unsaved?: boolean): () => void {
  const before = useRef(new Map<HTMLInputElement, string>())
  useEffect(() => {
    const form = ref.current
    if (!form) return
    const note = ({ target }: Event) => {
      const field = target as HTMLInputElement
      if (field.matches(HOLDS_TEXT) && !before.current.has(field))
        before.current.set(field, field.value)
    }
    // No effect event, which throws during a render: Next leaves for another site inside one.
    forms.set(
      form,
      () =>
        unsaved ??
        [...before.current].some(([field, text]) => field.isConnected && field.value !== text),
    )
    form.addEventListener('beforeinput', note)
    return () => {
      forms.delete(form)
      form.removeEventListener('beforeinput', note)
    }
  }, [ref, unsaved])
  return () => before.current.clear()
}

/** Returns a function that asks the person, if the page or this part of it holds unsaved text. */
export function useMayLeave(): (within?: Node | null) => boolean {
  const { discardTyped } = useWords(commonWords)
  return (within) => !hasUnsaved(within ?? document) || confirm(discardTyped)
}

/**
 * Asks before a link, Back or a reload. It belongs in the root layout, where it hears `popstate`
 * before Next's router does.
 */
export function LeaveGuard() {
  const ask = useMayLeave()
  const mayLeave = useEffectEvent(() => ask())
  useEffect(() => {
    const stop = new AbortController()
    const options = { capture: true, signal: stop.signal }
    const addressOf = ({ pathname, search }: Location | HTMLAnchorElement) => pathname + search
    // Back cannot be cancelled, so the page's entry is noted while the person works, and put back.
    let here = { address: addressOf(location), state: history.state as unknown }
    const noteEntry = () =>
      (here = { address: addressOf(location), state: history.state ?? here.state })

    function onBack(event: PopStateEvent) {
      if (addressOf(location) === here.address || mayLeave()) return
      event.stopImmediatePropagation()
      history.pushState(here.state, '', here.address)
    }

    function onClick(event: MouseEvent) {
      noteEntry()
      const link = event.target instanceof Element && event.target.closest('a')
      const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey
      if (!link || opensElsewhere || link.target === '_blank') return
      if (addressOf(link) === here.address || mayLeave()) return
      event.preventDefault()
      event.stopPropagation()
    }

    addEventListener('input', noteEntry, options)
    addEventListener('click', onClick, options)
    addEventListener('popstate', onBack, options)
    addEventListener(
      'beforeunload',
      (event) => hasUnsaved(document) && event.preventDefault(),
      options,
    )
    return () => stop.abort()
  }, [])
  return null
}
