import { defineWords } from '../words'

/** A reviewer's yes, as the laptop, the dashboard and the digest tell it. */
export const approvalWords = defineWords({
  en: {
    published: (slug: string, by: string) => `${by} published your rule "${slug}" for the team.`,
    merged: (slug: string, by: string) =>
      `${by} merged your rule "${slug}" into another that says the same.`,
    approved: (slug: string, by: string) => `${by} approved your proposal for "${slug}".`,
    changed: (slug: string, by: string) => `${by} approved a change to your rule "${slug}".`,
    retired: (slug: string, by: string) => `${by} retired your rule "${slug}".`,
    several: (count: number) =>
      `Reviewers approved ${count} proposals that concern you. The dashboard lists them.`,
  },
  de: {
    published: (slug, by) => `${by} hat deine Regel „${slug}“ für das Team veröffentlicht.`,
    merged: (slug, by) =>
      `${by} hat deine Regel „${slug}“ mit einer anderen zusammengeführt, die dasselbe sagt.`,
    approved: (slug, by) => `${by} hat deinen Vorschlag zu „${slug}“ freigegeben.`,
    changed: (slug, by) => `${by} hat eine Änderung an deiner Regel „${slug}“ freigegeben.`,
    retired: (slug, by) => `${by} hat deine Regel „${slug}“ ausgemustert.`,
    several: (count) =>
      `Reviewer haben ${count} Vorschläge freigegeben, die dich betreffen. Das Dashboard zeigt sie.`,
  },
})
