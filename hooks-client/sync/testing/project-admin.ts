// For the simulation: an admin who renames, merges and restricts the team's projects at random.
import type { Project } from '@/lib/server/db/generated/prisma/client'
import { mergeProjects, renameProject } from '@/lib/server/projects/names'
import { setProjectAccess } from '@/lib/server/projects/people'
import { fileUnder } from '@/lib/server/storage/project-names'
import type { Chance } from './chance'
import type { Team } from './team'

export class ProjectAdmin {
  private names = 0

  /** A restriction names `insiders`, and shuts everyone else out. */
  constructor(
    private readonly team: Team,
    private readonly chance: Chance,
    private readonly insiders: string[],
  ) {}

  async act(): Promise<unknown> {
    const { ctx, admin } = this.team
    const all = await this.projects()
    const [project, other] = [this.chance.pick(all), this.chance.pick(all)]
    const name = `example.com/acme/shop-${++this.names}`
    const roll = this.chance.below(10)
    if (!project || !other || roll < 1) return fileUnder(ctx, admin, name)
    if (roll < 4) return renameProject(ctx, admin, { id: project.id, name })
    if (roll < 7) return mergeProjects(ctx, admin, { id: project.id, into: other.id })
    return this.restrict(project, !project.restricted)
  }

  /** Opens every project and merges them all, since a restore can split a renamed one. */
  async reunite(): Promise<void> {
    const { ctx, admin } = this.team
    const [first, ...others] = await this.projects()
    for (const project of first ? [first, ...others] : []) await this.restrict(project, false)
    for (const { id } of others) await mergeProjects(ctx, admin, { id, into: first?.id ?? '' })
  }

  private restrict({ id }: Project, restricted: boolean): Promise<void> {
    const { ctx, admin } = this.team
    return setProjectAccess(ctx, admin, { id, restricted, personIds: this.insiders })
  }

  private projects(): Promise<Project[]> {
    return this.team.ctx.db.project.findMany({ orderBy: { name: 'asc' } })
  }
}
